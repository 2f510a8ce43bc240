#include "gui/map/vd-due-row.h"

#include "gui/common/vd-widgets.h"

#include <glib/gi18n.h>

struct _VdDueRow {
  GtkBox parent_instance;
  GtkImage *mark;
  GtkLabel *pair;
  GtkLabel *finding;
};

VD_DEFINE_TEMPLATE_TYPE(VdDueRow, vd_due_row, GTK_TYPE_BOX)

static void vd_due_row_class_init(VdDueRowClass *klass)
{
  VD_SET_TEMPLATE(klass, "map/due-row.ui");
  VD_BIND_CHILDREN(klass, VdDueRow, mark, pair, finding);
}

void vd_due_row_show(VdDueRow *self, const VdGame *game, const VdDueLine *line)
{
  g_autofree char *pair = line != NULL ? vd_due_title(game, &line->due) : NULL;
  g_autofree char *finding = line != NULL ? vd_due_describe(game, &line->due) : NULL;
  gtk_label_set_text(self->pair, pair);
  gtk_label_set_text(self->finding, line != NULL && line->skipped ? _("Left out") : finding);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->finding), finding);
  if (line == NULL)
    return;
  const gboolean doubtful = vd_due_line_is_doubtful(line);
  gtk_image_set_from_icon_name(self->mark, doubtful      ? "dialog-warning-symbolic"
                                           : line->given ? "object-select-symbolic"
                                                         : NULL);
  vd_widget_set_name(GTK_WIDGET(self->mark), doubtful ? _("Marginal") : "");
  vd_widget_set_style(GTK_WIDGET(self), "doubtful", doubtful);
}
