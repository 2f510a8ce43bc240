#pragma once

#include "commands/handlers/vd-common-params.h"
#include "commands/vd-act.h"

/* Rolling on one of the umpire's own tables, and on those that it leads to. */

/* Somebody to whom nothing is said. */
#define VD_NO_ONE ((VdWho){-1, 0})

typedef struct {
  VdPurpose purpose;
  int subject;
  VdHook moment;
  VdWho roller; /* See VdHearers. */
  VdWho other;
  const char *about;    /* Said with the words, so it holds no secret. May be NULL. */
  const VdPiece *piece; /* May be NULL, like the next two. */
  const VdCourier *courier;
  const VdDistance *distance;
  gboolean concealed;
  gboolean blocked;
  gboolean among_many;   /* Of rolls to spot. Only what comes of them all is then announced. */
  const GPtrArray *part; /* Of the request: its column, modifiers, dice and result hold. */
  guint dice_used;       /* Of those typed. It counts on. */

  /* The last effect that suits the moment. */
  VdEffect effect;
  int turns;
} VdOwnRoll;

/* A refusal fails the act. None depends on what the seed rolls. */
void vd_step_roll_table(VdAct *act, const VdOwnTable *table, VdOwnRoll *roll);
/* Any dice, with no table. Returns the modified roll. */
int vd_step_roll_dice(VdAct *act, const VdFormula *dice, VdOwnRoll *roll);
/* Fails the act if more dice were typed than were used. */
void vd_step_check_dice_used(VdAct *act, const VdOwnRoll *roll);

/* Refuses a column or a modifier that no table within reach has. The table may be NULL. */
gboolean vd_own_roll_check(const VdAct *act, const VdOwnTable *table, const GPtrArray *part,
                           GError **error);

/* The parameters of a command that may roll on a table. Their `min` is the hook, if there is one.
 */
#define VD_TABLE_COLUMN(hook, more_flags, ...)                                                     \
  {                                                                                                \
    "column", more_flags, "NAME", N_("The column of your own table"), VD_ARG_COLUMN, hook,         \
        VD_ASKED(N_("Column"), "column", NULL), __VA_ARGS__                                        \
  }
#define VD_TABLE_MODIFIERS(hook, more_flags, ...)                                                  \
  {                                                                                                \
    "modifier", VD_PARAM_REPEATED | (more_flags), "NAME", N_("A modifier of your own table"),      \
        VD_ARG_MODIFIER, hook, VD_ASKED(N_("Modifiers"), "mod", NULL), __VA_ARGS__                 \
  }
#define VD_OWN_SUMS(hook, ...)                                                                     \
  {                                                                                                \
    "die", 0, "N[,N]", N_("The sum of your own dice, for each roll in turn"), VD_ARG_SUMS, hook,   \
        VD_ASKED(N_("Your own roll"), "die", N_("your roll: %s")), __VA_ARGS__                     \
  }

/* For their `applies`. */
gboolean vd_has_own_tables(const VdGame *game, const VdPiece *piece);
gboolean vd_has_spotting_table(const VdGame *game, const VdPiece *piece);
gboolean vd_has_dispatch_table(const VdGame *game, const VdPiece *piece);
