#include "gui/settings/vd-result-list.h"

#include "base/vd-each.h"
#include "base/vd-text.h"
#include "gui/common/vd-widgets.h"
#include "gui/settings/vd-result-row.h"

struct _VdResultList {
  GtkBox parent;

  GtkWidget *effect_heading;
  GtkWidget *then_heading;
  GtkBox *rows;

  VdOwnTable *table; /* What a row starts from. */
  GStrv others;
};

VD_DEFINE_TEMPLATE_TYPE(VdResultList, vd_result_list, GTK_TYPE_BOX)

static guint changed_signal;

static void on_changed(VdResultList *self)
{
  g_signal_emit(self, changed_signal, 0);
}

void vd_result_list_start(VdResultList *self, const GPtrArray *tables, const char *own_name,
                          const VdOwnTable *table)
{
  g_autoptr(GStrvBuilder) others = g_strv_builder_new();
  VD_EACH (const VdOwnTable, other, tables)
    if (g_strcmp0(other->name, own_name) != 0)
      g_strv_builder_add(others, other->name);
  g_strfreev(self->others);
  self->others = g_strv_builder_end(others);
  vd_own_table_unref(self->table);
  self->table = vd_own_table_ref(table);
  vd_box_remove_all(self->rows);
  gtk_widget_set_visible(self->then_heading, self->others[0] != NULL);
}

static VdResultRow *add_row(VdResultList *self, const char *name)
{
  g_autoptr(VdOwnResult) result = vd_own_table_result(self->table, name);
  VdResultRow *row = vd_result_row_new(result, (const char *const *)self->others);
  VD_CONNECT(row, "changed", on_changed, self);
  gtk_box_append(self->rows, GTK_WIDGET(row));
  return row;
}

void vd_result_list_show(VdResultList *self, const GPtrArray *names, VdHook moment)
{
  const guint count = MIN(names->len, VD_MAX_OWN_ROWS);
  g_autoptr(GHashTable) places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autofree VdResultRow **rows = g_new0(VdResultRow *, count + 1);
  g_autoptr(GPtrArray) spare = g_ptr_array_new();
  for (guint i = 0; i < count; i++)
    g_hash_table_insert(places, vd_text_fold(names->pdata[i]), &rows[i]);
  for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->rows)); row != NULL;
       row = gtk_widget_get_next_sibling(row)) {
    g_autofree char *key = vd_text_fold(vd_result_row_get_name(VD_RESULT_ROW(row)));
    VdResultRow **place = g_hash_table_lookup(places, key);
    if (place != NULL)
      *place = VD_RESULT_ROW(row);
    else
      g_ptr_array_add(spare, row);
  }

  for (guint i = 0; i < count; i++) {
    if (rows[i] == NULL)
      rows[i] = spare->len > 0 ? g_ptr_array_steal_index(spare, 0) : add_row(self, names->pdata[i]);
    gtk_widget_set_visible(GTK_WIDGET(rows[i]), TRUE);
    vd_result_row_show(rows[i], names->pdata[i], moment);
    gtk_box_reorder_child_after(self->rows, GTK_WIDGET(rows[i]),
                                i > 0 ? GTK_WIDGET(rows[i - 1]) : NULL);
  }
  /* Typing over a cell first empties it, so a row outlasts its result by one change. */
  VD_EACH (GtkWidget, row, spare) {
    if (gtk_widget_get_visible(row))
      gtk_widget_set_visible(row, FALSE);
    else
      gtk_box_remove(self->rows, row);
  }
  gtk_widget_set_visible(self->effect_heading, moment != VD_HOOK_NONE);
  gtk_widget_set_visible(GTK_WIDGET(self), count > 0);
}

gboolean vd_result_list_read(VdResultList *self, VdOwnTable *table, GError **error)
{
  g_autoptr(GHashTable) shown = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->rows)); row != NULL;
       row = gtk_widget_get_next_sibling(row)) {
    if (!gtk_widget_get_visible(row))
      continue;
    VdOwnResult *result = vd_result_row_read(VD_RESULT_ROW(row), error);
    if (result == NULL)
      return FALSE;
    g_hash_table_add(shown, vd_text_fold(result->name));
    vd_own_table_put_result(table, result);
  }
  /* A table may have more results than there are rows here. Those keep what they had. */
  g_autoptr(GPtrArray) names = vd_own_table_list_results(table);
  VD_EACH (const char, name, names)
    if (g_hash_table_add(shown, vd_text_fold(name)))
      vd_own_table_put_result(table, vd_own_table_result(self->table, name));
  return TRUE;
}

VD_FINALIZE(VdResultList, vd_result_list)
{
  vd_own_table_unref(self->table);
  g_strfreev(self->others);
}

static void vd_result_list_class_init(VdResultListClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = vd_result_list_finalize;
  changed_signal = VD_ADD_SIGNAL(klass, "changed");
  VD_SET_TEMPLATE(klass, "settings/result-list.ui");
  VD_BIND_CHILDREN(klass, VdResultList, effect_heading, then_heading, rows);
}
