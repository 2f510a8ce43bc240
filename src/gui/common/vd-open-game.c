#include "gui/common/vd-open-game.h"

#include "access/vd-permissions.h"
#include "game/history/vd-ruling.h"
#include "game/knowledge/vd-project.h"
#include "gui/common/vd-widgets.h"

#include <glib/gi18n.h>

struct _VdOpenGame {
  GObject parent_instance;

  VdDocument *document;
  int actor;
  GHashTable *heard; /* By side: how many records were in effect when it last read its news. */
  VdAsker asker;     /* Made when it is asked for, and dropped at each change. */
  /* How far the actor may step: what others did before is not theirs to take back. */
  guint undo_floor;
  guint redo_floor;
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
  self->toast_steps = step != NULL;
  g_signal_connect_object(toast, "dismissed", G_CALLBACK(on_toast_dismissed), self,
                          G_CONNECT_SWAPPED);
  if (step != NULL) {
    adw_toast_set_button_label(toast, button);
    g_signal_connect_object(toast, "button-clicked", G_CALLBACK(step), self, G_CONNECT_SWAPPED);
  }
  g_signal_emit(self, signals[TOAST], 0, toast);
}

static void on_document_changed(VdOpenGame *self)
{
  vd_asker_clear(&self->asker);
  g_signal_emit(self, signals[CHANGED], 0);
}

static void vd_open_game_dispose(GObject *object)
{
  VdOpenGame *self = VD_OPEN_GAME(object);
  g_clear_object(&self->toast);
  g_clear_object(&self->document);
  g_clear_pointer(&self->heard, g_hash_table_unref);
  vd_asker_clear(&self->asker);
  G_OBJECT_CLASS(vd_open_game_parent_class)->dispose(object);
}

static void vd_open_game_class_init(VdOpenGameClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = vd_open_game_dispose;
  signals[CHANGED] = g_signal_new("changed", VD_TYPE_OPEN_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  signals[RULED] = g_signal_new("ruled", VD_TYPE_OPEN_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[STEPPED] = g_signal_new("stepped", VD_TYPE_OPEN_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
  signals[TOAST] = g_signal_new("toast", VD_TYPE_OPEN_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, ADW_TYPE_TOAST);
}

static void vd_open_game_init(VdOpenGame *self)
{
  self->heard = g_hash_table_new(NULL, NULL);
}

VdOpenGame *vd_open_game_new(VdDocument *document)
{
  VdOpenGame *self = g_object_new(VD_TYPE_OPEN_GAME, NULL);
  self->document = g_object_ref(document);
  g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                          G_CONNECT_SWAPPED);
  return self;
}

VdDocument *vd_open_game_get_document(VdOpenGame *self)
{
  return self->document;
}

const VdGame *vd_open_game_get_game(VdOpenGame *self)
{
  return vd_document_get_game(self->document);
}

const VdHistory *vd_open_game_get_history(VdOpenGame *self)
{
  return vd_document_get_history(self->document);
}

int vd_open_game_get_actor(VdOpenGame *self)
{
  return self->actor;
}

void vd_open_game_set_actor(VdOpenGame *self, int side)
{
  if (self->actor == side)
    return;
  const VdHistory *history = vd_open_game_get_history(self);
  self->actor = side;
  self->undo_floor = history->done->len;
  self->redo_floor = history->undone->len;
  vd_open_game_dismiss_toast(self);
  on_document_changed(self);
}

const VdAsker *vd_open_game_get_asker(VdOpenGame *self)
{
  if (self->asker.game == NULL)
    self->asker = vd_access_asker(vd_open_game_get_game(self),
                                  self->actor != 0 ? vd_actor_of((VdWho){self->actor}) : VD_UMPIRE);
  return &self->asker;
}

gboolean vd_open_game_may(VdOpenGame *self, VdRight right)
{
  return vd_actor_has_right(vd_open_game_get_asker(self)->actor, right);
}

GPtrArray *vd_open_game_list_news(VdOpenGame *self)
{
  const GPtrArray *done = vd_open_game_get_history(self)->done;
  g_autoptr(GPtrArray) records = g_ptr_array_new();
  for (guint i = GPOINTER_TO_UINT(g_hash_table_lookup(self->heard, GINT_TO_POINTER(self->actor)));
       i < done->len; i++)
    g_ptr_array_add(records, done->pdata[i]);
  g_autoptr(VdView) view =
      vd_game_project(vd_open_game_get_game(self), records, (VdWho){self->actor});
  return g_ptr_array_ref(view->reports);
}

void vd_open_game_mark_news_read(VdOpenGame *self)
{
  const VdHistory *history = vd_open_game_get_history(self);
  g_hash_table_insert(self->heard, GINT_TO_POINTER(self->actor),
                      GUINT_TO_POINTER(history->frozen ? history->done->len : 0));
}

gboolean vd_open_game_can_change_roster(VdOpenGame *self)
{
  return self->actor == 0 || !vd_open_game_get_game(self)->playing;
}

static gboolean announce(VdOpenGame *self, VdRecord *record, gboolean was_frozen)
{
  if (record == NULL)
    return FALSE;
  if (record->events->len == 0)
    return TRUE;

  self->redo_floor = 0;
  /* Beginning play folds all earlier records into the setup. */
  if (!was_frozen && vd_open_game_get_history(self)->frozen)
    self->undo_floor = MIN(self->undo_floor, vd_open_game_get_history(self)->done->len - 1);
  /* Its button would now step through the wrong record. */
  if (self->toast_steps)
    vd_open_game_dismiss_toast(self);
  g_signal_emit(self, signals[RULED], 0, record);
  return TRUE;
}

gboolean vd_open_game_run(VdOpenGame *self, VdRequest *request, GError **error)
{
  if (!vd_access_admit(vd_open_game_get_game(self), vd_open_game_get_asker(self)->actor, request,
                       error))
    return FALSE;
  const gboolean was_frozen = vd_open_game_get_history(self)->frozen;
  g_autoptr(VdRecord) record = vd_document_run(self->document, request, error);
  return announce(self, record, was_frozen);
}

gboolean vd_open_game_finish_change(VdOpenGame *self, VdChange *change, GError **error)
{
  const gboolean was_frozen = vd_open_game_get_history(self)->frozen;
  g_autoptr(VdRecord) record = vd_document_finish_change(self->document, change, error);
  return announce(self, record, was_frozen);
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
  const VdHistory *history = vd_open_game_get_history(self);
  const VdRecord *record = vd_history_next_undo(history);
  if (record == NULL || self->actor == 0)
    return record != NULL;
  /* Else a side could look, and then take the look back. */
  return history->done->len > self->undo_floor && !vd_record_was_told(record);
}

gboolean vd_open_game_can_redo(VdOpenGame *self)
{
  const VdHistory *history = vd_open_game_get_history(self);
  return vd_history_next_redo(history) != NULL &&
         (self->actor == 0 || history->undone->len > self->redo_floor);
}

char *vd_open_game_name_record(VdOpenGame *self, const VdRecord *record)
{
  if (record == NULL || self->actor != 0)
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
  if (!vd_open_game_can_undo(self)) {
    vd_open_game_toast(self, _("There is nothing to undo."));
    return;
  }
  g_autoptr(GError) error = NULL;
  g_autoptr(VdRecord) record = vd_document_undo(self->document, &error);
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
  if (!vd_open_game_can_redo(self)) {
    vd_open_game_toast(self, _("There is nothing to redo."));
    return;
  }
  g_autoptr(GError) error = NULL;
  g_autoptr(VdRecord) record = vd_document_redo(self->document, &error);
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
  if (!vd_open_game_can_undo(self))
    return;
  g_autofree char *title =
      vd_open_game_name_record(self, vd_history_next_undo(vd_open_game_get_history(self)));
  show_toast(self, title != NULL ? title : _("Done"), _("_Undo"), vd_open_game_undo);
}
