#include "gui/import/vd-import-source-row.h"

#include "gui/common/vd-widgets.h"

#include <glib/gi18n.h>

enum { LONGEST_IN_SIGHT = 44 };

struct _VdImportSourceRow {
  GtkBox parent_instance;
  GtkLabel *number;
  GtkLabel *role;
  GtkLabel *text;
};

VD_DEFINE_TEMPLATE_TYPE(VdImportSourceRow, vd_import_source_row, GTK_TYPE_BOX)

static void set_class(GtkLabel *label, const char *name, gboolean on)
{
  (on ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(GTK_WIDGET(label), name);
}

void vd_import_source_row_show(VdImportSourceRow *self, const VdSourceLine *line, gboolean chosen)
{
  const gboolean is_formation = line->role == VD_LINE_FORMATION && !line->doubtful;
  const char *role =
      is_formation ? vd_term_label(vd_ranks, line->rank) : vd_term_label(vd_line_roles, line->role);
  g_autofree char *number = g_strdup_printf("%d", line->number);
  /* Translators: the role of a line that is in doubt, as in "Officer?". */
  g_autofree char *doubted = g_strdup_printf(C_("doubt", "%s?"), role);
  g_autoptr(GString) text = g_string_new(line->text);
  g_string_replace(text, "\t", "  ", 0);
  gtk_label_set_text(self->number, number);
  gtk_label_set_text(self->role, line->doubtful ? doubted : role);
  gtk_label_set_text(self->text, text->str);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->text),
                              text->len > LONGEST_IN_SIGHT ? text->str : NULL);
  set_class(self->role, "import-doubtful", line->doubtful);
  set_class(self->role, "import-chosen", chosen);
  set_class(self->role, "import-formation", is_formation);
  set_class(self->text, "dim-label",
            !line->doubtful && (line->role == VD_LINE_PROSE || line->role == VD_LINE_HEADING));
}

static void vd_import_source_row_class_init(VdImportSourceRowClass *klass)
{
  VD_SET_TEMPLATE(klass, "import/source-row.ui");
  VD_BIND_CHILDREN(klass, VdImportSourceRow, number, role, text);
}
