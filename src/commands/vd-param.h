#pragma once

#include "game/model/vd-game.h"

/* The one description of a parameter. The shell, the quick-entry line and the forms all read it. */

typedef enum {
  VD_ARG_STRING, /* As given. The field of the same name reads it, or the command does. */

  /* Picked from a list */
  VD_ARG_PIECE,
  VD_ARG_SIDE,
  VD_ARG_WHO,      /* A side, a player, or whom else a courier rides to: see vd-addressee.h */
  VD_ARG_AUDIENCE, /* A side, a player or everyone */
  VD_ARG_OBSERVER, /* A side, a player or a piece */
  VD_ARG_COURIER,
  VD_ARG_REPORT,
  VD_ARG_TERM,
  VD_ARG_PART,   /* A brigade or a component of the first piece. There may be several. */
  VD_ARG_COLUMN, /* This and the next two are of one of the umpire's own tables. */
  VD_ARG_RESULT,
  VD_ARG_MODIFIER, /* There may be several. */
  VD_ARG_TERRAIN,  /* There may be several. */

  /* Typed */
  VD_ARG_DISTANCE,
  VD_ARG_NUMBER,
  VD_ARG_DIE,
  VD_ARG_SUMS,    /* Of the umpire's own dice, for one roll after another */
  VD_ARG_ROLL,    /* Dice, or the name of one of the umpire's own tables */
  VD_ARG_ONE_OFF, /* A modifier and its reason. There may be several. */
  VD_ARG_POINT,   /* On the map */
  VD_ARG_AREA,
  VD_ARG_HITS,
  VD_ARG_STANDS, /* An element, and how many of its stands (0: all). One part may have several. */
  VD_ARG_TROOPS,
  VD_ARG_SPEED, /* A vehicle's pace, or a distance on foot */
  VD_ARG_LINE,
  VD_ARG_TEXT,   /* May have several lines. */
  VD_ARG_OPTION, /* An option and its new value */
} VdArgType;

typedef enum {
  VD_PARAM_POSITIONAL = 1 << 0,
  VD_PARAM_REQUIRED = 1 << 1,
  VD_PARAM_REPEATED = 1 << 2,
  VD_PARAM_SWITCH = 1 << 3, /* It is on or off, and has no type. */

  /* It may be given many times, and each is a part of the one ruling. See VdRequest. */
  VD_PARAM_MANY = 1 << 4,
  VD_PARAM_PARTNER = 1 << 5,    /* The second piece of a pair: the enemy, or the observer. */
  VD_PARAM_OF_PARTNER = 1 << 6, /* It is said of one partner, and in a shell follows its name. */

  VD_PARAM_PRESENT = 1 << 7,   /* The piece must have arrived, and not be removed. */
  VD_PARAM_ENEMY = 1 << 8,     /* Lists offer the enemies of the first piece, not its friends. */
  VD_PARAM_BARE = 1 << 9,      /* On the quick-entry line its keyword may be left out. */
  VD_PARAM_OWN_VERB = 1 << 10, /* Only the verb that names it asks for it. */
  VD_PARAM_OR_TIME = 1 << 15,  /* A ride: a time will do for the distance. */
  VD_PARAM_OR_MAP = 1 << 20,   /* Though required, it may be left to the map, if there is one. */

  /* The usual combinations */
  VD_NEEDED = VD_PARAM_REQUIRED | VD_PARAM_BARE,
  VD_ARGUMENT = VD_PARAM_POSITIONAL | VD_NEEDED,
  VD_SEVERAL = VD_PARAM_MANY | VD_PARAM_REPEATED, /* In a shell too. */
} VdParamFlags;

/* Texts are untranslated. */
typedef struct {
  const char *name;
  VdParamFlags flags;
  const char *placeholder; /* For --help, like the next. */
  const char *help;
  VdArgType type;
  int min; /* Of a number. */
  int max;
  const VdTerm *terms;

  /* The line and the forms ask for it if it has a label. */
  const char *label;
  const char *keyword;  /* May be NULL if it is bare. */
  const char *reading;  /* Its %s stands for the answer. NULL for the answer alone. */
  const char *fallback; /* The answer if none is given. */
  const char *example;
  guint states; /* Of the pieces that a list offers; with 0 they need not even have arrived. */
  /* Whether to offer it, given the first piece, which may be NULL. With no function, always. */
  gboolean (*applies)(const VdGame *game, const VdPiece *piece);
} VdParam;

static inline gboolean vd_param_is_switch(const VdParam *param)
{
  return (param->flags & VD_PARAM_SWITCH) != 0;
}

/* With no game, only what is required of every game is. */
static inline gboolean vd_param_is_required(const VdParam *param, const VdGame *game)
{
  return (param->flags & VD_PARAM_REQUIRED) &&
         !((param->flags & VD_PARAM_OR_MAP) && (game == NULL || game->map != NULL));
}

static inline gboolean vd_param_is_picked(const VdParam *param)
{
  return param->type >= VD_ARG_PIECE && param->type <= VD_ARG_TERRAIN;
}

/* The list ends with an empty entry. NULL if there is none of that name. */
const VdParam *vd_param_find(const VdParam *params, const char *name);

/* The parameters of a command or a tool. */
#define VD_PARAMS(...) .params = ((const VdParam[]){__VA_ARGS__, {NULL}})
#define VD_NO_PARAMS .params = ((const VdParam[]){{NULL}})
