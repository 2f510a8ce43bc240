#include "commands/handlers/vd-steps.h"

#include "game/model/vd-name.h"
#include "rules/vd-terrain-rules.h"

#include <glib/gi18n.h>

/* Moving hidden elements: T1 to T5, and the end of S10. */

static gboolean parse_terrain(const char *text, VdMove *move, GError **error)
{
  g_auto(GStrv) names = g_strsplit(text, ",", -1);
  gboolean any = FALSE;
  for (char **name = names; *name != NULL; name++) {
    int terrain = 0;
    if (vd_text_same(*name, "open"))
      continue;
    if (!vd_term_parse(vd_terrains, *name, &terrain, error))
      return FALSE;
    move->terrain[terrain] = any = TRUE;
  }
  return any || vd_refuse(error, _("Open ground needs no roll. Name the terrain that is crossed."));
}

static void recall_obstacle(const VdGame *game, int piece, const char *obstacle, VdMove *move)
{
  for (guint i = 0; obstacle != NULL && i < game->passages->len; i++) {
    const VdPassage *passage = game->passages->pdata[i];
    if (passage->piece == piece && vd_name_same(passage->obstacle, obstacle)) {
      move->crossed |= passage->crossed;
      move->route |= !passage->crossed && passage->turn == game->turn - 1;
    }
  }
}

static void note_terrain(VdAct *act, const VdMove *move, const VdMoveResult *result,
                         VdTerrain terrain)
{
  const char *term = vd_terrains[terrain].code;
  const int besides = result->besides[terrain];
  if (result->everyone[terrain] != 0 || besides == 0)
    vd_act_note(act, NULL, VD_WORDS(TERRAIN, .term = term, .a = result->everyone[terrain]));
  if (besides == 0)
    return;
  if (move->mobility == VD_MOBILITY_FOOT)
    vd_act_note(act, NULL, VD_WORDS(TERRAIN_FOOT, .term = term, .a = besides));
  else if (terrain == VD_TERRAIN_WOODS)
    vd_act_note(act, NULL, VD_WORDS(WOODS_VEHICLES, .a = besides));
  else
    vd_act_note(act, NULL, VD_WORDS(TERRAIN_VEHICLES, .term = term, .a = besides));
}

static void note_working(VdAct *act, const VdMove *move, const VdMoveResult *result,
                         const char *obstacle)
{
  for (int terrain = 0; terrain < VD_N_TERRAINS; terrain++)
    if (move->terrain[terrain])
      note_terrain(act, move, result, (VdTerrain)terrain);
  if (result->on_track && move->mobility != VD_MOBILITY_FOOT)
    vd_act_note(act, NULL, VD_WORDS(TRACK, ));
  if (result->wheeled != 0)
    vd_act_note(act, NULL, VD_WORDS(WHEELED, .a = result->wheeled));
  if (move->route)
    vd_act_note(act, NULL, VD_WORDS(ROUTE, .a = result->route));
  vd_act_note_row(act, VD_TABLE_MOVEMENT, result->modified);
  if (result->barred)
    vd_act_note(act, NULL, VD_WORDS(BARRED, ));
  if (result->raised)
    vd_act_note(act, NULL, VD_WORDS(CROSSED_BEFORE, .name = obstacle));
}

static gboolean override_speed(VdAct *act, const VdPiece *piece, VdMoveResult *result,
                               GError **error)
{
  if (!vd_act_has(act, "speed"))
    return TRUE;
  int pace = (int)result->pace;
  if (piece->unit->mobility == VD_MOBILITY_FOOT
          ? !vd_act_distance(act, "speed", &result->foot, error)
          : !vd_act_term(act, "speed", vd_paces, &pace, error))
    return FALSE;
  result->pace = (VdPace)pace;
  vd_act_override(act, piece, VD_WORDS(SPEED_OVERRIDDEN, ));
  return TRUE;
}

/* Whatever moves leaves its prepared position. */
static void move_to(VdAct *act, const VdPiece *piece, const char *area)
{
  const VdUnit *unit = piece->unit;
  const gboolean prepared = unit->camouflaged || unit->dug_in;
  if (prepared)
    vd_act_note(act, piece, VD_WORDS(LEAVES_POSITION, .name = unit->name));
  if (area != NULL)
    vd_act_say(act, vd_piece_owner(piece), VD_WORDS(NOW_IN, .name = unit->name, .other = area));
  if (piece->state == VD_STATE_FIGURES)
    vd_act_note(act, piece, VD_WORDS(MAY_HIDE, .name = unit->name));
  if (prepared || area != NULL)
    vd_act_emit(act, VD_FACT(RELOCATE, .piece = piece->id, .text = area != NULL ? area : unit->area,
                             .moved = TRUE));
}

static void remember_crossing(VdAct *act, const VdPiece *piece, const char *obstacle)
{
  g_autoptr(VdPassage) passage = vd_passage_new();
  passage->piece = piece->id;
  passage->crossed = TRUE;
  passage->turn = act->game->turn;
  vd_text_set(&passage->obstacle, obstacle);
  vd_act_emit(act, VD_FACT(LEARN, .child.passage = passage));
}

gboolean vd_run_move(VdAct *act, GError **error)
{
  static const VdPhraseCode PACES[] = {VD_PHRASE_MOVES_FULL, VD_PHRASE_MOVES_THREE_QUARTERS,
                                       VD_PHRASE_MOVES_HALF, VD_PHRASE_MOVES_QUARTER,
                                       VD_PHRASE_MOVES_NONE};
  const VdPiece *piece =
      vd_act_piece(act, "piece", VD_NEED_ELEMENT | VD_NEED_PRESENT | VD_NEED_OWN, error);
  if (piece == NULL)
    return FALSE;
  const VdUnit *unit = piece->unit;
  VdMove move = {.levels = 1,
                 .track = vd_act_flag(act, "track"),
                 .mobility = unit->mobility,
                 .quality = unit->quality,
                 .cutters = unit->cutters};
  const char *obstacle = NULL;
  const char *area = NULL;
  if (!parse_terrain(vd_request_get(act->request, "terrain"), &move, error) ||
      !vd_act_int(act, "levels", 1, 99, &move.levels, error) ||
      !vd_act_line(act, "obstacle", &obstacle, error) || !vd_act_line(act, "to", &area, error))
    return FALSE;
  /* On the quick-entry line, a die typed without its word would pass for the levels. */
  if (vd_act_has(act, "levels") && !move.terrain[VD_TERRAIN_STEEP])
    return vd_refuse(error, _("Only a steep hill has levels. Add it to the terrain, or give the "
                              "number as your own die."));
  recall_obstacle(act->game, piece->id, obstacle, &move);

  const int die = vd_act_roll(act, VD_PURPOSE_TERRAIN, piece->id, error);
  if (die == 0)
    return FALSE;
  const VdRules rules = vd_game_rules(act->game);
  VdMoveResult result = vd_move_resolve(&rules, &move, die);
  note_working(act, &move, &result, obstacle);
  if (!override_speed(act, piece, &result, error))
    return FALSE;
  if (piece->acted_round == act->game->round)
    vd_act_note(act, piece, VD_WORDS(HAS_SCOUTED, .name = unit->name));

  const gboolean on_foot = unit->mobility == VD_MOBILITY_FOOT;
  const char *speed =
      on_foot ? vd_act_keep(act, vd_distance_to_code(result.foot)) : vd_paces[result.pace].code;
  vd_act_title(act, VD_WORDS(DID_MOVE, .name = unit->name));
  vd_act_emit(act, VD_FACT(TERRAIN, .piece = piece->id, .die = die, .modified = result.modified,
                           .text = speed));
  vd_act_say(act, vd_piece_owner(piece),
             on_foot ? VD_WORDS(MOVES_ON_FOOT, .name = unit->name, .distance = result.foot)
                     : &(const VdPhrase){PACES[result.pace], unit->name});
  if (on_foot ? result.foot.milli == 0 : result.pace == VD_PACE_NONE)
    return TRUE;

  if (result.on_track)
    vd_act_say(act, vd_piece_owner(piece), VD_WORDS(SINGLE_FILE, ));
  if (obstacle != NULL && !move.crossed)
    remember_crossing(act, piece, obstacle);
  move_to(act, piece, area);
  return TRUE;
}

gboolean vd_run_relocate(VdAct *act, GError **error)
{
  const VdPiece *piece =
      vd_act_piece(act, "piece", VD_NEED_ELEMENT | VD_NEED_PRESENT | VD_NEED_OWN, error);
  const char *area = NULL;
  if (piece == NULL || !vd_act_line(act, "area", &area, error))
    return FALSE;
  if (area == NULL)
    return vd_refuse(error, _("Name the area that it moves into."));
  vd_act_title(act, VD_WORDS(DID_RELOCATE, .name = piece->unit->name, .other = area));
  move_to(act, piece, area);
  return TRUE;
}

gboolean vd_run_hide(VdAct *act, GError **error)
{
  const VdPiece *piece =
      vd_act_piece(act, "piece", VD_NEED_ELEMENT | VD_NEED_PRESENT | VD_NEED_OWN, error);
  const char *area = NULL;
  if (piece == NULL || !vd_act_line(act, "area", &area, error))
    return FALSE;
  if (piece->state != VD_STATE_FIGURES)
    return vd_refuse(error, _("The stands of %s are hidden already."), piece->unit->name);
  vd_act_title(act, VD_WORDS(DID_HIDE, .name = piece->unit->name));
  vd_act_say(act, VD_EVERYONE, VD_WORDS(TAKE_OFF, .name = piece->unit->name));
  vd_act_emit(act, VD_FACT(STATE, .piece = piece->id, .state = VD_STATE_HIDDEN));
  move_to(act, vd_act_fresh(act, piece), area);
  return TRUE;
}
