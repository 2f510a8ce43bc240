#include "gui/import/vd-import-columns.h"

#include "gui/common/vd-widgets.h"

#include <glib/gi18n.h>

enum { MAX_SHOWN = 100, MAX_CHARACTERS = 60 };

struct _VdImportColumns {
  AdwBin parent_instance;
  GtkSpinButton *header_line;
  GtkListBox *roles;

  const VdReading *reading;
  VdHints *hints;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE(VdImportColumns, vd_import_columns, ADW_TYPE_BIN)

static void on_role(VdImportColumns *self, GParamSpec *spec, AdwComboRow *row)
{
  if (self->showing)
    return;
  g_ptr_array_add(self->hints->columns,
                  g_strdup_printf("%s=#%d", vd_roles[adw_combo_row_get_selected(row)].code,
                                  gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row)) + 1));
  g_signal_emit_by_name(self, "changed");
}

static void on_header(VdImportColumns *self)
{
  if (self->showing)
    return;
  g_free(self->hints->answers[VD_HINT_HEADER]);
  self->hints->answers[VD_HINT_HEADER] =
      g_strdup_printf("%d", gtk_spin_button_get_value_as_int(self->header_line));
  g_signal_emit_by_name(self, "changed");
}

static AdwComboRow *get_row(VdImportColumns *self, int index)
{
  GtkListBoxRow *known = gtk_list_box_get_row_at_index(self->roles, index);
  if (known != NULL)
    return ADW_COMBO_ROW(known);
  g_autoptr(GtkBuilder) builder = VD_BUILD("import/column-row.ui");
  g_autoptr(GListModel) roles = vd_term_model_new(vd_roles);
  AdwComboRow *row = ADW_COMBO_ROW(gtk_builder_get_object(builder, "column"));
  adw_combo_row_set_model(row, roles);
  g_signal_connect_swapped(row, "notify::selected", G_CALLBACK(on_role), self);
  gtk_list_box_append(self->roles, GTK_WIDGET(row));
  return row;
}

/* A row that limits its own lines mismeasures a short text, in libadwaita 1.2. */
static char *shorten(const char *text)
{
  return text != NULL && g_utf8_strlen(text, -1) > MAX_CHARACTERS
             ? g_strdup_printf("%.*s…",
                               (int)(g_utf8_offset_to_pointer(text, MAX_CHARACTERS) - text), text)
             : g_strdup(text);
}

/* Rows are slow to make, and most files need no look at them. They stay, and so does the focus. */
static void refresh(VdImportColumns *self)
{
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)) || self->reading == NULL)
    return;
  self->showing = TRUE;
  const int count = (int)MIN(self->reading->columns->len, MAX_SHOWN);
  if (self->hints->answers[VD_HINT_HEADER] == NULL)
    gtk_spin_button_set_value(self->header_line, self->reading->header_line);
  for (int i = 0; i < count; i++) {
    const VdGridColumn *column = self->reading->columns->pdata[i];
    g_autofree char *numbered = g_strdup_printf(_("Column %d"), i + 1);
    g_autofree char *title = shorten(column->title);
    g_autofree char *sample = shorten(column->sample);
    AdwComboRow *row = get_row(self, i);
    vd_row_set_text(ADW_ACTION_ROW(row), title != NULL ? title : numbered, sample);
    adw_combo_row_set_selected(row, column->role);
  }
  while (gtk_list_box_get_row_at_index(self->roles, count) != NULL)
    gtk_list_box_remove(self->roles, GTK_WIDGET(gtk_list_box_get_row_at_index(self->roles, count)));
  self->showing = FALSE;
}

void vd_import_columns_show(VdImportColumns *self, const VdReading *reading, VdHints *hints)
{
  self->reading = reading;
  self->hints = hints;
  self->showing = reading == NULL;
  refresh(self);
}

static void vd_import_columns_class_init(VdImportColumnsClass *klass)
{
  VD_ADD_SIGNAL(klass, "changed");
  VD_SET_TEMPLATE(klass, "import/columns.ui");
  VD_BIND_CHILDREN(klass, VdImportColumns, header_line, roles);
  VD_BIND_CALLBACKS(klass, on_header, refresh);
}

static void vd_import_columns_init(VdImportColumns *self)
{
  self->showing = TRUE;
  gtk_widget_init_template(GTK_WIDGET(self));
}
