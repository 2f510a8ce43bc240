#include "base/vd-text.h"
#include "commands/handlers/vd-report-draft.h"
#include "commands/handlers/vd-run-element.h"
#include "commands/map/vd-scout-on-map.h"
#include "game/knowledge/vd-areas.h"
#include "game/knowledge/vd-report.h"
#include "game/knowledge/vd-survey.h"

/* The scouting action: S1 to S4. */

/* An umpire would ask the enemy whether to block. The words do not depend on what is there. */
static void tell_enemies(VdAct *act, const VdPiece *scout, const char *area)
{
  const VdGame *game = act->game;
  for (guint i = 0; !game->options->umpire && i < game->sides->len; i++) {
    const VdSide *side = game->sides->pdata[i];
    if (side->id != scout->side)
      vd_act_say(act, (VdWho){side->id},
                 VD_WORDS(SCOUT_DECLARED, .name = vd_game_side(game, scout->side)->name,
                          .other = area, .distance = game->options->block_range));
  }
}

static gboolean is_picked(const VdScouting *scouting, const VdPiece *piece)
{
  VD_EACH (const VdPick, pick, scouting->picks)
    if (pick->piece == piece->id)
      return TRUE;
  return FALSE;
}

static void add_pick(VdScouting *scouting, const VdPiece *piece, int stands)
{
  g_ptr_array_add(scouting->picks,
                  vd_value_branch(&vd_pick_shape, &(VdPick){piece->id, stands, piece->unit->area}));
}

/* S4. What is picked takes the place of what is listed in the area now, but not of newcomers. */
static gboolean read_picks(VdAct *act, const VdPiece *scout, VdScouting *scouting, GError **error)
{
  const VdArgument *given = NULL;
  for (guint i = 0; (given = vd_act_get_nth(act, "pick", i)) != NULL; i++) {
    const VdPiece *piece = vd_game_piece(act->game, given->piece);
    const char *name = vd_act_public(act, piece);
    const int hidden = vd_piece_count_hidden(piece);
    if (vd_act_has(act, "contents"))
      return vd_refuse(error, _("Either pick the stands that are there, or type them in."));
    if (piece->side == scout->side)
      return vd_refuse(error, _("%s and %s are on the same side."), scout->unit->name, name);
    if (is_picked(scouting, piece))
      return vd_refuse(error, _("%s is named twice."), name);
    if (MAX(given->number, 1) > hidden)
      return vd_refuse(error, _("The hidden stands of %s number only %d."), name, hidden);
    add_pick(scouting, piece, given->number > 0 ? given->number : hidden);
  }
  for (guint i = 0; vd_act_has(act, "pick") && i < act->game->pieces->len; i++) {
    const VdPiece *piece = act->game->pieces->pdata[i];
    if (!is_picked(scouting, piece) && vd_survey_count(act->game, scouting, piece) > 0)
      add_pick(scouting, piece, 0);
  }
  return TRUE;
}

static gboolean look_for_enemy(VdAct *act, const VdPiece *scout, const char *area,
                               const VdTarget *target, GError **error)
{
  const VdArgument *typed = vd_act_get(act, "contents");
  g_autoptr(VdScouting) scouting = vd_scouting_new();
  scouting->id = act->game->last_scouting + 1;
  scouting->piece = scout->id;
  scouting->target = target != NULL ? vd_target_ref(target) : NULL;
  /* Spelt as typed. The roster's spelling would show the player that an element is listed there. */
  vd_text_set(&scouting->area, area);
  for (guint i = 0; typed != NULL && i < typed->list->len; i++)
    g_ptr_array_add(scouting->findings, vd_finding_copy(typed->list->pdata[i]));
  scouting->contents = typed != NULL ? VD_CONTENTS_TYPED : VD_CONTENTS_ROSTER;
  if (!read_picks(act, scout, scouting, error))
    return FALSE;
  g_autoptr(GPtrArray) known = vd_areas_list(act->game);
  if (typed == NULL && target == NULL && scouting->picks->len == 0 &&
      vd_areas_find(known, area) == NULL)
    vd_act_note(act, NULL, VD_WORDS(AREA_UNKNOWN, .name = area));

  g_ptr_array_unref(scouting->modifiers);
  scouting->modifiers = vd_part_list_one_offs(vd_act_part(act));
  scouting->die = vd_act_roll(act, VD_PURPOSE_SCOUTING, scout->id);
  g_autoptr(VdScouting) read = vd_report_read(act->game, scouting, TRUE);
  vd_step_put_draft(act, read);
  vd_act_say(act, vd_piece_owner(scout),
             VD_WORDS(SCOUTS, .name = scout->unit->name, .other = area));
  tell_enemies(act, scout, area);
  return TRUE;
}

static void find_route(VdAct *act, const VdPiece *scout, const char *area)
{

  vd_act_title(act, VD_WORDS(DID_ROUTE, .name = scout->unit->name, .other = area));
  vd_step_learn_passage(act, scout, area, FALSE);
  vd_act_say(act, vd_piece_owner(scout),
             VD_WORDS(FINDS_ROUTE, .name = scout->unit->name, .other = area));
}

/* S3. The scout is NULL where it is not known. */
static gboolean block(VdAct *act, const VdPiece *scout, const VdPiece *blocker, const char *area,
                      GError **error)
{
  if (scout != NULL && blocker->side == scout->side)
    return vd_refuse(error, _("%s and %s are on the same side."), scout->unit->name,
                     blocker->unit->name);
  if (vd_piece_count_hidden(blocker) == 0)
    return vd_refuse(error,
                     _("The stands of %s are on the table already. A scout may not pass that near "
                       "a known enemy."),
                     blocker->unit->name);
  vd_act_say(act, scout != NULL && act->game->options->umpire ? vd_piece_owner(scout) : VD_EVERYONE,
             VD_WORDS(SCOUT_BLOCKED, .name = blocker->unit->name, .other = area));
  vd_step_place_stands(act, blocker, vd_piece_count_hidden(blocker), NULL);
  return TRUE;
}

static gboolean check_range(VdAct *act, GError **error)
{
  const VdDistance limit = act->game->options->scout_range;
  const VdScale scale = vd_game_scale(act->game);
  if (!vd_act_has(act, "distance"))
    return TRUE;
  const VdDistance distance = *vd_act_distance(act, "distance");
  if (!vd_distance_within(distance, limit, scale)) {
    g_autofree char *given = vd_distance_format_with_tape(distance, scale);
    g_autofree char *most = vd_distance_format_with_tape(limit, scale);
    return vd_refuse(
        error,
        _("%s is too far: the target’s centre must lie within %s of where the scout started."),
        given, most);
  }
  vd_act_note(act, NULL, VD_WORDS(IN_RANGE, .distance = distance, .limit = limit));
  return TRUE;
}

static gboolean run_scout(VdAct *act, GError **error)
{
  const VdPiece *scout = vd_act_piece(act, "piece");
  const char *area = vd_act_text(act, "area");
  if (!check_range(act, error))
    return FALSE;
  if (area == NULL)
    return vd_refuse(error, _("Name the area that is scouted."));
  if (vd_act_has(act, "modifier") && (vd_act_has(act, "blocked-by") || vd_act_flag(act, "route")))
    return vd_refuse(error, _("No die is rolled for that."));
  g_autoptr(VdTarget) target = NULL;
  if (!vd_step_check_activation(act, scout, error) ||
      !vd_step_aim_scout(act, scout, &area, &target, error))
    return FALSE;

  vd_act_title(act, VD_WORDS(DID_SCOUT, .name = scout->unit->name, .other = area));
  vd_act_emit(act, VD_FACT(ACTED, .piece = scout->id));
  if (vd_act_has(act, "blocked-by")) {
    vd_act_note(act, NULL, VD_WORDS(ACTION_SPENT, ));
    return block(act, scout, vd_act_piece(act, "blocked-by"), area, error);
  }
  if (!vd_act_flag(act, "route"))
    return look_for_enemy(act, scout, area, target, error);
  find_route(act, scout, area);
  return TRUE;
}

const VdCommand vd_command_scout = {
    "scout",
    run_scout,
    VD_COMMAND_AT_TABLE | VD_COMMAND_ROLLS,
    N_("Scout an area, or a route through it"),
    VD_PARAMS(VD_SUBJECT(VD_PARAM_PRESENT, .states = VD_IN_PLAY),
              {"area", VD_NEEDED, "NAME", N_("The area; on a map, also the target’s centre as X,Y"),
               VD_ARG_AREA, VD_ASKED(N_("Area"), "area", NULL)},
              {"distance", VD_PARAM_BARE, "DISTANCE",
               N_("From where the scout started to the area’s centre"), VD_ARG_DISTANCE,
               VD_ASKED(N_("Distance"), "at", N_("at %s"))},
              VD_OWN_DIE, VD_ONE_OFF("modifier"),
              {"blocked-by", VD_PARAM_PRESENT | VD_PARAM_ENEMY, "PIECE",
               N_("The hidden enemy that blocks it"), VD_ARG_PIECE,
               VD_ASKED(N_("Blocked by"), "blocked", N_("blocked by %s")), .states = VD_UNPLACED},
              {"pick", VD_PARAM_REPEATED | VD_PARAM_PRESENT | VD_PARAM_ENEMY, "PIECE[=STANDS]",
               N_("An element that is there, or so many of its stands, wherever it is listed"),
               VD_ARG_STANDS, VD_ASKED(N_("What is there"), "finds", N_("%s there")),
               .states = VD_IN_PLAY},
              {"contents", 0, "LIST",
               N_("What is there, such as “4 infantry dug-in, 3 vehicles” or “none”"),
               VD_ARG_TROOPS, VD_ASKED(N_("Or type it in"), "holds", N_("it holds %s")),
               .example = "4 infantry dug-in, 3 vehicles"},
              VD_SWITCH("route", N_("Find a route instead of the enemy"),
                        VD_ASKED(N_("Find a route"), "route", N_("for a route"))),
              VD_OVERRIDE_ACTIVATION),
    .kinds = VD_ELEMENTS,
    VD_VERBS({"scout", "s", N_("Scout"), "recon mill wood die 6", VD_VERB_MAIN}),
};

static gboolean is_enemys(const VdGame *game, const VdScouting *scouting, const VdPiece *piece)
{
  return scouting->piece == 0 || vd_game_piece(game, scouting->piece)->side != piece->side;
}

static gboolean can_block(const VdGame *game, const VdPiece *piece)
{
  for (guint i = 0; vd_piece_count_hidden(piece) > 0 && i < game->scoutings->len; i++)
    if (is_enemys(game, game->scoutings->pdata[i], piece))
      return TRUE;
  return FALSE;
}

static gboolean run_block(VdAct *act, GError **error)
{
  const VdPiece *blocker = vd_act_piece(act, "piece");
  const int id = vd_act_int(act, "scouting", 0);
  g_autoptr(VdScouting) blocked = NULL;
  VD_EACH (const VdScouting, scouting, act->game->scoutings) {
    if (!is_enemys(act->game, scouting, blocker) || (id != 0 && scouting->id != id))
      continue;
    if (blocked != NULL)
      return vd_fail(error, VD_ERROR_USAGE, _("Several scouts are out. Say which is blocked."));
    blocked = vd_scouting_ref(scouting);
  }
  if (blocked == NULL)
    return vd_refuse(error, _("There is no such enemy scout to block in this round."));
  vd_act_title(act, VD_WORDS(DID_BLOCK, .other = blocked->area));
  vd_act_emit(act, VD_FACT(REPORTED, .id = blocked->id));
  return block(act, vd_game_piece(act->game, blocked->piece), blocker, blocked->area, error);
}

const VdCommand vd_command_block = {
    "block",
    run_block,
    VD_COMMAND_AT_TABLE,
    N_("Place a hidden element to stop a scout that has been declared"),
    VD_PARAMS(VD_SUBJECT(VD_PARAM_PRESENT, .states = VD_IN_PLAY, .applies = can_block),
              {"scouting", VD_PARAM_BARE, "N", N_("The report’s number, if several are waiting"),
               VD_ARG_REPORT, VD_ASKED(N_("Report to stop"), NULL, NULL)}),
    .kinds = VD_ELEMENTS,
    VD_VERBS({"block", NULL, N_("Block Scout"), "mortars mill wood"}),
};
