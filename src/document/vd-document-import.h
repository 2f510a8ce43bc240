#pragma once

#include "commands/vd-command.h"
#include "import/vd-reading.h"

/* From an order of battle to the one command that adds it, so that one undo takes it all back. */

/* As vd_reading_new(); but of a Vedette scenario it reads one side's real pieces, as before play.
 */
VdReading *vd_import_read(GBytes *bytes, const char *name, const VdHints *hints,
                          VdProgress *progress);

typedef struct {
  VdKind kind;      /* Where the file does not say. */
  VdRank level;     /* A formation at this level, or the first beneath it, is a piece. */
  const char *side; /* NULL for the file's own. If the file has this side, only that is taken. */
  gboolean fills_blank_sides; /* The file's sides take the place of a new game's Red and Blue. */
} VdImportChoices;

/* The level that the scenario's options call for. */
VdRank vd_import_default_level(const VdGame *game);

typedef struct {
  char *name;
  int id;             /* Below 0 for a new side. */
  const VdForce *top; /* Where it comes from. */
  int corps;          /* That are new to the side. */
  int divisions;
  int n_pieces;
  gboolean replaces; /* It has the id of a blank side, and nothing else of it. */
} VdPlannedSide;

typedef struct {
  const VdForce *formation;
  const VdPlannedSide *side;
  VdKind kind;
  VdArm arm;
  int subunits; /* Both 0 for a piece that is a single unit. */
  int batteries;
} VdPlannedPiece;

/* What an import would add. It borrows from the order of battle, which must not change meanwhile.
 */
typedef struct {
  GPtrArray *sides; /* VdPlannedSide */
  GArray *pieces;   /* VdPlannedPiece */
} VdImportPlan;

/* The error is VD_ERROR_AMBIGUOUS if a side has to be chosen, and a question about VD_HINT_HEADER
 * if the Player column cannot be right. */
VdImportPlan *vd_import_plan_new(const VdGame *game, const VdOob *oob,
                                 const VdImportChoices *choices, GError **error);
void vd_import_plan_free(VdImportPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdImportPlan, vd_import_plan_free)

static inline const VdPlannedPiece *vd_import_plan_piece(const VdImportPlan *plan, guint index)
{
  return &g_array_index(plan->pieces, VdPlannedPiece, index);
}

/* A new `put` request. The source is the file's name. */
VdRequest *vd_import_plan_request(const VdImportPlan *plan, const VdGame *game, const char *source,
                                  GError **error);

/* New strings: "Infantry, 15 sub-units, 4 batteries"; "Union: 31 cards, 9 corps". */
char *vd_planned_piece_describe(const VdPlannedPiece *piece);
char *vd_planned_side_describe(const VdImportPlan *plan, const VdPlannedSide *side);
