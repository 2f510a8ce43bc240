#pragma once

#include "access/vd-access.h"

/* Without an umpire: how a side takes the laptop, and what the sides can do only together. */

/* Makes the side the actor, if the words are its passphrase or it has none. */
gboolean vd_access_take(VdAccess *access, int side, const char *words, GError **error);
/* Of the side that is the actor. Empty words leave it with none. */
gboolean vd_access_set_passphrase(VdAccess *access, const char *words, GError **error);

typedef enum {
  VD_MOTION_END_GAME, /* The game gets an umpire, who becomes the actor. */
  VD_MOTION_SETTINGS, /* All sides together become the actor. */
  VD_MOTION_UNDO,     /* See vd_access_find_undoable(). All are told. */
} VdMotion;

/* Begin one as {motion}. The sides agree in their order. */
typedef struct {
  VdMotion motion;
  guint agreed; /* How many have. */
} VdAgreement;

/* The side whose turn it is to agree; NULL once all have. Borrowed. */
const VdSide *vd_agreement_next_side(const VdAgreement *agreement, VdAccess *access);
/* That side agrees, with its passphrase. When the last has, the motion is carried out. */
gboolean vd_agreement_add(VdAgreement *agreement, VdAccess *access, const char *words,
                          GError **error);

/*
 * The ruling that the sides can agree to undo, or NULL: the last that the actor entered or that
 * announced anything, so that it shows nothing of what another side has done in private. Later
 * rulings are undone with it.
 */
const VdRecord *vd_access_find_undoable(VdAccess *access);
/* A new string: what that ruling announced to everyone. It is empty if it announced nothing. */
char *vd_access_quote_undoable(VdAccess *access);

/* The same three, for sides that act at once, each on a phone. `own` is the asker's last ruling. */
const VdRecord *vd_access_find_undoable_since(VdAccess *access, const VdRecord *own);
char *vd_access_quote(VdAccess *access, const VdRecord *record);
/* The caller vouches that all sides agree. The actor is then nobody. */
gboolean vd_access_undo_together(VdAccess *access, const VdRecord *target, GError **error);

/*
 * Without VD_RIGHT_COPY_FILE, only a draft, which leaves no copy, or a game that cannot be saved
 * where it is. That does leave one, so everyone is told.
 */
gboolean vd_access_can_save_as(VdAccess *access);
gboolean vd_access_save_as(VdAccess *access, const char *path, GError **error);
