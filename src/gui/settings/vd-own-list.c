#include "gui/settings/vd-own-list.h"

#include "base/vd-each.h"
#include "base/vd-text.h"
#include "gui/settings/vd-own-editor.h"

#include <glib/gi18n.h>

struct _VdOwnList {
  AdwPreferencesGroup parent;

  GtkListBox *tables;
  GtkWidget *new_table;
  GtkLabel *refusal;

  VdOpenGame *open_game;
  GPtrArray *shown; /* VdOwnTable, one for each row */
};

static void setting_init(VdSettingInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(VdOwnList, vd_own_list, ADW_TYPE_PREFERENCES_GROUP,
                              G_IMPLEMENT_INTERFACE(VD_TYPE_SETTING, setting_init))

static guint removed_signal;

static const VdOwnTable *table_of(VdOwnList *self, GtkWidget *part)
{
  GtkWidget *row = gtk_widget_get_ancestor(part, GTK_TYPE_LIST_BOX_ROW);
  return self->shown->pdata[gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row))];
}

static void edit(VdOwnList *self, const VdOwnTable *table)
{
  /* The row that has the focus may be made again. */
  gtk_widget_grab_focus(self->new_table);
  vd_own_editor_present(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), self->open_game, table);
}

static void on_new(VdOwnList *self)
{
  edit(self, NULL);
}

static void on_edit(VdOwnList *self, GtkWidget *button)
{
  edit(self, table_of(self, button));
}

static void on_remove(VdOwnList *self, GtkWidget *button)
{
  g_autoptr(VdRequest) request = vd_request_new("define");
  g_autoptr(GError) error = NULL;
  vd_request_read(request, NULL, "name", table_of(self, button)->name, NULL);
  vd_request_add_flag(request, "remove", TRUE);
  gtk_widget_grab_focus(self->new_table);
  if (vd_open_game_run(self->open_game, request, &error)) {
    g_signal_emit(self, removed_signal, 0);
    return;
  }
  g_autofree char *text = g_strdup_printf(_("It cannot be removed, or else: %s"), error->message);
  vd_label_show_text(self->refusal, text);
}

static void add_row(VdOwnList *self, const VdOwnTable *table)
{
  g_autoptr(GtkBuilder) builder = VD_BUILD("settings/own-row.ui");
  AdwActionRow *row = ADW_ACTION_ROW(gtk_builder_get_object(builder, "own_row"));
  g_autoptr(GString) facts = g_string_new(table->dice != NULL ? table->dice : _("No dice"));
  if (table->hook != VD_HOOK_NONE)
    vd_text_append(facts, " · ", vd_term_label(vd_hooks, (int)table->hook));
  if (table->house)
    vd_text_append(facts, " · ", _("House table"));
  vd_row_set_text(row, table->name, facts->str);
  VD_CONNECT(gtk_builder_get_object(builder, "edit_table"), "clicked", on_edit, self);
  VD_CONNECT(gtk_builder_get_object(builder, "remove_table"), "clicked", on_remove, self);
  gtk_list_box_append(self->tables, GTK_WIDGET(row));
}

static void refresh(VdOwnList *self)
{
  const GPtrArray *tables = vd_open_game_get_game(self->open_game)->own_tables;
  const gboolean editable = vd_open_game_may_use(self->open_game, "define", NULL);
  gtk_widget_set_sensitive(GTK_WIDGET(self->tables), editable);
  gtk_widget_set_sensitive(self->new_table, editable);
  gtk_widget_set_visible(GTK_WIDGET(self->tables), tables->len > 0);
  vd_label_show_text(self->refusal, NULL);
  if (vd_value_lists_equal(tables, self->shown))
    return;
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->tables, 0)) != NULL;)
    gtk_list_box_remove(self->tables, GTK_WIDGET(row));
  g_ptr_array_unref(self->shown);
  self->shown = vd_value_list_share(tables);
  VD_EACH (const VdOwnTable, table, tables)
    add_row(self, table);
}

static char *dup_words(VdSetting *setting)
{
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP(setting);
  GString *words = g_string_new(adw_preferences_group_get_title(group));
  vd_text_append(words, " ", adw_preferences_group_get_description(group));
  VD_EACH (const VdOwnTable, table, VD_OWN_LIST(setting)->shown)
    vd_text_append(words, " ", table->name);
  return g_string_free(words, FALSE);
}

/* A table is edited in a dialog of its own, so nothing here is ever unsaved. */
static gboolean commit(VdSetting *setting, GError **error)
{
  return TRUE;
}

static void discard(VdSetting *setting)
{
}

static void setting_init(VdSettingInterface *iface)
{
  iface->dup_words = dup_words;
  iface->commit = commit;
  iface->discard = discard;
}

static void vd_own_list_dispose(GObject *object)
{
  g_clear_object(&VD_OWN_LIST(object)->open_game);
  g_clear_pointer(&VD_OWN_LIST(object)->shown, g_ptr_array_unref);
  G_OBJECT_CLASS(vd_own_list_parent_class)->dispose(object);
}

static void vd_own_list_class_init(VdOwnListClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = vd_own_list_dispose;
  removed_signal = VD_ADD_SIGNAL(klass, "removed");
  VD_SET_TEMPLATE(klass, "settings/own-list.ui");
  VD_BIND_CHILDREN(klass, VdOwnList, tables, new_table, refusal);
  VD_BIND_CALLBACKS(klass, on_new);
}

static void vd_own_list_init(VdOwnList *self)
{
  self->shown = vd_value_list_new();
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *vd_own_list_new(VdOpenGame *open_game)
{
  VdOwnList *self = g_object_new(VD_TYPE_OWN_LIST, NULL);
  self->open_game = g_object_ref(open_game);
  VD_CONNECT(open_game, "changed", refresh, self);
  refresh(self);
  return GTK_WIDGET(self);
}
