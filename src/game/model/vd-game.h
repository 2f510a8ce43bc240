#pragma once

#include "game/model/vd-event.h"

/* The truth: the umpire's secret. Its stored fields are the file's <setup>. */
typedef struct {
  char *seed;
  char *tag_seed; /* Or NULL. Shuffled the tags of a set of 40 that an earlier game printed. */
  int last_piece; /* Ids are never used twice. */
  VdOptions *options;
  GPtrArray *tables;     /* VdTable, indexed by VdTableId */
  GPtrArray *own_tables; /* VdOwnTable */
  GPtrArray *sides;      /* VdSide */
  GPtrArray *pieces;     /* VdPiece, by rising id */
  VdMap *map;            /* Or NULL, like its picture. */
  VdMapImage *map_image;
  GPtrArray *commanders; /* VdCommander */

  gboolean masked; /* It is not the truth: see vd_game_as_known_to(). */

  /* These come from the history. */
  gboolean playing;
  char *seal;
  int turn;
  int round;      /* Counts on from turn to turn; the first is 1. */
  int round_done; /* The sides that have had this round: see vd_game_side_bit(). */
  gboolean orders_done;
  int mover;             /* The side whose marker moves next; 0 for the first side. */
  gboolean figures_seen; /* The markers no longer alternate. */
  int last_courier;
  int last_scouting;
  GPtrArray *couriers;   /* VdCourier, still riding, by rising id */
  GPtrArray *scoutings;  /* VdScouting, not yet told */
  GPtrArray *passages;   /* VdPassage */
  GPtrArray *areas;      /* VdPassage: names that a piece has left or scouted, the latest last */
  GPtrArray *rolls;      /* VdEvent: this turn's */
  GPtrArray *dispatches; /* VdDispatch: all that were ever written, by rising id */
  GPtrArray *orders;     /* VdDispatch: all that were ever handed in */
  GPtrArray *taken;      /* VdEvent: one for each dispatch that a courier has taken */

  /* What play has left on the map, oldest first. */
  GPtrArray *lines;  /* VdLine */
  GPtrArray *seen;   /* VdSeen */
  GPtrArray *pins;   /* VdPin */
  GPtrArray *photos; /* VdMapImage */
  GPtrArray *plots;  /* VdPlot: all that were ever written in play */
} VdGame;
VD_DECLARE_VALUE(VdGame, vd_game)

/* With the standard options and tables, and no sides. A NULL seed draws a new one. */
VdGame *vd_game_new_standard(const char *seed);

/*
 * Makes a game whose stored fields have just been read ready to use: it orders the pieces, fills
 * in missing options and tables, and refuses ids, names and numbers that clash or lead nowhere.
 * On failure *culprit is the value at fault, so that a reader can name its line.
 */
gboolean vd_game_complete(VdGame *game, gconstpointer *culprit, GError **error);

/* A cheap copy: it shares the pieces, and applying an event never changes a shared one. */
VdGame *vd_game_branch(const VdGame *game);

/* Records a fact, and applies no rule. It fails only on an event that does not fit this game. */
gboolean vd_game_apply(VdGame *game, const VdEvent *event, GError **error);

VdRules vd_game_rules(const VdGame *game);
VdScale vd_game_scale(const VdGame *game);
/* A new string: the clock at the start of that turn. */
char *vd_game_time(const VdGame *game, int turn);

/* By id; NULL if there is none. The pointers hold only until the game next changes. */
const VdSide *vd_game_side(const VdGame *game, int id);
const VdPlayer *vd_game_player(const VdGame *game, int id);
const VdSide *vd_game_side_of_player(const VdGame *game, int player);
const VdPiece *vd_game_piece(const VdGame *game, int id);
const VdCourier *vd_game_courier(const VdGame *game, int id);
const VdScouting *vd_game_scouting(const VdGame *game, int id);
/* For sets of sides; 0 if there is no such side. */
int vd_game_side_bit(const VdGame *game, int id);
/* The index of the piece in game->pieces, or -1. */
int vd_game_piece_index(const VdGame *game, int id);
/* The index in game->couriers of that courier, or of where he would stand. */
guint vd_game_courier_place(const VdGame *game, int id);

/* The side whose marker moves next; NULL when the sides do not alternate. */
const VdSide *vd_game_mover(const VdGame *game);

/* Sets of kinds and of states, a bit for each. */
enum {
  VD_CARDS = 1 << VD_KIND_CARD,
  VD_MARKERS = 1 << VD_KIND_MARKER,
  VD_ELEMENTS = 1 << VD_KIND_HIDDEN,

  VD_PLACED = 1 << VD_STATE_FIGURES,
  VD_UNPLACED = VD_PLACED - 1,
  VD_IN_PLAY = VD_UNPLACED | VD_PLACED,
  VD_ANY_STATE = VD_IN_PLAY | 1 << VD_STATE_REMOVED,
};
/* Whether the side (0: any) has a piece of one of those kinds, in one of those states. */
gboolean vd_game_has_piece(const VdGame *game, int side, guint kinds, guint states);

/* Whether it has arrived and is not removed. */
gboolean vd_game_is_present(const VdGame *game, const VdPiece *piece);
/* Whether the side's numbers stay as they are: it is printed, or play has begun. */
gboolean vd_game_numbers_stay(const VdGame *game, const VdSide *side);
/* Turns that an overcrowded unit must still halt, this one included. */
int vd_game_halt_left(const VdGame *game, const VdPiece *piece);
/* A set-of-40 marker that has not been turned over. */
gboolean vd_game_is_face_down(const VdGame *game, const VdPiece *piece);

/* A new array of borrowed pieces of one side (0: all), by side, number and name. */
GPtrArray *vd_game_list_pieces(const VdGame *game, int side);

/* New strings. The public name is `Red 7`; of a piece with no number, its own name. */
char *vd_game_public_name(const VdGame *game, const VdPiece *piece);
/* For the umpire alone: `Red 7 (Pickett)`, `Red 8 (dummy)`. */
char *vd_game_secret_name(const VdGame *game, const VdPiece *piece);
