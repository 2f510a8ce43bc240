#include "gui/common/vd-open-game.h"

#include "access/vd-agreement.h"
#include "game/history/vd-ruling.h"
#include "gui/common/vd-widgets.h"

#include <glib/gi18n.h>

struct _VdOpenGame {
  GObject parent_instance;

  VdAccess *access;
  VdPhones *phones;
  VdDeliveries *deliveries;
  VdGame *base; /* With the next: the rulings in effect, as "changed" last showed them. */
  VdRecord *last;
  gboolean moved_on;
  VdActor actor;   /* As "changed" last showed it. */
  guint marking;   /* The idle that marks the news as read. */
  AdwToast *toast; /* The last one shown. */
  gboolean toast_steps;
};

G_DEFINE_FINAL_TYPE(VdOpenGame, vd_open_game, G_TYPE_OBJECT)

enum { CHANGED, RULED, STEPPED, TOAST, N_SIGNALS };
static guint signals[N_SIGNALS];

static void on_toast_dismissed(VdOpenGame *self, AdwToast *toast)
{
  if (self->toast == toast)
    g_clear_object(&self->toast);
}

void vd_open_game_dismiss_toast(VdOpenGame *self)
{
  g_autoptr(AdwToast) toast = g_steal_pointer(&self->toast);
  if (toast != NULL)
    adw_toast_dismiss(toast);
}

/* Replaces the last toast, since a queue of them would lag behind the game. */
static void show_toast(VdOpenGame *self, const char *text, const char *button,
                       void (*step)(VdOpenGame *))
{
  vd_open_game_dismiss_toast(self);
  g_autoptr(AdwToast) toast = vd_toast_new(text);
  self->toast = g_object_ref(toast);
  self->toast_steps = button != NULL;
  VD_CONNECT(toast, "dismissed", on_toast_dismissed, self);
  adw_toast_set_button_label(toast, button);
  if (step != NULL)
    VD_CONNECT(toast, "button-clicked", step, self);
  g_signal_emit(self, signals[TOAST], 0, toast);
}

/* With one side there is nobody to keep secrets from, and the second has yet to be added. */
static VdActor usual_actor(VdDocument *document)
{
  const VdGame *game = vd_document_get_game(document);
  return game->options->umpire || game->sides->len < 2 ? VD_UMPIRE : VD_NOBODY;
}

static void note_rulings(VdOpenGame *self)
{
  const VdHistory *history = vd_open_game_get_history(self);
  const VdRecord *last = vd_history_next_undo(history);
  self->moved_on = history->base != self->base || last != self->last ||
                   !vd_actor_equal(vd_open_game_actor(self), self->actor);
  vd_game_unref(self->base);
  vd_record_unref(self->last);
  self->base = vd_game_ref(history->base);
  self->last = last != NULL ? vd_value_ref(last) : NULL;
}

gboolean vd_open_game_has_moved_on(VdOpenGame *self)
{
  return self->moved_on;
}

/* Its button would now step through the wrong record. */
static void on_phone_acted(VdOpenGame *self)
{
  if (self->toast_steps && self->moved_on)
    vd_open_game_dismiss_toast(self);
}

static void on_access_changed(VdOpenGame *self)
{
  const VdActor actor = vd_open_game_actor(self);
  const VdActor usual = usual_actor(vd_open_game_get_document(self));
  if (actor.kind <= VD_ACTOR_UMPIRE && actor.kind != usual.kind) {
    vd_access_set_actor(self->access, usual);
    return;
  }
  note_rulings(self);
  if (!vd_actor_equal(actor, self->actor)) {
    self->actor = actor;
    g_clear_handle_id(&self->marking, g_source_remove);
    vd_open_game_dismiss_toast(self);
  }
  g_signal_emit(self, signals[CHANGED], 0);
}

VD_DISPOSE(VdOpenGame, vd_open_game)
{
  g_clear_handle_id(&self->marking, g_source_remove);
  g_clear_object(&self->toast);
  g_clear_object(&self->deliveries);
  g_clear_object(&self->phones);
  g_clear_pointer(&self->base, vd_game_unref);
  g_clear_pointer(&self->last, vd_record_unref);
  g_clear_object(&self->access);
}

static void vd_open_game_class_init(VdOpenGameClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = vd_open_game_dispose;
  signals[CHANGED] = VD_ADD_SIGNAL(klass, "changed");
  signals[RULED] = VD_ADD_SIGNAL(klass, "ruled", G_TYPE_POINTER);
  signals[STEPPED] = VD_ADD_SIGNAL(klass, "stepped", G_TYPE_POINTER, G_TYPE_BOOLEAN);
  signals[TOAST] = VD_ADD_SIGNAL(klass, "toast", ADW_TYPE_TOAST);
}

static void vd_open_game_init(VdOpenGame *self)
{
}

VdOpenGame *vd_open_game_new(VdDocument *document)
{
  VdOpenGame *self = g_object_new(VD_TYPE_OPEN_GAME, NULL);
  self->actor = usual_actor(document);
  self->access = vd_access_new(document, self->actor);
  self->phones = vd_phones_new(self->access);
  self->deliveries = vd_deliveries_new(self->access, self->phones);
  note_rulings(self);
  VD_CONNECT(self->phones, "acted", on_phone_acted, self);
  VD_CONNECT(self->access, "changed", on_access_changed, self);
  return self;
}

VdOpenGame *vd_open_game_hold(VdOpenGame *self, gpointer holder)
{
  g_object_set_data_full(holder, "vd-open-game", g_object_ref(self), g_object_unref);
  return self;
}

VdAccess *vd_open_game_get_access(VdOpenGame *self)
{
  return self->access;
}

VdDocument *vd_open_game_get_document(VdOpenGame *self)
{
  return vd_access_get_document(self->access);
}

VdPhones *vd_open_game_get_phones(VdOpenGame *self)
{
  return self->phones;
}

VdDeliveries *vd_open_game_get_deliveries(VdOpenGame *self)
{
  return self->deliveries;
}

const VdAsker *vd_open_game_get_asker(VdOpenGame *self)
{
  return vd_access_get_asker(self->access);
}

const VdGame *vd_open_game_get_game(VdOpenGame *self)
{
  return vd_access_get_asker(self->access)->game;
}

const VdHistory *vd_open_game_get_history(VdOpenGame *self)
{
  return vd_access_get_history(self->access);
}

VdActor vd_open_game_actor(VdOpenGame *self)
{
  return vd_access_get_actor(self->access);
}

/* If it fails, the news is only shown once more. */
static gboolean mark_news_read(gpointer data)
{
  VdOpenGame *self = data;
  self->marking = 0;
  vd_access_mark_news_read(self->access, NULL);
  return G_SOURCE_REMOVE;
}

void vd_open_game_hand_to(VdOpenGame *self, VdActor actor)
{
  if (self->marking != 0 && g_source_remove(self->marking))
    mark_news_read(self);
  vd_access_set_actor(self->access, actor);
}

gboolean vd_open_game_may(VdOpenGame *self, VdRight right)
{
  return vd_actor_has_right(vd_open_game_actor(self), right);
}

gboolean vd_open_game_may_use(VdOpenGame *self, const char *command, const char *param)
{
  const VdAsker *asker = vd_open_game_get_asker(self);
  const VdCommand *found = vd_command_find(command);
  return asker->may_use(asker->game, asker->actor, found,
                        param != NULL ? vd_param_find(found->params, param) : NULL, NULL);
}

gboolean vd_open_game_can_change_roster(VdOpenGame *self)
{
  return vd_open_game_may_use(self, "edit", NULL);
}

void vd_open_game_mark_news_read(VdOpenGame *self)
{
  if (self->marking == 0)
    self->marking = g_idle_add(mark_news_read, self);
}

/* Takes the record. */
static gboolean announce(VdOpenGame *self, VdRecord *made)
{
  g_autoptr(VdRecord) record = made;
  if (record == NULL || record->events->len == 0)
    return record != NULL;
  /* Its button would now step through the wrong record. */
  if (self->toast_steps)
    vd_open_game_dismiss_toast(self);
  g_signal_emit(self, signals[RULED], 0, record);
  return TRUE;
}

gboolean vd_open_game_run(VdOpenGame *self, VdRequest *request, GError **error)
{
  return announce(self, vd_access_run(self->access, request, error));
}

gboolean vd_open_game_finish_change(VdOpenGame *self, VdChange *change, GError **error)
{
  return announce(self, vd_access_finish_change(self->access, change, error));
}

gboolean vd_open_game_withdraw(VdOpenGame *self, guint index, GError **error)
{
  return announce(self, vd_access_withdraw(self->access, index, error));
}

gboolean vd_open_game_try(VdOpenGame *self, VdRequest *request)
{
  g_autoptr(GError) error = NULL;
  if (vd_open_game_run(self, request, &error))
    return TRUE;
  vd_open_game_toast(self, error->message);
  return FALSE;
}

gboolean vd_open_game_can_undo(VdOpenGame *self)
{
  return vd_access_can_undo(self->access) || vd_access_find_undoable(self->access) != NULL;
}

gboolean vd_open_game_can_redo(VdOpenGame *self)
{
  return vd_access_can_redo(self->access);
}

char *vd_open_game_name_record(VdOpenGame *self, const VdRecord *record)
{
  if (record == NULL || !vd_open_game_may(self, VD_RIGHT_SEE_ALL))
    return NULL;
  return vd_record_title(record, vd_game_scale(vd_open_game_get_game(self)));
}

static char *describe_undo(VdOpenGame *self, const VdRecord *record)
{
  g_autofree char *title = vd_open_game_name_record(self, record);
  g_autofree char *undone =
      title != NULL ? g_strdup_printf(_("Undone: %s"), title) : g_strdup(_("Undone"));
  if (!vd_record_was_told(record))
    return g_steal_pointer(&undone);
  return g_strjoin("\n", undone, _("Players may have heard this already. Tell them it is void."),
                   NULL);
}

void vd_open_game_undo(VdOpenGame *self)
{
  if (!vd_access_can_undo(self->access) && vd_open_game_can_undo(self)) {
    show_toast(self, _("A ruling can be undone only if all sides agree."), _("_Ask All Sides…"),
               NULL);
    adw_toast_set_action_name(self->toast, "win.undo-together");
    return;
  }
  g_autoptr(GError) error = NULL;
  g_autoptr(VdRecord) record = vd_access_undo(self->access, &error);
  if (record == NULL) {
    vd_open_game_toast(self, error->message);
    return;
  }
  g_autofree char *text = describe_undo(self, record);
  show_toast(self, text, _("_Redo"), vd_open_game_redo);
  g_signal_emit(self, signals[STEPPED], 0, record, TRUE);
}

void vd_open_game_redo(VdOpenGame *self)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(VdRecord) record = vd_access_redo(self->access, &error);
  if (record == NULL) {
    vd_open_game_toast(self, error->message);
    return;
  }
  g_autofree char *title = vd_open_game_name_record(self, record);
  g_autofree char *text =
      title != NULL ? g_strdup_printf(_("Redone: %s"), title) : g_strdup(_("Redone"));
  show_toast(self, text, _("_Undo"), vd_open_game_undo);
  g_signal_emit(self, signals[STEPPED], 0, record, FALSE);
}

void vd_open_game_toast(VdOpenGame *self, const char *text)
{
  show_toast(self, text, NULL, NULL);
}

void vd_open_game_offer_undo(VdOpenGame *self)
{
  if (!vd_access_can_undo(self->access))
    return;
  g_autofree char *title =
      vd_open_game_name_record(self, vd_history_next_undo(vd_open_game_get_history(self)));
  show_toast(self, title != NULL ? title : _("Done"), _("_Undo"), vd_open_game_undo);
}
