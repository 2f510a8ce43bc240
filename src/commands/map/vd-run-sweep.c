#include "base/vd-each.h"
#include "commands/handlers/vd-run-contact.h"
#include "commands/handlers/vd-run-overlap.h"
#include "commands/handlers/vd-sightings.h"
#include "commands/map/vd-map-params.h"
#include "commands/map/vd-positions.h"
#include "game/map/vd-batches.h"
#include "game/map/vd-due.h"
#include "game/map/vd-footprints.h"

/*
 * Rules on all that the map calls for, but for what is marginal (L6), by the same steps as if each
 * line had been typed. Each part of the request is the umpire's own word on one line.
 */

static gboolean same_ends(const int first[2], const int second[2])
{
  const gboolean turned = first[0] != second[0];
  return first[0] == second[turned] && first[1] == second[!turned];
}

static const VdDue *find_due(const GArray *due, const int ends[2])
{
  for (guint i = 0; i < due->len; i++)
    if (same_ends(g_array_index(due, VdDue, i).pieces, ends))
      return &g_array_index(due, VdDue, i);
  return NULL;
}

/* What he does not say stays as the map has it. Of two friends, he says only whether they overlap.
 */
static gboolean take_word(VdAct *act, const VdRelief *relief, const GArray *due, GError **error)
{
  const VdPiece *piece = vd_act_piece(act, "piece");
  const VdPiece *other = vd_act_piece(act, "with");
  if (piece == NULL || other == NULL || piece == other)
    return vd_fail(error, VD_ERROR_USAGE, _("Name the two pieces at the ends of the line."));
  if (!vd_game_need_pose(act->game, piece, error) || !vd_game_need_pose(act->game, other, error))
    return FALSE;
  const VdDue *listed = find_due(due, (int[]){piece->id, other->id});
  const VdPiece *absent = vd_game_is_present(act->game, piece) ? other : piece;
  const gboolean outstanding = !vd_game_is_present(act->game, absent);
  if (outstanding && listed == NULL)
    return vd_refuse(error, _("The piece %s is not on the table."), vd_act_public(act, absent));
  const VdDue map = vd_due_measure(act->game, relief, piece, other);
  const VdLine line = {{piece->id, other->id},
                       .blocked =
                           !vd_act_flag(act, "clear") && vd_act_int(act, "blocked", map.blocked),
                       .concealed = {vd_act_int(act, "concealed", map.concealed[0]),
                                     vd_act_int(act, "with-concealed", map.concealed[1])},
                       .skip = vd_act_flag(act, "skip"),
                       .lapses = outstanding ? act->game->turn + 1 : 0,
                       .outstanding = outstanding};
  VdPhrase words = {line.skip ? VD_PHRASE_LINE_SKIPPED : VD_PHRASE_LINE_OVERRULED,
                    vd_act_public(act, piece), vd_act_public(act, other)};
  if (listed != NULL && listed->marginal) {
    words.code = line.skip ? words.code : VD_PHRASE_LINE_BY_TAPE;
    vd_act_note(act, piece, &words);
  } else {
    vd_act_override(act, piece, &words);
  }
  vd_step_settle_line(
      act, line, piece->side == other->side ? &(VdDistance){0} : vd_act_distance(act, "distance"));
  return TRUE;
}

static gboolean take_words(VdAct *act, GError **error)
{
  if (!vd_act_has(act, "piece") && !vd_act_has(act, "with"))
    return TRUE;
  g_autoptr(VdGame) before = vd_game_branch(act->game);
  g_autoptr(VdRelief) relief = vd_game_relief_new(before);
  g_autoptr(GArray) due = vd_due_list(before);
  do {
    if (!take_word(act, relief, due, error))
      return FALSE;
  } while (vd_act_next_part(act));
  return TRUE;
}

static gboolean is_named(const VdAct *act, const VdDue *due)
{
  VD_EACH (const GPtrArray, part, act->request->parts) {
    const VdArgument *piece = vd_part_find(part, "piece", 0);
    const VdArgument *other = vd_part_find(part, "with", 0);
    if (piece != NULL && other != NULL &&
        same_ends(due->pieces, (int[]){piece->piece, other->piece}))
      return TRUE;
  }
  return FALSE;
}

static void add_sightings(GArray *sightings, const VdGame *game, const VdDue *due)
{
  for (int end = 0; end < 2; end++) {
    const VdPiece *observer = vd_game_piece(game, due->pieces[!end]);
    const VdSighting sighting = {due->pieces[end], observer->id, vd_piece_owner(observer),
                                 .line = {due->distance, due->blocked},
                                 .concealed = due->concealed[end]};
    if (due->sighted[end])
      g_array_append_val(sightings, sighting);
  }
}

/* A sighting of the same ruling may have removed a dummy. */
static void rule_on_overlap(VdAct *act, const VdDue *due)
{
  const VdPiece *piece = vd_game_piece(act->game, due->pieces[0]);
  const VdPiece *other = vd_game_piece(act->game, due->pieces[1]);
  if (!vd_game_is_present(act->game, piece) || !vd_game_is_present(act->game, other))
    return;
  vd_act_break(act);
  if (piece->state == VD_STATE_FIGURES)
    vd_step_overlap(act, piece, other);
  else
    vd_step_overlap(act, other, piece);
}

/* A club's spotting table may leave a pair unspotted. It is not rolled for again on this turn. */
static void excuse_unspotted(VdAct *act, const GArray *ruled)
{
  if (vd_own_tables_hooked(act->game->own_tables, VD_HOOK_SPOTTING) == NULL)
    return;
  g_autoptr(GArray) still = vd_due_list(act->game);
  for (guint i = 0; i < still->len; i++) {
    const int *ends = g_array_index(still, VdDue, i).pieces;
    if (find_due(ruled, ends) != NULL)
      vd_step_settle_line(
          act, (VdLine){{ends[0], ends[1]}, .skip = TRUE, .lapses = act->game->turn + 1}, NULL);
  }
}

static gboolean rule(VdAct *act, const GArray *lines, GError **error)
{
  g_autoptr(GArray) contacts = g_array_new(FALSE, FALSE, sizeof(VdLine));
  g_autoptr(GArray) sightings = g_array_new(FALSE, FALSE, sizeof(VdSighting));
  VD_EACH_IN (const VdDue, due, lines) {
    const VdLine line = {{due->pieces[0], due->pieces[1]},
                         due->distance,
                         due->blocked,
                         {due->concealed[0], due->concealed[1]}};
    if (due->kind == VD_DUE_CONTACT)
      g_array_append_val(contacts, line);
    else if (due->kind == VD_DUE_SIGHTING)
      add_sightings(sightings, act->game, due);
  }
  /* M8: a marker that a contact removes has seen the cards at that same moment. */
  if (sightings->len > 0)
    vd_step_rule_on_sightings(act, sightings);
  vd_act_break(act);
  if (contacts->len > 0 && !vd_step_rule_on_contacts(act, contacts, error))
    return FALSE;
  for (guint i = 0; i < lines->len; i++)
    if (g_array_index(lines, VdDue, i).kind == VD_DUE_OVERLAP)
      rule_on_overlap(act, &g_array_index(lines, VdDue, i));
  excuse_unspotted(act, lines);
  return TRUE;
}

static void note_marginal(VdAct *act, const GArray *due)
{
  VD_EACH_IN (const VdDue, line, due)
    if (line->marginal)
      vd_act_note(act, NULL,
                  VD_WORDS(CHECK_WITH_TAPE,
                           .name = vd_act_public(act, vd_game_piece(act->game, line->pieces[0])),
                           .other = vd_act_public(act, vd_game_piece(act->game, line->pieces[1]))));
}

static gboolean is_outstanding(const VdGame *game, const int ends[2])
{
  VD_EACH (const VdLine, line, game->lines)
    if (line->outstanding && same_ends(line->pieces, ends))
      return TRUE;
  return FALSE;
}

/* M8: a dummy that has just been removed had seen, at that same moment, whatever it could. */
static void keep_outstanding(VdAct *act, const GArray *due, const GArray *ruled)
{
  VD_EACH_IN (const VdDue, line, due) {
    const int *ends = line->pieces;
    if (line->kind == VD_DUE_CONTACT && find_due(ruled, ends) == NULL &&
        vd_game_is_present(act->game, vd_game_piece(act->game, ends[0])) !=
            vd_game_is_present(act->game, vd_game_piece(act->game, ends[1])) &&
        !is_outstanding(act->game, ends))
      vd_step_settle_line(act,
                          (VdLine){{ends[0], ends[1]},
                                   .lapses = act->game->turn + 1,
                                   .outstanding = TRUE,
                                   .unmeasured = TRUE},
                          NULL);
  }
}

/* G9: the enemy would take those that the ruling passed over for dummies, and mostly be right. */
static gboolean check_no_gaps(const VdGame *game, GError **error)
{
  VD_EACH (const VdSide, side, game->sides)
    if (vd_batches_have_gaps(game, side->id))
      return vd_refuse(error,
                       _("%s has pieces that are not on the map yet, and a ruling would pass over "
                         "them. Put them there first, or type the ruling."),
                       side->name);
  return TRUE;
}

static gboolean run_sweep(VdAct *act, GError **error)
{
  const gboolean only = vd_act_flag(act, "only");
  if (!vd_game_need_map(act->game, error) || !(only || check_no_gaps(act->game, error)) ||
      !take_words(act, error))
    return FALSE;
  g_autoptr(GArray) due = vd_due_list(act->game);
  g_autoptr(GArray) certain = g_array_new(FALSE, FALSE, sizeof(VdDue));
  VD_EACH_IN (const VdDue, line, due)
    if (!line->marginal && (!only || is_named(act, line)))
      g_array_append_val(certain, *line);
  if (certain->len > 0 && !only)
    note_marginal(act, due);
  if (!rule(act, certain, error))
    return FALSE;
  keep_outstanding(act, due, certain);
  vd_act_title(act, VD_WORDS(DID_SWEEP, ));
  return TRUE;
}

/* The command line has its own `sweep`, which also has a dry run and lists what is marginal. */
const VdCommand vd_command_sweep = {
    "sweep",
    run_sweep,
    VD_COMMAND_AT_TABLE | VD_COMMAND_ON_MAP | VD_COMMAND_INTERNAL,
    N_("Rule on all that the map calls for, but for what is marginal"),
    VD_PARAMS(VD_SWEEP_PARAMS),
    VD_VERBS({"sweep", NULL, N_("Rule by the Map")}),
};
