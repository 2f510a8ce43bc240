#include "access/vd-access.h"

#include "base/vd-error.h"
#include "game/history/vd-ruling.h"

#include <glib/gi18n.h>

struct _VdAccess {
  GObject parent_instance;

  VdDocument *document;
  VdActor actor;
  VdAsker asker; /* Made when it is asked for. */
  VdGame *truth; /* What the asker was made from. */
  /* How many records were in effect, and how many undone, when the actor took over. */
  guint others_done;
  guint others_undone;
};

G_DEFINE_FINAL_TYPE(VdAccess, vd_access, G_TYPE_OBJECT)

static guint changed_signal;

static void emit_changed(VdAccess *self)
{
  g_signal_emit(self, changed_signal, 0);
}

static void drop_asker(VdAccess *self)
{
  vd_asker_clear(&self->asker);
  g_clear_pointer(&self->truth, vd_game_unref);
}

static void vd_access_finalize(GObject *object)
{
  drop_asker(VD_ACCESS(object));
  g_object_unref(VD_ACCESS(object)->document);
  G_OBJECT_CLASS(vd_access_parent_class)->finalize(object);
}

static void vd_access_class_init(VdAccessClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = vd_access_finalize;
  changed_signal = g_signal_new("changed", VD_TYPE_ACCESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void vd_access_init(VdAccess *self)
{
}

const VdHistory *vd_access_get_history(VdAccess *self)
{
  return vd_document_get_history(self->document);
}

VdAccess *vd_access_new(VdDocument *document, VdActor actor)
{
  VdAccess *self = g_object_new(VD_TYPE_ACCESS, NULL);
  self->document = g_object_ref(document);
  vd_access_set_actor(self, actor);
  g_signal_connect_object(document, "changed", G_CALLBACK(emit_changed), self, G_CONNECT_SWAPPED);
  return self;
}

VdDocument *vd_access_get_document(VdAccess *self)
{
  return self->document;
}

VdActor vd_access_get_actor(VdAccess *self)
{
  return self->actor;
}

void vd_access_disown_records(VdAccess *self)
{
  self->others_done = vd_access_get_history(self)->done->len;
  self->others_undone = vd_access_get_history(self)->undone->len;
}

void vd_access_set_actor(VdAccess *self, VdActor actor)
{
  if (vd_actor_equal(self->actor, actor))
    return;
  self->actor = actor;
  vd_access_disown_records(self);
  drop_asker(self);
  emit_changed(self);
}

const VdAsker *vd_access_get_asker(VdAccess *self)
{
  const VdGame *game = vd_access_get_history(self)->game;
  if (self->truth != game) {
    drop_asker(self);
    self->truth = vd_game_ref(game);
    self->asker = vd_access_asker(game, self->actor);
  }
  return &self->asker;
}

static VdRecord *note_action(VdAccess *self, gboolean was_frozen, VdRecord *record)
{
  if (record == NULL || record->type != VD_RECORD_ACTION || record->events->len == 0)
    return record;
  self->others_undone = 0;
  /* Beginning play folds all earlier records into the setup. */
  if (!was_frozen && vd_access_get_history(self)->frozen)
    self->others_done = 0;
  return record;
}

VdRecord *vd_access_run(VdAccess *self, VdRequest *request, GError **error)
{
  if (!vd_access_admit(vd_access_get_history(self)->game, self->actor, request, error))
    return NULL;
  const gboolean was_frozen = vd_access_get_history(self)->frozen;
  return note_action(self, was_frozen, vd_document_run(self->document, request, error));
}

VdRecord *vd_access_finish_change(VdAccess *self, VdChange *change, GError **error)
{
  const gboolean was_frozen = vd_access_get_history(self)->frozen;
  return note_action(self, was_frozen, vd_document_finish_change(self->document, change, error));
}

gboolean vd_access_is_own_record(VdAccess *self, guint index)
{
  return self->actor.kind != VD_ACTOR_NOBODY && index >= self->others_done;
}

gboolean vd_access_can_undo(VdAccess *self)
{
  const VdRecord *record = vd_history_next_undo(vd_access_get_history(self));
  if (record == NULL || vd_actor_has_right(self->actor, VD_RIGHT_UNDO_ALL))
    return record != NULL;
  /* Otherwise a side could learn something from a ruling, and then undo it. */
  return vd_access_is_own_record(self, vd_access_get_history(self)->done->len - 1) &&
         !vd_record_was_told(record);
}

gboolean vd_access_can_redo(VdAccess *self)
{
  const guint undone = vd_access_get_history(self)->undone->len;
  if (vd_actor_has_right(self->actor, VD_RIGHT_UNDO_ALL))
    return undone > 0;
  return self->actor.kind != VD_ACTOR_NOBODY && undone > self->others_undone;
}

VdRecord *vd_access_undo(VdAccess *self, GError **error)
{
  if (vd_access_can_undo(self))
    return vd_document_undo(self->document, error);
  vd_refuse(error, _("There is nothing to undo."));
  return NULL;
}

VdRecord *vd_access_redo(VdAccess *self, GError **error)
{
  if (vd_access_can_redo(self))
    return vd_document_redo(self->document, error);
  vd_refuse(error, _("There is nothing to redo."));
  return NULL;
}

VdRecord *vd_access_withdraw(VdAccess *self, guint index, GError **error)
{
  if (vd_actor_has_right(self->actor, VD_RIGHT_UNDO_ALL))
    return vd_document_withdraw(self->document, index, error);
  vd_refuse(error, _("Only an umpire can do that."));
  return NULL;
}
