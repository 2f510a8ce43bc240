#pragma once

#include "base/vd-dice.h"
#include "base/vd-error.h"
#include "base/vd-limits.h"
#include "base/vd-text.h"
#include "commands/vd-command.h"
#include "game/model/vd-lookup.h"

/*
 * A command being decided. Each event is applied at once to a scratch game, so that the next step
 * sees it. A piece fetched before an event stays readable, but may be out of date.
 */
struct VdAct {
  const VdRequest *request;
  guint part; /* Of the request: the one that is being read. */
  VdGame *game;
  VdRecord *record;
  GPtrArray *strings; /* Live as long as the act. */
  guint paragraph;    /* The first event that a saying may be added to. */
  int scouting;       /* The report being told. */
  GError *failure;    /* From the first event that did not fit; it refuses the command. */
};

/* Deciding. Everything given is copied. */

#define VD_FACT(what, ...) (&(const VdEvent){.type = VD_EVENT_##what, __VA_ARGS__})
void vd_act_emit(VdAct *act, const VdEvent *event);

void vd_act_title(VdAct *act, const VdPhrase *phrase);
void vd_act_say(VdAct *act, VdWho who, const VdPhrase *phrase);
/* G10: if aloud, it is for that listener, but those who overhear it learn nothing. */
void vd_act_tell(VdAct *act, VdWho who, gboolean aloud, const VdPhrase *phrase);
/*
 * One sentence for many pieces. The phrase has {pieces}, and gets its name, numbers and n here. If
 * this ruling has just said the same of another of that side's pieces, this one joins that list.
 */
void vd_act_say_of(VdAct *act, VdWho who, gboolean aloud, const VdPiece *piece,
                   const VdPhrase *phrase);
/* What is said next starts a new paragraph. */
void vd_act_break(VdAct *act);
/* These three are for the umpire alone. The piece, for the log's filter, may be NULL. */
void vd_act_note(VdAct *act, const VdPiece *piece, const VdPhrase *phrase);
void vd_act_warn(VdAct *act, int side, const VdPhrase *phrase);
void vd_act_override(VdAct *act, const VdPiece *piece, const VdPhrase *phrase);
void vd_act_note_row(VdAct *act, VdTableId table, int modified_roll);
void vd_act_note_range(VdAct *act, const VdRow *row, int modified_roll);
/* Of a list of VdModifier. Returns their sum. */
int vd_act_note_one_offs(VdAct *act, const GPtrArray *modifiers);

/* The request's own die if it has one, or else the seed's. */
int vd_act_roll(VdAct *act, VdPurpose purpose, int subject);
/* The same for any dice. Returns their sum, which is *typed unless that is NULL. */
int vd_act_roll_dice(VdAct *act, VdPurpose purpose, int subject, const VdFormula *formula,
                     const int *typed);
/* A stream for the small choices that no rule rolls a die for. */
VdDice vd_act_dice(const VdAct *act, const char *purpose, int subject, int occurrence);

/* Takes the string, and returns it for as long as the act lasts. */
const char *vd_act_keep(VdAct *act, char *string);
const char *vd_act_public(VdAct *act, const VdPiece *piece);
const char *vd_act_secret(VdAct *act, const VdPiece *piece);
const VdPiece *vd_act_fresh(const VdAct *act, const VdPiece *piece);

/*
 * Reading the request. Its types, ranges, kinds of piece and required parameters have been checked.
 * What was left out is NULL, FALSE, everyone, or the fallback.
 */

/* For `do ... while`: goes on to the next part, or back to the first and returns FALSE. */
gboolean vd_act_next_part(VdAct *act);

/* The part that is being read; and a new list of a part's one-off modifiers, as VdModifier. */
const GPtrArray *vd_act_part(const VdAct *act);
GPtrArray *vd_part_list_one_offs(const GPtrArray *part);

const VdArgument *vd_act_get(const VdAct *act, const char *name);
const VdArgument *vd_act_get_nth(const VdAct *act, const char *name, guint index);
gboolean vd_act_has(const VdAct *act, const char *name);
gboolean vd_act_flag(const VdAct *act, const char *name);
int vd_act_int(const VdAct *act, const char *name, int fallback);
const char *vd_act_text(const VdAct *act, const char *name);
const VdDistance *vd_act_distance(const VdAct *act, const char *name);
const VdPiece *vd_act_piece(const VdAct *act, const char *name);
const VdSide *vd_act_side(const VdAct *act, const char *name);
VdWho vd_act_who(const VdAct *act, const char *name);
/* Sets every field of the value that the request has a string or a switch of the same name for. */
gboolean vd_act_fields(const VdAct *act, gpointer value, GError **error);
