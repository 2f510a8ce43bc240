#include "gui/shell/vd-window-private.h"

#include "access/vd-agreement.h"
#include "gui/common/vd-files.h"
#include "gui/common/vd-widgets.h"
#include "gui/import/vd-import-flow.h"
#include "gui/recovery/vd-recovery.h"
#include "gui/shell/vd-recent.h"

#include <glib/gi18n.h>

static const char *const SUFFIXES[] = {"vedette", NULL};

static GtkApplication *application_of(VdWindow *self)
{
  return gtk_window_get_application(GTK_WINDOW(self));
}

void vd_window_show_document(VdWindow *self, VdDocument *document)
{
  VdWindow *window = self->open_game == NULL ? self : vd_window_new(application_of(self));
  vd_window_set_document(window, document);
  gtk_window_present(GTK_WINDOW(window));
}

static void on_recovered(GtkWindow *parent, VdDocument *document)
{
  vd_window_show_document(VD_WINDOW(parent), document);
}

/* NULL, once the user has been told why. */
static VdDocument *read_or_offer_recovery(VdWindow *self, const char *path, VdSaving saving)
{
  g_autoptr(GError) error = NULL;
  VdDocument *document = vd_document_open(path, saving, &error);
  if (document == NULL) {
    gtk_window_present(GTK_WINDOW(self));
    vd_recovery_offer(GTK_WINDOW(self), path, error, on_recovered);
  }
  return document;
}

void vd_window_open(VdWindow *self, const char *path)
{
  VdWindow *showing = vd_window_find(application_of(self), path);
  if (showing != NULL) {
    gtk_window_present(GTK_WINDOW(showing));
    return;
  }
  g_autoptr(VdDocument) document = read_or_offer_recovery(self, path, VD_SAVING_PATIENT);
  if (document != NULL)
    vd_window_show_document(self, document);
}

void vd_window_open_example(VdWindow *self, const char *path)
{
  g_autoptr(VdDocument) example = read_or_offer_recovery(self, path, VD_SAVING_STRICT);
  if (example == NULL)
    return;
  g_autoptr(VdDocument) draft =
      vd_document_new_draft(vd_history_play_again(vd_document_get_history(example)));
  vd_window_show_document(self, draft);
}

gboolean vd_window_is_scenario(GFile *file)
{
  g_autofree char *name = g_file_get_basename(file);
  const char *dot = name != NULL ? strrchr(name, '.') : NULL;
  return dot != NULL && g_ascii_strcasecmp(dot + 1, SUFFIXES[0]) == 0;
}

void vd_window_take_file(VdWindow *self, GFile *file)
{
  const char *path = g_file_peek_path(file);
  if (path == NULL) {
    gtk_window_present(GTK_WINDOW(self));
    vd_files_refuse_remote(GTK_WINDOW(self));
  } else if (vd_window_is_scenario(file)) {
    vd_window_open(self, path);
  } else if (g_action_group_get_action_enabled(G_ACTION_GROUP(self), "import")) {
    gtk_window_present(GTK_WINDOW(self));
    vd_import_file(GTK_WINDOW(self), vd_window_need_open_game(self), file);
  } else if (self->open_game != NULL && !vd_open_game_can_change_roster(self->open_game)) {
    vd_open_game_toast(self->open_game,
                       _("Without an umpire, the roster cannot change once play has begun."));
  }
}

static void on_game_chosen(GFile *file, gpointer window)
{
  vd_window_open(window, g_file_peek_path(file));
}

static VdFileChoice choice_of_game(const char *title, const char *beside)
{
  return (VdFileChoice){
      .title = title, .kind = _("Vedette games"), .suffixes = SUFFIXES, .beside = beside};
}

void vd_window_choose_game(VdWindow *self)
{
  g_auto(GStrv) recent = vd_recent_list();
  const VdFileChoice choice = choice_of_game(_("Open a Game"), recent[0]);
  vd_files_open(GTK_WINDOW(self), &choice, on_game_chosen, self, NULL);
}

static void close_now(VdWindow *self, VdClosing closing)
{
  if (closing == VD_CLOSE_GAME) {
    vd_window_set_document(self, NULL);
  } else if (closing == VD_CLOSE_WINDOW) {
    /* The players' window goes with the game. */
    vd_privacy_screen_set_open_game(self->privacy_screen, NULL);
    gtk_window_destroy(GTK_WINDOW(self));
  }
}

typedef struct {
  VdWindow *window;
  VdClosing then;
} Saving;

static void on_name_chosen(GFile *file, gpointer data)
{
  const Saving *saving = data;
  VdWindow *self = saving->window;
  const char *path = g_file_peek_path(file);
  const VdWindow *showing = vd_window_find(application_of(self), path);
  if (self->open_game == NULL)
    return;
  if (showing != NULL && showing != self) {
    vd_alert(GTK_WINDOW(self), _("Nothing Was Saved"),
             _("That file is open in another window. Close it there, or choose another name."));
    return;
  }

  g_autoptr(GError) error = NULL;
  if (!vd_access_save_as(vd_open_game_get_access(self->open_game), path, &error)) {
    vd_alert(GTK_WINDOW(self), _("Nothing Was Saved"), error->message);
    return;
  }
  vd_recent_add(path);
  vd_open_game_toast(self->open_game, _("Saved. Every change goes to this file from now on."));
  close_now(self, saving->then);
}

void vd_window_save_as(VdWindow *self, VdClosing then)
{
  vd_window_finish_typing(self);
  VdDocument *document = vd_open_game_get_document(self->open_game);
  g_auto(GStrv) recent = vd_recent_list();
  g_autofree char *title = vd_name_game(document);
  g_autofree char *name = g_strconcat(title, ".", SUFFIXES[0], NULL);
  VdFileChoice choice =
      choice_of_game(_("Save the Game As"),
                     vd_document_is_draft(document) ? recent[0] : vd_document_get_path(document));
  choice.name = name;
  vd_files_save(GTK_WINDOW(self), &choice, on_name_chosen,
                g_memdup2(&(Saving){self, then}, sizeof(Saving)), g_free);
}

static void on_unsaved_response(AdwMessageDialog *dialog, const char *response, gpointer data)
{
  const Saving *saving = data;
  /* The key press keeps the dialog alive for longer than the window. */
  gtk_window_set_transient_for(GTK_WINDOW(dialog), NULL);
  if (g_str_equal(response, "discard"))
    close_now(saving->window, saving->then);
  else if (g_str_equal(response, "save"))
    vd_window_save_as(saving->window, saving->then);
}

static void free_closure_data(gpointer data, GClosure *closure)
{
  g_free(data);
}

void vd_window_close_with_care(VdWindow *self, VdClosing closing)
{
  vd_window_finish_typing(self);
  VdDocument *document =
      self->open_game != NULL ? vd_open_game_get_document(self->open_game) : NULL;
  if (document != NULL && vd_document_get_trouble(document) != NULL)
    vd_document_sync(document);
  const GError *trouble = document != NULL ? vd_document_get_trouble(document) : NULL;
  if (trouble == NULL) {
    close_now(self, closing);
    return;
  }

  g_autoptr(GtkBuilder) builder = VD_BUILD("shell/unsaved-dialog.ui");
  GtkWindow *dialog = GTK_WINDOW(gtk_builder_get_object(builder, "dialog"));
  g_autofree char *body =
      g_strjoin("\n\n", trouble->message,
                _("What has happened since it was last saved will be lost, unless you save it "
                  "somewhere else."),
                NULL);
  g_object_set(dialog, "body", body, "transient-for", self, NULL);
  g_signal_connect_data(dialog, "response", G_CALLBACK(on_unsaved_response),
                        g_memdup2(&(Saving){self, closing}, sizeof(Saving)), free_closure_data, 0);
  gtk_window_present(dialog);
}
