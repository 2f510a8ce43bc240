#pragma once

#include "base/vd-dice.h"
#include "base/vd-error.h"
#include "base/vd-limits.h"
#include "base/vd-text.h"
#include "commands/handlers/vd-handlers.h"
#include "game/model/vd-lookup.h"

/*
 * A command being decided. Each event is applied at once to a scratch game, so that the next step
 * sees it. A piece fetched before an event stays readable, but may be out of date.
 */
struct VdAct {
  const VdRequest *request;
  int actor;
  VdGame *game;
  VdRecord *record;
  GPtrArray *strings; /* Live as long as the act. */
  guint paragraph;    /* The first event that a saying may be added to. */
  int scouting;       /* The report being told. */
  GError *failure;    /* From the first event that did not fit; it refuses the command. */
};

#define VD_EVERYONE ((VdWho){0, 0})

/* Deciding. Everything given is copied. */

#define VD_FACT(what, ...) (&(const VdEvent){.type = VD_EVENT_##what, __VA_ARGS__})
void vd_act_emit(VdAct *act, const VdEvent *event);

void vd_act_title(VdAct *act, const VdPhrase *phrase);
void vd_act_say(VdAct *act, VdWho who, const VdPhrase *phrase);
/* What is said next starts a new paragraph. */
void vd_act_break(VdAct *act);
/* These three are for the umpire alone. The piece, for the log's filter, may be NULL. */
void vd_act_note(VdAct *act, const VdPiece *piece, const VdPhrase *phrase);
void vd_act_warn(VdAct *act, int side, const VdPhrase *phrase);
void vd_act_override(VdAct *act, const VdPiece *piece, const VdPhrase *phrase);
void vd_act_note_row(VdAct *act, VdTableId table, int modified_roll);

/* The request's own die if it has one, or else the seed's. Returns 0 on a bad die. */
int vd_act_roll(VdAct *act, VdPurpose purpose, int subject, GError **error);
/* A stream for the small choices that no rule rolls a die for. */
VdDice vd_act_dice(const VdAct *act, const char *purpose, int subject, int occurrence);

/* Takes the string, and returns it for as long as the act lasts. */
const char *vd_act_keep(VdAct *act, char *string);
const char *vd_act_public(VdAct *act, const VdPiece *piece);
const char *vd_act_secret(VdAct *act, const VdPiece *piece);
const VdPiece *vd_act_fresh(const VdAct *act, const VdPiece *piece);
VdWho vd_piece_owner(const VdPiece *piece);

/* Reading the request. A parameter that was left out leaves *out as it is. */

gboolean vd_act_has(const VdAct *act, const char *name);
gboolean vd_act_flag(const VdAct *act, const char *name);
gboolean vd_act_int(const VdAct *act, const char *name, int min, int max, int *out, GError **error);
gboolean vd_act_term(const VdAct *act, const char *name, const VdTerm *terms, int *out,
                     GError **error);
gboolean vd_act_distance(const VdAct *act, const char *name, VdDistance *out, GError **error);
/* Cleaned, on one line or on several; NULL if it is empty. */
gboolean vd_act_line(VdAct *act, const char *name, const char **out, GError **error);
gboolean vd_act_text(VdAct *act, const char *name, const char **out, GError **error);
/* Sets every field of the value that the request has a parameter of the same name for. */
gboolean vd_act_fields(const VdAct *act, gpointer value, GError **error);

typedef enum {
  VD_NEED_OWN = 1 << 0,     /* The actor's, if there is one. */
  VD_NEED_PRESENT = 1 << 1, /* Arrived, and not removed. */
  VD_NEED_CARD = 1 << 2,
  VD_NEED_MARKER = 1 << 3,
  VD_NEED_ELEMENT = 1 << 4,
} VdNeeds;

const VdPiece *vd_act_find_piece(VdAct *act, const char *text, VdNeeds needs, GError **error);
const VdPiece *vd_act_piece(VdAct *act, const char *name, VdNeeds needs, GError **error);
/* The actor's own, if there is one. */
const VdSide *vd_act_side(const VdAct *act, const char *name, GError **error);
gboolean vd_act_may_change(const VdAct *act, int side, GError **error);
gboolean vd_act_may_change_roster(const VdAct *act, GError **error);
