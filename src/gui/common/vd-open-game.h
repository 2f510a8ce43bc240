#pragma once

#include "access/vd-permissions.h"
#include "document/vd-document.h"
#include "view/vd-view.h"

#include <adwaita.h>

/*
 * An open document, as the parts of one window share it. Signals:
 *   "changed" ()                       the game or the actor has changed
 *   "ruled" (const VdRecord *record)   a command has run through this open game, and is saved
 *   "stepped" (const VdRecord *record, gboolean undone)   an undo or a redo
 *   "toast" (AdwToast *toast)          the window should show this
 */
#define VD_TYPE_OPEN_GAME (vd_open_game_get_type())
G_DECLARE_FINAL_TYPE(VdOpenGame, vd_open_game, VD, OPEN_GAME, GObject)

VdOpenGame *vd_open_game_new(VdDocument *document);

/* Borrowed. The game and the history are good only until the next change. */
VdDocument *vd_open_game_get_document(VdOpenGame *self);
const VdGame *vd_open_game_get_game(VdOpenGame *self);
const VdHistory *vd_open_game_get_history(VdOpenGame *self);

/*
 * In play without an umpire, the side that holds the laptop; 0 for the umpire. While it is not 0,
 * a page shows only that side's view: no other side's truth, no dice, no working and no titles
 * of records. Requests run in that side's name.
 */
int vd_open_game_get_actor(VdOpenGame *self);
void vd_open_game_set_actor(VdOpenGame *self, int side);

/* The actor, with the game as they know it. It is good only until the next change. */
const VdAsker *vd_open_game_get_asker(VdOpenGame *self);

gboolean vd_open_game_may(VdOpenGame *self, VdRight right);

/* A new list of VdReport: what the actor has been told, and has not yet read. */
GPtrArray *vd_open_game_list_news(VdOpenGame *self);
void vd_open_game_mark_news_read(VdOpenGame *self);

/* Without an umpire, a side cannot once play has begun. */
gboolean vd_open_game_can_change_roster(VdOpenGame *self);

/* Runs the request as the actor. The caller shows the error, beside the input that caused it. */
gboolean vd_open_game_run(VdOpenGame *self, VdRequest *request, GError **error);
/* The same, with any error shown as a toast. */
gboolean vd_open_game_try(VdOpenGame *self, VdRequest *request);
/* For a request that was worked out in a thread, and already named its actor. */
gboolean vd_open_game_finish_change(VdOpenGame *self, VdChange *change, GError **error);

/* A side that holds the laptop can undo only its own doings, and none that told it anything. */
gboolean vd_open_game_can_undo(VdOpenGame *self);
gboolean vd_open_game_can_redo(VdOpenGame *self);
/* Each says in a toast what it has done. */
void vd_open_game_undo(VdOpenGame *self);
void vd_open_game_redo(VdOpenGame *self);

/* A new string; NULL if there is no record, or if the actor may not read its title. */
char *vd_open_game_name_record(VdOpenGame *self, const VdRecord *record);

/* Plain text, never markup. */
void vd_open_game_toast(VdOpenGame *self, const char *text);
/* A toast that names what was last done, with an Undo button. It goes at the next change. */
void vd_open_game_offer_undo(VdOpenGame *self);
void vd_open_game_dismiss_toast(VdOpenGame *self);
