#pragma once

#include "access/vd-permissions.h"
#include "document/vd-document.h"

/*
 * The one door to a document: whoever acts through it is a named actor, and gets only what the
 * permission table allows. It emits "changed" after the game or the actor has changed.
 * See also vd-news.h and vd-agreement.h.
 */
#define VD_TYPE_ACCESS (vd_access_get_type())
G_DECLARE_FINAL_TYPE(VdAccess, vd_access, VD, ACCESS, GObject)

VdAccess *vd_access_new(VdDocument *document, VdActor actor);
VdDocument *vd_access_get_document(VdAccess *self);
/* The truth. It is good only until the next change. */
const VdHistory *vd_access_get_history(VdAccess *self);

VdActor vd_access_get_actor(VdAccess *self);
/* The caller vouches for the actor. A side proves itself with vd_access_take(). */
void vd_access_set_actor(VdAccess *self, VdActor actor);

/* The actor, with the game as they know it. It is good only until the next change. */
const VdAsker *vd_access_get_asker(VdAccess *self);

/* Each returns a new reference to the record that it did, undid or did again. */
VdRecord *vd_access_run(VdAccess *self, VdRequest *request, GError **error);
/* For a request that vd_access_admit() has passed, and that was worked out in a thread. */
VdRecord *vd_access_finish_change(VdAccess *self, VdChange *change, GError **error);
VdRecord *vd_access_undo(VdAccess *self, GError **error);
VdRecord *vd_access_redo(VdAccess *self, GError **error);
/* It takes VD_RIGHT_UNDO_ALL. The index is among the records in effect. */
VdRecord *vd_access_withdraw(VdAccess *self, guint index, GError **error);

/* Without VD_RIGHT_UNDO_ALL, only what this actor did, and nothing that told anyone anything. */
gboolean vd_access_can_undo(VdAccess *self);
gboolean vd_access_can_redo(VdAccess *self);
/* Whether the record at that index, among those in effect, was made since this actor took over. */
gboolean vd_access_is_own_record(VdAccess *self, guint index);
/* Somebody else has acted on the document, so nothing done until now is this actor's to undo. */
void vd_access_disown_records(VdAccess *self);
