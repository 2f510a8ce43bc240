#pragma once

#include "game/model/vd-game.h"
#include "game/model/vd-phrase.h"

/*
 * A scout's report, as it would be told if the round ended now. The die was rolled when the action
 * was declared; the area is read afresh each time (S4). A story changes only when the area does,
 * and one that the umpire wrote never does.
 *
 * Stands that another scout places in the same round are left out of the story, and this scout has
 * spotted them too. A false report then says just that, since the table would expose any other.
 */

/* So many stands of one element, or of one typed finding. */
typedef struct {
  int piece; /* 0 if it was typed. */
  VdArm arm;
  int stands;
  const VdFinding *finding;
} VdStands;

typedef struct {
  VdScouting *scouting;
  gboolean changed;  /* The area or the results differ from those last recorded. */
  gboolean outdated; /* The umpire's story was written for another state of the area. */
  GArray *placed;    /* VdStands, less those that an earlier report of the round places */
  GPtrArray *told;   /* VdPhrase. The words never depend on whether the report is false. */
} VdReportDraft;

VdReportDraft *vd_report_draft_new(const VdGame *game, const VdScouting *waiting);
void vd_report_draft_free(VdReportDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdReportDraft, vd_report_draft_free)

/* A new list of VdPhrase for the umpire: what will be told and placed. */
GPtrArray *vd_report_draft_describe(const VdReportDraft *draft);

/*
 * A copy with the area read and resolved, but with no regard to other scouts. `afresh` makes a new
 * story even if nothing has changed.
 */
VdScouting *vd_report_read(const VdGame *game, const VdScouting *scouting, gboolean afresh);

/* A new list of VdTroops, without the types that have no stands. */
GPtrArray *vd_troops_list(const int stands[VD_N_ARMS]);
