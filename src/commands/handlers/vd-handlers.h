#pragma once

#include "commands/vd-command.h"

/* What the table of commands runs. */

gboolean vd_run_set(VdAct *act, GError **error);
gboolean vd_run_reset(VdAct *act, GError **error);
gboolean vd_run_table(VdAct *act, GError **error);
gboolean vd_run_side(VdAct *act, GError **error);
gboolean vd_run_remove_side(VdAct *act, GError **error);
gboolean vd_run_player(VdAct *act, GError **error);
gboolean vd_run_add(VdAct *act, GError **error);
gboolean vd_run_edit(VdAct *act, GError **error);
gboolean vd_run_duplicate(VdAct *act, GError **error);
gboolean vd_run_remove(VdAct *act, GError **error);
gboolean vd_run_put(VdAct *act, GError **error);
gboolean vd_run_dummies(VdAct *act, GError **error);
gboolean vd_run_deal(VdAct *act, GError **error);
gboolean vd_run_number(VdAct *act, GError **error);
gboolean vd_run_printed(VdAct *act, GError **error);
gboolean vd_run_seal(VdAct *act, GError **error);
gboolean vd_run_next(VdAct *act, GError **error);
gboolean vd_run_orders_done(VdAct *act, GError **error);
gboolean vd_run_marker_move(VdAct *act, GError **error);
gboolean vd_run_contact(VdAct *act, GError **error);
gboolean vd_run_outpost(VdAct *act, GError **error);
gboolean vd_run_sight(VdAct *act, GError **error);
gboolean vd_run_counter(VdAct *act, GError **error);
gboolean vd_run_courier(VdAct *act, GError **error);
gboolean vd_run_courier_change(VdAct *act, GError **error);
gboolean vd_run_tick(VdAct *act, GError **error);
gboolean vd_run_reveal(VdAct *act, GError **error);
gboolean vd_run_hits(VdAct *act, GError **error);
gboolean vd_run_overlap(VdAct *act, GError **error);
gboolean vd_run_redeploy(VdAct *act, GError **error);
gboolean vd_run_scout(VdAct *act, GError **error);
gboolean vd_run_report(VdAct *act, GError **error);
gboolean vd_run_end_round(VdAct *act, GError **error);
gboolean vd_run_move(VdAct *act, GError **error);
gboolean vd_run_relocate(VdAct *act, GError **error);
gboolean vd_run_hide(VdAct *act, GError **error);
gboolean vd_run_correct(VdAct *act, GError **error);
gboolean vd_run_note(VdAct *act, GError **error);
