#include "gui/secrets/vd-privacy-screen.h"

#include "gui/common/vd-menu-focus.h"
#include "gui/common/vd-widgets.h"
#include "gui/secrets/vd-curtain.h"
#include "gui/secrets/vd-debrief-window.h"
#include "gui/secrets/vd-export-dialog.h"
#include "gui/secrets/vd-hand-over.h"
#include "gui/secrets/vd-pin.h"
#include "gui/secrets/vd-popup-hider.h"
#include "gui/secrets/vd-public-table.h"
#include "gui/secrets/vd-screen-dialog.h"
#include "gui/secrets/vd-seal-dialog.h"
#include "gui/secrets/vd-second-screen.h"
#include "gui/secrets/vd-verify-dialog.h"
#include "gui/secrets/vd-words-screen.h"
#include "gui/settings/vd-settings-dialog.h"

#include <glib/gi18n.h>

struct _VdPrivacyScreen {
  GtkBox parent_instance;

  GtkWindow *window;
  GtkWidget *content;
  GtkWidget *screen;  /* What stands in the content's place; NULL while that shows. */
  GtkWidget *focus;   /* Weak: where the keyboard was before. */
  gboolean filled;    /* A ruling's words have made the window fill the screen. */
  guint looked_back;  /* How many records have been made since the ruling in view. */
  VdActor covered;    /* Who had the laptop when the hand-over screen came. */
  gboolean on_phones; /* As plays_on_phones() last said. */
  VdPopupHider *popup_hider;
  VdOpenGame *open_game;
  VdSecondScreen *second_screen;
};

G_DEFINE_FINAL_TYPE(VdPrivacyScreen, vd_privacy_screen, GTK_TYPE_BOX)

static GList *all_screens; /* One for each game's window. */

static gboolean lacks_umpire(const VdPrivacyScreen *self)
{
  return !vd_open_game_may(self->open_game, VD_RIGHT_SEE_ALL) &&
         vd_open_game_get_game(self->open_game)->sides->len > 0;
}

static gboolean plays_on_phones(const VdPrivacyScreen *self)
{
  return lacks_umpire(self) && vd_open_game_get_game(self->open_game)->playing &&
         vd_phones_is_on(vd_open_game_get_phones(self->open_game));
}

static void enable(const VdPrivacyScreen *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled(
      G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self->window), name)), enabled);
}

static void update_actions(const VdPrivacyScreen *self)
{
  const gboolean open = self->open_game != NULL && self->screen == NULL;
  enable(self, "curtain", self->open_game != NULL);
  enable(self, "show-player", open);
  enable(self, "players-window", open);
  enable(self, "hand-over", open && lacks_umpire(self));
  enable(self, "undo-together", open && lacks_umpire(self));
  enable(self, "seal", open);
  enable(self, "verify", open && vd_open_game_get_game(self->open_game)->seal != NULL);
  enable(self, "debrief", open && !lacks_umpire(self));
  enable(self, "export-view", open && !lacks_umpire(self));
}

/* The laptop is turned round for the words, and other windows may hold secrets too. */
static void fill_monitor(VdPrivacyScreen *self, gboolean fill)
{
  if (fill && !gtk_window_is_fullscreen(self->window)) {
    self->filled = TRUE;
    gtk_window_fullscreen(self->window);
  } else if (!fill && self->filled) {
    self->filled = FALSE;
    gtk_window_unfullscreen(self->window);
  }
}

/* The content is made invisible, and not painted over, so that no screen reader finds it either. */
static void set_screen(VdPrivacyScreen *self, GtkWidget *screen)
{
  if (screen == NULL && self->screen == NULL)
    return;
  if (self->screen == NULL) {
    vd_popup_hider_hide(self->popup_hider);
    g_set_weak_pointer(&self->focus, gtk_window_get_focus(self->window));
  }
  gtk_window_set_focus(self->window, NULL);
  if (self->screen != NULL)
    gtk_box_remove(GTK_BOX(self), self->screen);
  self->screen = screen;
  gtk_widget_set_visible(self->content, screen == NULL);
  fill_monitor(self, VD_IS_WORDS_SCREEN(screen));
  if (self->second_screen != NULL)
    vd_second_screen_set_public_only(self->second_screen, screen != NULL);
  update_actions(self);

  if (screen != NULL) {
    gtk_box_append(GTK_BOX(self), screen);
    /* No screen focuses the button that closes it, or a stray Space or Enter would show secrets. */
    gtk_widget_grab_focus(screen);
    return;
  }
  if (self->focus != NULL && gtk_widget_get_mapped(self->focus))
    gtk_window_set_focus(self->window, self->focus);
  vd_popup_hider_show(self->popup_hider);
}

static void on_locked(void);
static void on_unlocked(VdPrivacyScreen *self);

static void show_curtain(VdPrivacyScreen *self)
{
  GtkWidget *curtain = g_object_new(VD_TYPE_CURTAIN, NULL);
  g_signal_connect(curtain, "locked", G_CALLBACK(on_locked), NULL);
  g_signal_connect_swapped(curtain, "unlocked", G_CALLBACK(on_unlocked), self);
  set_screen(self, curtain);
}

/* While a PIN is set, every window asks for it, with a game or without. */
static gboolean lock_if_due(VdPrivacyScreen *self)
{
  const gboolean due = vd_pin_is_set();
  if (due && !vd_curtain_is_locked(self->screen))
    show_curtain(self);
  else if (due)
    gtk_widget_grab_focus(self->screen);
  return due;
}

static void on_locked(void)
{
  for (const GList *link = all_screens; link != NULL; link = link->next)
    lock_if_due(link->data);
}

static void uncover(VdPrivacyScreen *self)
{
  if (!lock_if_due(self))
    set_screen(self, NULL);
}

/* What was open for one actor does not come back for another. */
static void on_taken(VdPrivacyScreen *self)
{
  if (!vd_actor_equal(self->covered, vd_open_game_actor(self->open_game)))
    vd_popup_hider_forget(self->popup_hider);
  uncover(self);
}

static void on_agreed(VdPrivacyScreen *self, VdMotion motion)
{
  vd_popup_hider_close_dialogs(self->popup_hider);
  uncover(self);
  if (motion == VD_MOTION_SETTINGS)
    vd_settings_dialog_present(self->window, self->open_game);
  else if (vd_open_game_get_game(self->open_game)->playing)
    g_action_group_activate_action(G_ACTION_GROUP(self->window), "debrief", NULL);
}

/* It offers first the side that holds the laptop if `step` is 0, or the next if it is 1. */
static void show_hand_over(VdPrivacyScreen *self, guint step)
{
  const VdGame *game = vd_open_game_get_game(self->open_game);
  self->covered = vd_open_game_actor(self->open_game);
  guint first = 0;
  if (g_ptr_array_find(game->sides, vd_game_side(game, self->covered.who.side), &first))
    first = (first + step) % game->sides->len;
  GtkWidget *screen = vd_hand_over_new(self->open_game, first);
  g_signal_connect_swapped(screen, "taken", G_CALLBACK(on_taken), self);
  g_signal_connect_swapped(screen, "agreed", G_CALLBACK(on_agreed), self);
  set_screen(self, screen);
}

static void on_laptop_wanted(VdPrivacyScreen *self)
{
  show_hand_over(self, 0);
}

/* Without an umpire, this stands in the curtain's place. */
static void put_laptop_down(VdPrivacyScreen *self, guint step)
{
  if (!plays_on_phones(self)) {
    show_hand_over(self, step);
  } else if (!VD_IS_PUBLIC_TABLE(self->screen)) {
    GtkWidget *screen = vd_public_table_new(self->open_game);
    g_signal_connect_swapped(screen, "wanted", G_CALLBACK(on_laptop_wanted), self);
    set_screen(self, screen);
    vd_open_game_hand_to(self->open_game, VD_NOBODY);
  }
}

/* As with the key, the curtain lifts from this game alone. */
static void on_unlocked(VdPrivacyScreen *self)
{
  for (const GList *link = all_screens; link != NULL; link = link->next) {
    VdPrivacyScreen *each = link->data;
    if (each->open_game != NULL && lacks_umpire(each))
      put_laptop_down(each, 0);
    else if (each->open_game != NULL && each != self)
      show_curtain(each);
    else
      uncover(each);
  }
}

static void draw_curtain(VdPrivacyScreen *self, gboolean may_lift)
{
  if (lock_if_due(self) || self->open_game == NULL ||
      (VD_IS_HAND_OVER(self->screen) && !(may_lift && plays_on_phones(self))))
    return;
  if (lacks_umpire(self)) {
    put_laptop_down(self, 0);
  } else if (self->screen == NULL || VD_IS_WORDS_SCREEN(self->screen)) {
    show_curtain(self);
  } else if (may_lift) {
    uncover(self);
  }
}

/* The players' window counts too: Wayland may leave the keyboard there, whatever is asked. */
static void on_curtain_key(GtkNative *where, gpointer data)
{
  VdPrivacyScreen *self = data;
  if (self->open_game != NULL)
    draw_curtain(self, where != NULL &&
                           (where == GTK_NATIVE(self->window) ||
                            where == GTK_NATIVE(vd_second_screen_get_window(self->second_screen))));
}

static void show_words(VdPrivacyScreen *self, const GPtrArray *sayings)
{
  if (self->screen != NULL)
    return;
  const VdSide *holder = vd_game_side(vd_open_game_get_game(self->open_game),
                                      vd_open_game_actor(self->open_game).who.side);
  GtkWidget *screen = vd_words_screen_new(sayings, holder != NULL ? holder->name : NULL);
  g_signal_connect_swapped(screen, "done", G_CALLBACK(uncover), self);
  set_screen(self, screen);
}

void vd_show_player(GtkWidget *any_child, const char *to, const char *text)
{
  GtkWidget *privacy_screen = gtk_widget_get_ancestor(any_child, VD_TYPE_PRIVACY_SCREEN);
  if (privacy_screen == NULL)
    return;
  g_autofree char *name = g_strdup(to);
  g_autofree char *words = g_strdup(text);
  g_autoptr(GPtrArray) sayings = g_ptr_array_new();
  VdSaying saying = {.to = name, .text = words};
  g_ptr_array_add(sayings, &saying);
  show_words(VD_PRIVACY_SCREEN(privacy_screen), sayings);
}

void vd_privacy_screen_look_back(GtkWidget *any_child, guint records)
{
  GtkWidget *privacy_screen = gtk_widget_get_ancestor(any_child, VD_TYPE_PRIVACY_SCREEN);
  if (privacy_screen != NULL)
    VD_PRIVACY_SCREEN(privacy_screen)->looked_back = records;
}

static void on_show_player(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  VdPrivacyScreen *self = data;
  const VdHistory *history = vd_open_game_get_history(self->open_game);
  const VdActor actor = vd_open_game_actor(self->open_game);
  for (guint i = history->done->len - MIN(self->looked_back, history->done->len); i-- > 0;) {
    g_autoptr(VdRuling) ruling =
        vd_ruling_new(history->done->pdata[i], vd_game_scale(history->game));
    for (guint s = ruling->sayings->len; s-- > 0;) {
      const VdSaying *saying = ruling->sayings->pdata[s];
      if (!vd_actor_shares(actor, (VdWho){saying->side, saying->player}))
        g_ptr_array_remove_index(ruling->sayings, s);
    }
    if (ruling->sayings->len > 0) {
      show_words(self, ruling->sayings);
      return;
    }
  }
  vd_open_game_toast(self->open_game, _("No ruling has anything to show yet."));
}

static void on_curtain(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  /* As with the key: it falls on every game, and lifts from this one alone. */
  for (const GList *link = all_screens; link != NULL; link = link->next)
    draw_curtain(link->data, link->data == self);
}

static void on_hand_over(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  put_laptop_down(self, 1);
  vd_open_game_hand_to(VD_PRIVACY_SCREEN(self)->open_game, VD_NOBODY);
}

static void on_undo_together(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_hand_over(self, 0);
  vd_hand_over_propose(VD_HAND_OVER(VD_PRIVACY_SCREEN(self)->screen), VD_MOTION_UNDO);
}

static void on_players_window(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  vd_second_screen_present(VD_PRIVACY_SCREEN(self)->second_screen);
}

static void on_choose_view(VdPrivacyScreen *self, GtkWindow *parent)
{
  vd_screen_dialog_present(parent, self->open_game, self->second_screen);
}

static void on_seal(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  vd_seal_dialog_present(VD_PRIVACY_SCREEN(self)->window, VD_PRIVACY_SCREEN(self)->open_game);
}

static void on_verify(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  vd_verify_dialog_present(VD_PRIVACY_SCREEN(self)->window, VD_PRIVACY_SCREEN(self)->open_game);
}

static void on_debrief(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  vd_debrief_window_present(VD_PRIVACY_SCREEN(self)->window, VD_PRIVACY_SCREEN(self)->open_game);
}

static void on_export_view(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  vd_export_dialog_present(VD_PRIVACY_SCREEN(self)->window, VD_PRIVACY_SCREEN(self)->open_game);
}

static void on_changed(VdPrivacyScreen *self)
{
  const gboolean were_on = self->on_phones;
  self->on_phones = plays_on_phones(self);
  if (lacks_umpire(self) && vd_actor_equal(vd_open_game_actor(self->open_game), VD_NOBODY))
    draw_curtain(self, self->on_phones && !were_on);
  update_actions(self);
}

static void drop_open_game(VdPrivacyScreen *self)
{
  if (self->open_game == NULL)
    return;
  g_signal_handlers_disconnect_by_data(self->open_game, self);
  g_signal_handlers_disconnect_by_data(vd_open_game_get_phones(self->open_game), self);
  self->on_phones = FALSE;
  vd_second_screen_close(self->second_screen);
  g_clear_object(&self->second_screen);
  g_clear_object(&self->open_game);
}

void vd_privacy_screen_set_open_game(VdPrivacyScreen *self, VdOpenGame *open_game)
{
  if (open_game == self->open_game)
    return;
  vd_popup_hider_close_dialogs(self->popup_hider);
  drop_open_game(self);
  uncover(self);
  if (open_game != NULL) {
    self->open_game = g_object_ref(open_game);
    self->second_screen = vd_second_screen_new(self->window, open_game);
    g_signal_connect_swapped(self->second_screen, "choose", G_CALLBACK(on_choose_view), self);
    g_signal_connect_swapped(open_game, "changed", G_CALLBACK(on_changed), self);
    g_signal_connect_swapped(vd_open_game_get_phones(open_game), "changed", G_CALLBACK(on_changed),
                             self);
    if (vd_open_game_get_game(open_game)->playing || lacks_umpire(self))
      draw_curtain(self, FALSE);
  }
  update_actions(self);
}

/* The players' window goes with the umpire's, whoever still holds a reference to that. */
static void on_window_closed(VdPrivacyScreen *self)
{
  all_screens = g_list_remove(all_screens, self);
  if (self->second_screen != NULL)
    vd_second_screen_close(self->second_screen);
}

VD_DISPOSE(VdPrivacyScreen, vd_privacy_screen)
{
  all_screens = g_list_remove(all_screens, self);
  drop_open_game(self);
  g_clear_pointer(&self->popup_hider, vd_popup_hider_free);
  g_clear_weak_pointer(&self->focus);
}

static void vd_privacy_screen_class_init(VdPrivacyScreenClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = vd_privacy_screen_dispose;
}

static void vd_privacy_screen_init(VdPrivacyScreen *self)
{
}

GtkWidget *vd_privacy_screen_new(GtkApplicationWindow *window, GtkWidget *content)
{
  static const GActionEntry ACTIONS[] = {
      {"curtain", on_curtain},
      {"show-player", on_show_player},
      {"hand-over", on_hand_over},
      {"players-window", on_players_window},
      {"seal", on_seal},
      {"verify", on_verify},
      {"debrief", on_debrief},
      {"export-view", on_export_view},
      {"undo-together", on_undo_together},
  };
  VdPrivacyScreen *self =
      g_object_new(VD_TYPE_PRIVACY_SCREEN, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  self->window = GTK_WINDOW(window);
  self->content = content;
  all_screens = g_list_prepend(all_screens, self);
  self->popup_hider = vd_popup_hider_new(self->window, on_curtain_key, self);
  vd_menu_focus_watch(self->window);
  gtk_widget_set_vexpand(content, TRUE);
  gtk_box_append(GTK_BOX(self), content);
  g_action_map_add_action_entries(G_ACTION_MAP(window), ACTIONS, G_N_ELEMENTS(ACTIONS), self);
  VD_CONNECT(window, "unrealize", on_window_closed, self);
  update_actions(self);
  lock_if_due(self);
  return GTK_WIDGET(self);
}
