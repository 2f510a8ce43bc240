#include "gui/import/vd-import-flow.h"

#include "base/vd-text.h"
#include "document/vd-export.h"
#include "gui/common/vd-files.h"
#include "gui/common/vd-widgets.h"
#include "gui/import/vd-import-dialog.h"

#include <glib/gi18n.h>

typedef struct {
  GtkWindow *parent; /* Weak. */
  VdOpenGame *open_game;
  gboolean log;
} Errand;

static Errand *errand_new(GtkWindow *parent, VdOpenGame *open_game, gboolean log)
{
  Errand *errand = g_new0(Errand, 1);
  g_set_weak_pointer(&errand->parent, parent);
  errand->open_game = g_object_ref(open_game);
  errand->log = log;
  return errand;
}

static void errand_free(gpointer data)
{
  Errand *errand = data;
  g_clear_weak_pointer(&errand->parent);
  g_object_unref(errand->open_game);
  g_free(errand);
}

void vd_import_file(GtkWindow *parent, VdOpenGame *open_game, GFile *file)
{
  vd_import_dialog_read_file(vd_import_dialog_present(parent, open_game), file);
}

static void on_source_chosen(GFile *file, gpointer data)
{
  const Errand *errand = data;
  vd_import_file(errand->parent, errand->open_game, file);
}

void vd_import_choose_file(GtkWindow *parent, VdOpenGame *open_game)
{
  static const char *const SUFFIXES[] = {"csv", "tsv", "tab", "xlsx", "xlsm", "ods",
                                         "xls", "txt", "md",  "oob",  "json", NULL};
  const VdFileChoice choice = {.title = _("Import an Order of Battle"),
                               .kind = _("Spreadsheets, text and ORBAT Mapper files"),
                               .suffixes = SUFFIXES};
  vd_files_open(parent, &choice, on_source_chosen, errand_new(parent, open_game, FALSE),
                errand_free);
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
  Errand *errand = data;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  if (errand->parent != NULL && vd_text_is_empty(text))
    vd_alert(errand->parent, _("Nothing to Paste"),
             _("Copy the cells or the lines of an order of battle first, in a spreadsheet, a "
               "document or a web page."));
  else if (errand->parent != NULL)
    vd_import_dialog_read_text(vd_import_dialog_present(errand->parent, errand->open_game), text);
  errand_free(errand);
}

void vd_import_paste(GtkWindow *parent, VdOpenGame *open_game)
{
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(parent)), NULL, on_pasted,
                                errand_new(parent, open_game, FALSE));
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
  const Errand *errand = data;
  /* The laptop may have changed hands while the chooser was open. */
  if (!may_export(errand->open_game))
    return;
  g_autofree char *csv = errand->log
                             ? vd_export_log_csv(vd_open_game_get_history(errand->open_game))
                             : vd_export_roster_csv(vd_open_game_get_game(errand->open_game));
  g_autoptr(GError) error = NULL;
  if (!vd_export_save(csv, g_file_peek_path(file), &error)) {
    vd_alert(errand->parent, _("Could Not Export"), error->message);
    return;
  }
  g_autofree char *name = g_filename_display_basename(g_file_peek_path(file));
  g_autofree char *done = g_strdup_printf(_("Exported “%s”. It holds the umpire’s secrets."), name);
  vd_open_game_toast(errand->open_game, done);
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
  vd_files_save(parent, &choice, on_target_chosen, errand_new(parent, open_game, log), errand_free);
}

void vd_export_roster(GtkWindow *parent, VdOpenGame *open_game)
{
  choose_target(parent, open_game, FALSE);
}

void vd_export_log(GtkWindow *parent, VdOpenGame *open_game)
{
  choose_target(parent, open_game, TRUE);
}
