#include "gui/recovery/vd-recovery.h"

#include "document/vd-backups.h"
#include "gui/common/vd-widgets.h"

#include <glib/gi18n.h>

#define VD_TYPE_BACKUPS_DIALOG (vd_backups_dialog_get_type())
G_DECLARE_FINAL_TYPE(VdBackupsDialog, vd_backups_dialog, VD, BACKUPS_DIALOG, AdwWindow)

struct _VdBackupsDialog {
  AdwWindow parent_instance;
  GtkStack *stack;
  GtkListBox *list;
  GtkWidget *cancel;
  GtkWidget *restore;
  GtkLabel *problem;
  VdOpenGame *open_game;
  GPtrArray *backups; /* VdBackup, one for each row */
  gulong selected_handler;
};

VD_DEFINE_TEMPLATE_TYPE(VdBackupsDialog, vd_backups_dialog, ADW_TYPE_WINDOW)

static void on_selected(VdBackupsDialog *self, GtkListBoxRow *row)
{
  gtk_widget_set_sensitive(self->restore, row != NULL);
}

static void on_restore(VdBackupsDialog *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
  if (row == NULL)
    return;
  const VdBackup *backup = self->backups->pdata[gtk_list_box_row_get_index(row)];
  g_autoptr(GError) error = NULL;
  if (!vd_document_restore(vd_open_game_get_document(self->open_game), backup->path, &error)) {
    vd_label_show_text(self->problem, error->message);
    return;
  }
  g_autofree char *what = vd_backup_describe(backup);
  g_autofree char *news = g_strdup_printf(_("Restored: %s"), what);
  vd_open_game_toast(self->open_game, news);
  gtk_window_destroy(GTK_WINDOW(self));
}

/* The latest backup of this game is selected, and one of another game never is. */
static void add_row(VdBackupsDialog *self, const VdBackup *backup)
{
  g_autoptr(VdHistory) kept = vd_backup_read(backup, NULL);
  g_autofree char *other =
      kept != NULL ? vd_backup_name_other_game(kept->game, vd_open_game_get_game(self->open_game))
                   : NULL;
  g_autoptr(GtkBuilder) builder = VD_BUILD("recovery/backup-row.ui");
  AdwActionRow *row = ADW_ACTION_ROW(gtk_builder_get_object(builder, "backup_row"));
  g_autofree char *what = vd_backup_describe(backup);
  g_autofree char *when = vd_backup_describe_time(backup);
  g_autofree char *both = g_strjoin(" · ", what, when, NULL);
  vd_row_set_text(row, other != NULL ? other : what, other != NULL ? both : when);
  gtk_list_box_append(self->list, GTK_WIDGET(row));
  if (kept != NULL && other == NULL && gtk_list_box_get_selected_row(self->list) == NULL)
    gtk_list_box_select_row(self->list, GTK_LIST_BOX_ROW(row));
}

void vd_backups_dialog_present(GtkWindow *parent, VdOpenGame *open_game)
{
  VdBackupsDialog *self = g_object_new(VD_TYPE_BACKUPS_DIALOG, "transient-for", parent, NULL);
  self->open_game = g_object_ref(open_game);
  self->backups = vd_backups_list(vd_document_get_path(vd_open_game_get_document(open_game)));
  for (guint i = 0; i < self->backups->len; i++)
    add_row(self, self->backups->pdata[i]);

  GtkListBoxRow *latest = gtk_list_box_get_selected_row(self->list);
  gtk_stack_set_visible_child_name(self->stack, self->backups->len > 0 ? "list" : "empty");
  on_selected(self, latest);
  self->selected_handler =
      g_signal_connect_swapped(self->list, "row-selected", G_CALLBACK(on_selected), self);
  gtk_window_set_focus(GTK_WINDOW(self), latest != NULL ? GTK_WIDGET(latest) : self->cancel);
  gtk_window_present(GTK_WINDOW(self));
}

VD_DISPOSE(VdBackupsDialog, vd_backups_dialog)
{
  /* Current GTK unselects the row as the list goes, when the buttons may be gone already. */
  g_clear_signal_handler(&self->selected_handler, self->list);
}

VD_FINALIZE(VdBackupsDialog, vd_backups_dialog)
{
  g_clear_object(&self->open_game);
  g_clear_pointer(&self->backups, g_ptr_array_unref);
}

static void vd_backups_dialog_class_init(VdBackupsDialogClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = vd_backups_dialog_dispose;
  G_OBJECT_CLASS(klass)->finalize = vd_backups_dialog_finalize;
  VD_SET_TEMPLATE(klass, "recovery/backups-dialog.ui");
  VD_BIND_CHILDREN(klass, VdBackupsDialog, stack, list, cancel, restore, problem);
  VD_BIND_CALLBACKS(klass, on_restore);
  gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0, "window.close",
                                      NULL);
}
