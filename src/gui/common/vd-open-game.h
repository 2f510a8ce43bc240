#pragma once

#include "access/vd-news.h"
#include "gui/common/vd-deliveries.h"

#include <adwaita.h>

/*
 * The access to an open document, as the parts of one window share it, with its toasts. The actor
 * is the umpire or, in a game without one, nobody until a side takes the laptop. Signals:
 *   "changed" ()                       the game or the actor has changed
 *   "ruled" (const VdRecord *record)   a command has run through this open game, and is saved
 *   "stepped" (const VdRecord *record, gboolean undone)   an undo or a redo
 *   "toast" (AdwToast *toast)          the window should show this
 */
#define VD_TYPE_OPEN_GAME (vd_open_game_get_type())
G_DECLARE_FINAL_TYPE(VdOpenGame, vd_open_game, VD, OPEN_GAME, GObject)

VdOpenGame *vd_open_game_new(VdDocument *document);
/* Returns it, and keeps it alive until the holder is finalized or holds another. */
VdOpenGame *vd_open_game_hold(VdOpenGame *self, gpointer holder);

/* Borrowed. All but the first four are good only until the next change. */
VdAccess *vd_open_game_get_access(VdOpenGame *self);
VdDocument *vd_open_game_get_document(VdOpenGame *self);
VdPhones *vd_open_game_get_phones(VdOpenGame *self);
VdDeliveries *vd_open_game_get_deliveries(VdOpenGame *self);
const VdAsker *vd_open_game_get_asker(VdOpenGame *self);
/* As the actor knows it. */
const VdGame *vd_open_game_get_game(VdOpenGame *self);
/* The truth. Whoever shows any of it asks for the right first, or shows only the actor's part. */
const VdHistory *vd_open_game_get_history(VdOpenGame *self);

/*
 * During "changed": whether the rulings in effect, or the actor, are what has changed. If not, a
 * phone has only written or read something, and whatever the umpire is in the midst of must go on.
 */
gboolean vd_open_game_has_moved_on(VdOpenGame *self);

/* To tell when it has changed, and whom to address. Rights are asked for below. */
VdActor vd_open_game_actor(VdOpenGame *self);
void vd_open_game_hand_to(VdOpenGame *self, VdActor actor);

gboolean vd_open_game_may(VdOpenGame *self, VdRight right);
/* Whether the actor may now use the command, and that parameter of it, which may be NULL. */
gboolean vd_open_game_may_use(VdOpenGame *self, const char *command, const char *param);
gboolean vd_open_game_can_change_roster(VdOpenGame *self);

/* It is saved when the window is next idle, so this may be called in the midst of a change. */
void vd_open_game_mark_news_read(VdOpenGame *self);

/* Runs the request as the actor. The caller shows the error, beside the input that caused it. */
gboolean vd_open_game_run(VdOpenGame *self, VdRequest *request, GError **error);
/* The same, with any error shown as a toast. */
gboolean vd_open_game_try(VdOpenGame *self, VdRequest *request);
/* For a request that was worked out in a thread, and already named its actor. */
gboolean vd_open_game_finish_change(VdOpenGame *self, VdChange *change, GError **error);

/* Also if it takes all sides' agreement, which undoing then offers to ask for. */
gboolean vd_open_game_can_undo(VdOpenGame *self);
gboolean vd_open_game_can_redo(VdOpenGame *self);
/* Each says in a toast what it has done. */
void vd_open_game_undo(VdOpenGame *self);
void vd_open_game_redo(VdOpenGame *self);
/* Of the ruling at that index among those in effect. The caller shows the error. */
gboolean vd_open_game_withdraw(VdOpenGame *self, guint index, GError **error);

/* A new string; NULL if there is no record, or if the actor may not read its title. */
char *vd_open_game_name_record(VdOpenGame *self, const VdRecord *record);

/* Plain text, never markup. */
void vd_open_game_toast(VdOpenGame *self, const char *text);
/* A toast that names what was last done, with an Undo button. It goes at the next change. */
void vd_open_game_offer_undo(VdOpenGame *self);
void vd_open_game_dismiss_toast(VdOpenGame *self);
