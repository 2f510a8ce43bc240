#include "gui/shell/vd-window-private.h"

#include "access/vd-agreement.h"
#include "gui/common/vd-widgets.h"
#include "gui/help/vd-help.h"
#include "gui/import/vd-import-flow.h"
#include "gui/map/vd-size-dialog.h"
#include "gui/phones/vd-phones-dialog.h"
#include "gui/recovery/vd-recovery.h"
#include "gui/settings/vd-settings-dialog.h"
#include "gui/shell/vd-new-dialog.h"

#include <glib/gi18n.h>

static void new_game(VdWindow *self, GVariant *parameter)
{
  GtkWindow *dialog = vd_new_dialog_new(GTK_WINDOW(self));
  VD_CONNECT(dialog, "created", vd_window_show_document, self);
  gtk_window_present(dialog);
}

static void open_game(VdWindow *self, GVariant *parameter)
{
  vd_window_choose_game(self);
}

static void open_file(VdWindow *self, GVariant *parameter)
{
  vd_window_open(self, g_variant_get_bytestring(parameter));
}

static void open_example(VdWindow *self, GVariant *parameter)
{
  vd_window_open_example(self, g_variant_get_bytestring(parameter));
}

static void save_as(VdWindow *self, GVariant *parameter)
{
  vd_window_save_as(self, VD_CLOSE_NOTHING);
}

/* Every change is saved already, but people press Ctrl+S from habit. */
static void save(VdWindow *self, GVariant *parameter)
{
  VdDocument *document = vd_open_game_get_document(self->open_game);
  if (!vd_document_is_draft(document) && vd_document_sync(document))
    vd_open_game_toast(self->open_game, _("Every change is saved as you make it."));
  else
    save_as(self, NULL);
}

static void close_game(VdWindow *self, GVariant *parameter)
{
  if (self->open_game != NULL)
    vd_window_close_with_care(self, VD_CLOSE_GAME);
  else
    gtk_window_close(GTK_WINDOW(self));
}

/* Takes the history. */
static void start_again(VdWindow *self, VdHistory *history, const char *news)
{
  g_autoptr(VdDocument) draft = vd_document_new_draft(history);
  VdWindow *window = vd_window_new(gtk_window_get_application(GTK_WINDOW(self)));
  vd_window_show_document(window, draft);
  vd_open_game_toast(window->open_game, news);
}

static void play_again(VdWindow *self, GVariant *parameter)
{
  start_again(self, vd_history_play_again(vd_open_game_get_history(self->open_game)),
              _("This is a new draft, with the roster from before play. Print the pieces again."));
}

static void play_again_same_cards(VdWindow *self, GVariant *parameter)
{
  g_autoptr(GError) error = NULL;
  VdHistory *history =
      vd_history_play_again_as_printed(vd_open_game_get_history(self->open_game), &error);
  if (history != NULL)
    start_again(self, history, _("This is a new draft, with fresh dice and the same pieces."));
  else
    vd_open_game_toast(self->open_game, error->message);
}

static void undo(VdWindow *self, GVariant *parameter)
{
  vd_open_game_undo(self->open_game);
}

static void redo(VdWindow *self, GVariant *parameter)
{
  vd_open_game_redo(self->open_game);
}

static void show_page(VdWindow *self, GVariant *parameter)
{
  vd_workspace_show_page(self->workspace, g_variant_get_string(parameter, NULL));
}

static void quick_entry(VdWindow *self, GVariant *parameter)
{
  vd_workspace_focus_entry(self->workspace);
}

/* The parameter is a side's id, or 0 for all that are the actor's. */
static void deal_again(VdWindow *self, GVariant *parameter)
{
  const int side = g_variant_get_int32(parameter);
  g_autoptr(VdRequest) request = vd_request_new("deal");
  vd_request_add_flag(request, "again", TRUE);
  if (side != 0)
    vd_request_add_id(request, "side", side);
  if (vd_open_game_try(self->open_game, request))
    vd_open_game_offer_undo(self->open_game);
}

static void import(VdWindow *self, GVariant *parameter)
{
  vd_import_choose_file(GTK_WINDOW(self), vd_window_need_open_game(self));
}

static void paste_roster(VdWindow *self, GVariant *parameter)
{
  vd_import_paste(GTK_WINDOW(self), vd_window_need_open_game(self));
}

static void show_help(VdWindow *self, GVariant *parameter)
{
  vd_help_show(GTK_WINDOW(self),
               self->workspace != NULL ? vd_workspace_get_help(self->workspace) : NULL);
}

static void show_shortcuts(VdWindow *self, GVariant *parameter)
{
  g_autoptr(GtkBuilder) builder = VD_BUILD("shell/shortcuts.ui");
  GtkWindow *shortcuts = GTK_WINDOW(gtk_builder_get_object(builder, "shortcuts"));
  gtk_window_set_transient_for(shortcuts, GTK_WINDOW(self));
  gtk_window_present(shortcuts);
}

static gboolean can_save_as(VdOpenGame *open_game)
{
  return vd_access_can_save_as(vd_open_game_get_access(open_game));
}

static gboolean can_add_map(VdOpenGame *open_game)
{
  return vd_open_game_get_game(open_game)->map == NULL &&
         vd_open_game_may_use(open_game, "map", NULL);
}

typedef enum {
  NEEDS_GAME = 1 << 0,
  NEEDS_UMPIRE = 1 << 1, /* Not while a side holds the laptop. */
  UMPIRES_GAME = NEEDS_GAME | NEEDS_UMPIRE,
} Needs;

typedef struct {
  const char *name;
  Needs needs;
  void (*run)(VdWindow *self, GVariant *parameter);
  const char *parameter_type;
  void (*present)(GtkWindow *parent, VdOpenGame *open_game); /* Instead of `run`. */
  gboolean (*is_possible)(VdOpenGame *open_game);
} Action;

static const Action ACTIONS[] = {
    {"new", 0, new_game},
    {"open", 0, open_game},
    {"open-file", 0, open_file, "ay"},
    {"open-example", 0, open_example, "ay"},
    {"close-game", 0, close_game},
    {"help", 0, show_help},
    {"shortcuts", 0, show_shortcuts},
    {"import", 0, import, .is_possible = vd_open_game_can_change_roster},
    {"paste-roster", 0, paste_roster, .is_possible = vd_open_game_can_change_roster},
    {"undo", NEEDS_GAME, undo, .is_possible = vd_open_game_can_undo},
    {"redo", NEEDS_GAME, redo, .is_possible = vd_open_game_can_redo},
    {"page", NEEDS_GAME, show_page, "s"},
    {"quick-entry", NEEDS_GAME, quick_entry},
    {"deal-again", NEEDS_GAME, deal_again, "i", .is_possible = vd_open_game_can_change_roster},
    {"settings", NEEDS_GAME, .present = vd_settings_dialog_present},
    {"phones", NEEDS_GAME, .present = vd_phones_dialog_present},
    {"add-map", NEEDS_GAME, .present = vd_size_dialog_present, .is_possible = can_add_map},
    {"save", NEEDS_GAME, save},
    {"save-as", NEEDS_GAME, save_as, .is_possible = can_save_as},
    {"play-again", UMPIRES_GAME, play_again},
    {"play-again-same-cards", UMPIRES_GAME, play_again_same_cards},
    {"backups", UMPIRES_GAME, .present = vd_backups_dialog_present},
    {"export-roster", UMPIRES_GAME, .present = vd_export_roster},
    {"export-log", UMPIRES_GAME, .present = vd_export_log},
};

static void on_activate(GAction *action, GVariant *parameter, VdWindow *self)
{
  /* The keys still arrive while the curtain is down. */
  if (gtk_widget_get_mapped(GTK_WIDGET(self)) && !gtk_widget_get_mapped(GTK_WIDGET(self->toasts)))
    return;
  const Action *entry = ACTIONS;
  while (!g_str_equal(entry->name, g_action_get_name(action)))
    entry++;
  /* The action may destroy the widget that owns the parameter. */
  g_autoptr(GVariant) kept = parameter != NULL ? g_variant_ref(parameter) : NULL;
  vd_window_finish_typing(self);
  if (entry->run != NULL)
    entry->run(self, kept);
  else
    entry->present(GTK_WINDOW(self), self->open_game);
}

static gboolean is_enabled(const Action *entry, VdOpenGame *open_game)
{
  if (open_game == NULL)
    return !(entry->needs & NEEDS_GAME);
  if ((entry->needs & NEEDS_UMPIRE) && !vd_open_game_may(open_game, VD_RIGHT_SEE_ALL))
    return FALSE;
  return entry->is_possible == NULL || entry->is_possible(open_game);
}

static void update_actions(VdWindow *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS(ACTIONS); i++) {
    GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self), ACTIONS[i].name);
    g_simple_action_set_enabled(G_SIMPLE_ACTION(action), is_enabled(&ACTIONS[i], self->open_game));
  }
}

static gboolean on_drop(VdWindow *self, const GValue *value)
{
  if (!gtk_widget_get_mapped(GTK_WIDGET(self->toasts)))
    return FALSE;
  for (const GSList *link = g_value_get_boxed(value); link != NULL; link = link->next)
    vd_window_take_file(self, link->data);
  return TRUE;
}

static gboolean on_close_request(VdWindow *self)
{
  vd_window_close_with_care(self, VD_CLOSE_WINDOW);
  return GDK_EVENT_STOP;
}

void vd_window_add_actions(VdWindow *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS(ACTIONS); i++) {
    g_autoptr(GSimpleAction) action =
        g_simple_action_new(ACTIONS[i].name, (const GVariantType *)ACTIONS[i].parameter_type);
    g_signal_connect(action, "activate", G_CALLBACK(on_activate), self);
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
  }
  update_actions(self);
  g_signal_connect(self, "game-changed", G_CALLBACK(update_actions), NULL);
  g_signal_connect(self, "close-request", G_CALLBACK(on_close_request), NULL);

  GtkDropTarget *drop = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
  g_signal_connect_swapped(drop, "drop", G_CALLBACK(on_drop), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drop));
}
