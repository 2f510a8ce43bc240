#pragma once

#include "base/vd-terms.h"

/* From the highest to the lowest. A battery or a squadron ranks with a company. */
typedef enum {
  VD_RANK_UNKNOWN,
  VD_RANK_SIDE,
  VD_RANK_ARMY,
  VD_RANK_CORPS,
  VD_RANK_DIVISION,
  VD_RANK_BRIGADE,
  VD_RANK_REGIMENT,
  VD_RANK_BATTALION,
  VD_RANK_COMPANY,
  VD_RANK_PLATOON,
  VD_RANK_UNIT, /* Below every rank: as a card level, whatever has nothing beneath it. */
} VdRank;
extern const VdTerm vd_ranks[];

enum { VD_UNSTATED = -1 };

/* A side, a command or a unit. Its order of battle owns it. */
typedef struct VdForce VdForce;
struct VdForce {
  char *name;
  char *commander;
  char *nationality;
  char *area;
  char *player;
  char *notes;
  VdRank rank;
  int arm; /* These four are their enums, or VD_UNSTATED. */
  int quality;
  int mobility;
  int kind;
  int men; /* These four are 0 if not stated. */
  int stands;
  int wave;
  int arrives;
  gboolean dug_in;
  gboolean camouflaged;
  int line; /* 0 in a file that has no lines to speak of. */

  gboolean is_listed;     /* In the line of its formation, with other units. */
  gboolean rank_chosen;   /* By the umpire. */
  gboolean is_own_troops; /* It stands for the troops that its parent has besides its units. */

  /* From a roster that Vedette exported: its cells by column name, and those of each mark. */
  GHashTable *fields;
  GPtrArray *marks;

  gboolean left_out; /* Counts only for a unit, which has no children. */
  gboolean moved;    /* By the umpire. */
  VdForce *parent;
  GPtrArray *children;
};

static inline gboolean vd_force_is_unit(const VdForce *formation)
{
  return formation->children->len == 0;
}

static inline gboolean vd_rank_is_command(VdRank rank)
{
  return rank != VD_RANK_UNKNOWN && rank <= VD_RANK_BRIGADE;
}

static inline gboolean vd_force_has_strength(const VdForce *force)
{
  return force->men > 0 || force->stands > 0;
}

/* Makes it the parent's last child, and takes it from any other. A NULL parent only does that. */
void vd_force_attach(VdForce *formation, VdForce *parent);
/* The umpire's move: refuses one that makes no tree, and leaves out a command that it empties. */
gboolean vd_force_move(VdForce *formation, VdForce *parent, GError **error);
gboolean vd_force_contains(const VdForce *formation, const VdForce *other);

/* Ticks or unticks all the units beneath it. */
void vd_force_tick(VdForce *formation, gboolean ticked);
int vd_force_count_units(const VdForce *formation, gboolean only_ticked);

/* Of its ticked units together. A command that states its own strength counts as that. */
int vd_force_count_men(const VdForce *formation);

/* A new string: the names from its side down to itself. */
char *vd_force_path(const VdForce *formation, const char *separator);
/* The one beneath the root whose path ends in `NAME` or `…/SUPERIOR/NAME`, in any letter case. */
VdForce *vd_force_find(VdForce *root, const char *path, GError **error);
