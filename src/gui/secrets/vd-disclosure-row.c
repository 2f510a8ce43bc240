#include "gui/secrets/vd-disclosure-row.h"

#include "gui/common/vd-widgets.h"

#include <glib/gi18n.h>

struct _VdDisclosureRow {
  GtkBox parent_instance;

  GtkLabel *section;
  GtkLabel *subject;
  GtkLabel *turn;
  GtkLabel *truth;
  GtkWidget *misled;
  GtkLabel *belief;
};

VD_DEFINE_TEMPLATE_TYPE(VdDisclosureRow, vd_disclosure_row, GTK_TYPE_BOX)

void vd_disclosure_row_set(VdDisclosureRow *self, const VdDisclosure *entry, const char *section,
                           gboolean with_turn)
{
  g_autofree char *turn =
      entry->turn > 0 ? g_strdup_printf(_("Turn %d"), entry->turn) : g_strdup(_("Deployment"));
  vd_label_show_text(self->section, section);
  gtk_label_set_text(self->subject, entry->subject);
  vd_label_show_text(self->turn, with_turn ? turn : NULL);
  gtk_label_set_text(self->truth, entry->truth);
  gtk_widget_set_visible(self->misled, entry->misled);
  gtk_label_set_text(self->belief, entry->belief);
}

static void vd_disclosure_row_class_init(VdDisclosureRowClass *klass)
{
  VD_SET_TEMPLATE(klass, "secrets/disclosure-row.ui");
  VD_BIND_CHILDREN(klass, VdDisclosureRow, section, subject, turn, truth, misled, belief);
}
