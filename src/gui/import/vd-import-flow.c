#include "gui/import/vd-import-flow.h"

#include "base/vd-text.h"
#include "document/vd-export.h"
#include "gui/common/vd-files.h"
#include "gui/common/vd-widgets.h"
#include "gui/import/vd-import-dialog.h"
#include "import/formats/vd-markup.h"

#include <glib/gi18n.h>

typedef struct {
  GtkWindow *parent; /* Weak. */
  VdOpenGame *open_game;
  gboolean log;
} Transfer;

static Transfer *transfer_new(GtkWindow *parent, VdOpenGame *open_game, gboolean log)
{
  Transfer *transfer = g_new0(Transfer, 1);
  g_set_weak_pointer(&transfer->parent, parent);
  transfer->open_game = g_object_ref(open_game);
  transfer->log = log;
  return transfer;
}

static void transfer_free(gpointer data)
{
  Transfer *transfer = data;
  g_clear_weak_pointer(&transfer->parent);
  g_object_unref(transfer->open_game);
  g_free(transfer);
}

void vd_import_file(GtkWindow *parent, VdOpenGame *open_game, GFile *file)
{
  vd_import_dialog_read_file(vd_import_dialog_present(parent, open_game), file);
}

static void on_source_chosen(GFile *file, gpointer data)
{
  const Transfer *transfer = data;
  vd_import_file(transfer->parent, transfer->open_game, file);
}

void vd_import_choose_file(GtkWindow *parent, VdOpenGame *open_game)
{
  static const char *const SUFFIXES[] = {"csv", "tsv",  "tab", "xlsx",    "xlsm", "ods",
                                         "xls", "txt",  "md",  "oob",     "json", "docx",
                                         "odt", "html", "htm", "vedette", NULL};
  const VdFileChoice choice = {.title = _("Import an Order of Battle"),
                               .kind = _("Spreadsheets, documents and scenarios"),
                               .suffixes = SUFFIXES};
  vd_files_open(parent, &choice, on_source_chosen, transfer_new(parent, open_game, FALSE),
                transfer_free);
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
  Transfer *transfer = data;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  if (transfer->parent != NULL && vd_text_is_empty(text))
    vd_alert(transfer->parent, _("Nothing to Paste"),
             _("Copy the cells or the lines of an order of battle first, in a spreadsheet, a "
               "document or a web page."));
  else if (transfer->parent != NULL)
    vd_import_dialog_read_text(vd_import_dialog_present(transfer->parent, transfer->open_game),
                               text);
  transfer_free(transfer);
}

static void paste_text(Transfer *transfer)
{
  if (transfer->parent == NULL)
    transfer_free(transfer);
  else
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(transfer->parent)), NULL,
                                  on_pasted, transfer);
}

static void on_html_read(GObject *stream, GAsyncResult *result, gpointer data)
{
  Transfer *transfer = data;
  g_autoptr(GBytes) bytes =
      g_output_stream_splice_finish(G_OUTPUT_STREAM(stream), result, NULL) > 0
          ? g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(stream))
          : NULL;
  g_autofree char *html = bytes != NULL ? vd_html_from_clipboard(bytes) : NULL;
  if (html == NULL || transfer->parent == NULL) {
    paste_text(transfer);
    return;
  }
  vd_import_dialog_read_text(vd_import_dialog_present(transfer->parent, transfer->open_game), html);
  transfer_free(transfer);
}

static void on_html_offered(GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr(GInputStream) html =
      gdk_clipboard_read_finish(GDK_CLIPBOARD(clipboard), result, NULL, NULL);
  if (html == NULL) {
    paste_text(data);
    return;
  }
  g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
  g_output_stream_splice_async(
      memory, html, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
      G_PRIORITY_DEFAULT, NULL, on_html_read, data);
}

void vd_import_paste(GtkWindow *parent, VdOpenGame *open_game)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(parent));
  Transfer *transfer = transfer_new(parent, open_game, FALSE);
  if (gdk_content_formats_contain_mime_type(gdk_clipboard_get_formats(clipboard), "text/html"))
    gdk_clipboard_read_async(clipboard, (const char *[]){"text/html", NULL}, G_PRIORITY_DEFAULT,
                             NULL, on_html_offered, transfer);
  else
    paste_text(transfer);
}

static gboolean may_export(VdOpenGame *open_game)
{
  if (vd_open_game_may(open_game, VD_RIGHT_SEE_ALL))
    return TRUE;
  vd_open_game_toast(open_game,
                     _("The roster and the log hold every side’s secrets, so a player cannot "
                       "export them."));
  return FALSE;
}

static void on_target_chosen(GFile *file, gpointer data)
{
  const Transfer *transfer = data;
  /* The laptop may have changed hands while the chooser was open. */
  if (!may_export(transfer->open_game))
    return;
  g_autofree char *csv = transfer->log
                             ? vd_export_log_csv(vd_open_game_get_history(transfer->open_game))
                             : vd_export_roster_csv(vd_open_game_get_game(transfer->open_game));
  g_autoptr(GError) error = NULL;
  if (!vd_export_save(csv, g_file_peek_path(file), &error)) {
    vd_alert(transfer->parent, _("Could Not Export"), error->message);
    return;
  }
  g_autofree char *name = g_filename_display_basename(g_file_peek_path(file));
  g_autofree char *done = g_strdup_printf(_("Exported “%s”. It holds the umpire’s secrets."), name);
  vd_open_game_toast(transfer->open_game, done);
}

static void choose_target(GtkWindow *parent, VdOpenGame *open_game, gboolean log)
{
  static const char *const SUFFIXES[] = {"csv", NULL};
  if (!may_export(open_game))
    return;
  const char *title = vd_open_game_get_game(open_game)->options->title;
  g_autoptr(GString) name = g_string_new(title);
  vd_text_append(name, " - ", log ? _("Log") : _("Roster"));
  g_string_append(name, ".csv");

  VdDocument *document = vd_open_game_get_document(open_game);
  const VdFileChoice choice = {
      log ? _("Export the Log") : _("Export the Roster"), name->str, _("CSV tables"), SUFFIXES,
      vd_document_is_draft(document) ? NULL : vd_document_get_path(document)};
  vd_files_save(parent, &choice, on_target_chosen, transfer_new(parent, open_game, log),
                transfer_free);
}

void vd_export_roster(GtkWindow *parent, VdOpenGame *open_game)
{
  choose_target(parent, open_game, FALSE);
}

void vd_export_log(GtkWindow *parent, VdOpenGame *open_game)
{
  choose_target(parent, open_game, TRUE);
}
