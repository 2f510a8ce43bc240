#include "gui/secrets/vd-export-dialog.h"

#include "game/knowledge/vd-project.h"
#include "gui/common/vd-files.h"
#include "gui/common/vd-widgets.h"
#include "gui/secrets/vd-who-row.h"
#include "render/pages/vd-article-file.h"
#include "view/vd-view-article.h"

#include <glib/gi18n.h>

struct _VdExportDialog {
  AdwWindow parent_instance;

  AdwComboRow *who;
  AdwComboRow *format;
  GtkLabel *problem;
  VdOpenGame *open_game;
  GArray *choices; /* VdWho */
};

VD_DEFINE_TEMPLATE_TYPE(VdExportDialog, vd_export_dialog, ADW_TYPE_WINDOW)

static VdArticle *write_view(const VdExportDialog *self)
{
  const VdHistory *history = vd_open_game_get_history(self->open_game);
  const VdWho who = g_array_index(self->choices, VdWho, adw_combo_row_get_selected(self->who));
  g_autoptr(VdView) view = vd_game_project(history->game, history->done, who);
  return vd_view_article(view);
}

static void on_file_chosen(GFile *file, gpointer data)
{
  VdExportDialog *self = data;
  g_autoptr(VdArticle) article = write_view(self);
  g_autoptr(GError) error = NULL;
  if (!vd_article_save(article, g_file_peek_path(file), &error)) {
    vd_label_show_text(self->problem, error->message);
    return;
  }
  g_autofree char *name = g_filename_display_basename(g_file_peek_path(file));
  g_autofree char *text = g_strdup_printf(_("Saved %s."), name);
  vd_open_game_toast(self->open_game, text);
  GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(self));
  gtk_window_close(GTK_WINDOW(self));
  /* The chooser is passing the keyboard to this dialog. If it is lost, so is the curtain's key. */
  gtk_window_present(parent);
}

static void on_save(VdExportDialog *self)
{
  const gboolean pdf = adw_combo_row_get_selected(self->format) == 0;
  const char *const suffixes[] = {pdf ? "pdf" : "txt", NULL};
  g_autoptr(VdArticle) article = write_view(self);
  g_autofree char *name = g_strjoin(".", article->title, suffixes[0], NULL);
  VdDocument *document = vd_open_game_get_document(self->open_game);
  const VdFileChoice choice = {
      _("Export a View"), name, pdf ? _("PDF documents") : _("Plain text"), suffixes,
      vd_document_is_draft(document) ? NULL : vd_document_get_path(document)};
  vd_files_save(GTK_WINDOW(self), &choice, on_file_chosen, self, NULL);
}

VD_FINALIZE(VdExportDialog, vd_export_dialog)
{
  g_clear_object(&self->open_game);
  g_clear_pointer(&self->choices, g_array_unref);
}

static void vd_export_dialog_class_init(VdExportDialogClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = vd_export_dialog_finalize;
  VD_SET_TEMPLATE(klass, "secrets/export-dialog.ui");
  VD_BIND_CHILDREN(klass, VdExportDialog, who, format, problem);
  VD_BIND_CALLBACKS(klass, on_save);
}

void vd_export_dialog_present(GtkWindow *parent, VdOpenGame *open_game)
{
  VdExportDialog *self = g_object_new(VD_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);
  self->open_game = g_object_ref(open_game);
  self->choices = vd_who_row_fill(self->who, vd_open_game_get_game(open_game), (VdWho){0});
  gtk_window_present(GTK_WINDOW(self));
}
