#include "base/vd-text.h"
#include "commands/handlers/vd-run-element.h"
#include "commands/map/vd-positions.h"
#include "game/map/vd-footprints.h"
#include "game/map/vd-going.h"
#include "game/map/vd-target.h"
#include "game/model/vd-name.h"
#include "map/vd-corners.h"
#include "rules/vd-terrain-rules.h"

/* Moving hidden elements: T1 to T5, and the end of S10. */

/* Where a move is to end, and what it crosses. */
typedef struct {
  const char *area; /* NULL if none was named, or a position was. */
  gboolean to_point;
  VdPoint point;
  const char *obstacle;
  gboolean by_map;   /* No obstacle was typed, and the map has the way to `point`. */
  gboolean nameless; /* Its obstacle is called by the place where it is crossed. */
} Way;

/* T4: why the piece cannot use a route that its side has scouted, or -1 if it can. */
static int find_objection(const VdGame *game, const VdPiece *piece, const VdPassage *route,
                          gboolean named)
{
  if (route->piece != piece->id && game->options->routes == VD_ROUTES_SCOUT)
    return VD_PHRASE_ROUTE_NOT_SHARED;
  if (route->turn != game->turn - 1)
    return route->turn == game->turn ? VD_PHRASE_ROUTE_TOO_NEW : VD_PHRASE_ROUTE_TOO_OLD;
  return named ? -1 : VD_PHRASE_ROUTE_ELSEWHERE;
}

/* Takes the best route through the obstacle and any earlier crossing, or notes why none counts. */
static void recall_obstacle(VdAct *act, const VdPiece *piece, const Way *way, VdMove *move)
{
  const VdGame *game = act->game;
  const VdTable *bonuses = game->tables->pdata[VD_TABLE_QUALITY];
  VdPhrase why_not = {0};
  gboolean why_not_named = FALSE;
  VD_EACH (const VdPassage, passage, game->passages) {
    const VdPiece *scout = vd_game_piece(game, passage->piece);
    if (scout == NULL || scout->side != piece->side)
      continue;
    const gboolean named =
        vd_name_same(passage->obstacle, way->obstacle) ||
        ((passage->crossed ? way->nameless : way->by_map) &&
         vd_game_going_passes(game, vd_pose_point(piece->pose), way->point, passage->obstacle));
    if (passage->crossed) {
      move->crossed |= named && scout->id == piece->id;
      continue;
    }
    const VdQuality quality = scout->unit->quality;
    const int objection = find_objection(game, piece, passage, named);
    if (objection < 0) {
      if (!move->route ||
          vd_table_int(bonuses, (int)quality, 1) < vd_table_int(bonuses, (int)move->quality, 1))
        move->quality = quality;
      move->route = TRUE;
    } else if (named || (objection == VD_PHRASE_ROUTE_ELSEWHERE && !why_not_named)) {
      why_not = (VdPhrase){(VdPhraseCode)objection, scout->unit->name, passage->obstacle,
                           .n = passage->turn + 1};
      why_not_named = named;
    }
  }
  if (!move->route && why_not.other != NULL)
    vd_act_note(act, piece, &why_not);
}

static void note_terrain(VdAct *act, const VdMove *move, const VdMoveResult *result, int terrain)
{
  const int besides = result->besides[terrain];
  if (terrain >= VD_N_TERRAINS) {
    const VdRow *added = vd_table_row(act->game->tables->pdata[VD_TABLE_TERRAIN], terrain);
    vd_act_note(
        act, NULL,
        VD_WORDS(ADDED_TERRAIN, .name = added->key, .a = result->everyone[terrain] + besides));
    return;
  }
  const char *term = vd_terrains[terrain].code;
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
  for (int terrain = 0; terrain < VD_MAX_TERRAINS; terrain++)
    if (move->terrain[terrain])
      note_terrain(act, move, result, terrain);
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
  const VdArgument *speed = vd_act_get(act, "speed");
  if (speed == NULL)
    return TRUE;
  const gboolean on_foot = piece->unit->mobility == VD_MOBILITY_FOOT;
  if (on_foot != (speed->number == VD_SPEED_ON_FOOT))
    return vd_refuse(error, on_foot ? _("A speed on foot is a distance, such as 3in.")
                                    : _("A vehicle’s speed is full, 3/4, 1/2, 1/4 or none."));
  if (on_foot)
    result->foot = speed->distance;
  else
    result->pace = (VdPace)speed->number;
  vd_act_override(act, piece, VD_WORDS(SPEED_OVERRIDDEN, ));
  return TRUE;
}

/* An element that moves is no longer dug in or camouflaged. */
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
  vd_step_enter_area(act, piece, area);
}

static gboolean read_way(const VdAct *act, const char *to, Way *way, GError **error)
{
  way->to_point = act->game->map != NULL && to != NULL && vd_point_parse(to, &way->point, NULL);
  way->area = way->to_point ? NULL : to;
  /* With no other name, the obstacle is the area that it moves into. */
  way->obstacle = vd_act_has(act, "obstacle") ? vd_act_text(act, "obstacle") : way->area;
  return !way->to_point || vd_game_check_point(act->game, way->point, error);
}

/* With a position, it may go no farther than `most`, if that is above 0. */
static void go(VdAct *act, const VdPiece *piece, Way way, double most)
{
  if (way.to_point && piece->pose != NULL && most > 0) {
    const VdPoint from = vd_pose_point(piece->pose);
    way.point = vd_point_along(from, vd_point_bearing(from, way.point),
                               MIN(most, vd_point_distance(from, way.point)));
  }
  move_to(act, piece, way.area);
  if (way.to_point)
    vd_step_march(act, piece, way.point);
}

/* The terrain as it is given, or else as the map has it on the straight way there. */
static gboolean read_terrain(VdAct *act, const VdPiece *piece, Way *way, VdMove *move,
                             GError **error)
{
  const gboolean given = vd_act_has(act, "terrain");
  const VdGround *area = given ? NULL : vd_game_area_known_to(act->game, piece->side, way->area);
  for (guint i = 0; vd_act_get_nth(act, "terrain", i) != NULL; i++)
    move->terrain[vd_act_get_nth(act, "terrain", i)->number] = TRUE;
  if (!given && !way->to_point && area == NULL)
    return vd_fail(error, VD_ERROR_USAGE, _("Name the terrain, or where on the map it goes to."));
  if (given && (!way->to_point || piece->pose == NULL))
    return TRUE;
  if (!vd_game_need_pose(act->game, piece, error))
    return FALSE;

  way->point = area != NULL ? vd_ground_middle(area) : way->point;
  way->by_map = !vd_act_has(act, "obstacle");
  const VdGoing going = vd_game_going(act->game, vd_pose_point(piece->pose), way->point);
  if (way->by_map && going.obstacle != NULL)
    way->obstacle = going.obstacle;
  way->nameless = way->obstacle == NULL && going.any;
  if (way->nameless)
    way->obstacle = vd_act_spell_point(act, going.first);
  if (given)
    return TRUE;
  memcpy(move->terrain, going.terrain, sizeof going.terrain);
  move->levels = vd_act_int(act, "levels", MAX(going.levels, 1));
  move->track = vd_act_int(act, "track", going.track);
  vd_act_note(act, NULL, going.any ? VD_WORDS(TERRAIN_BY_MAP, ) : VD_WORDS(OPEN_GROUND, ));
  return TRUE;
}

static gboolean is_open(const VdMove *move)
{
  for (int terrain = 0; terrain < VD_MAX_TERRAINS; terrain++)
    if (move->terrain[terrain])
      return FALSE;
  return TRUE;
}

static gboolean run_move(VdAct *act, GError **error)
{
  static const VdPhraseCode PACES[] = {VD_PHRASE_MOVES_FULL, VD_PHRASE_MOVES_THREE_QUARTERS,
                                       VD_PHRASE_MOVES_HALF, VD_PHRASE_MOVES_QUARTER,
                                       VD_PHRASE_MOVES_NONE};
  const VdPiece *piece = vd_act_piece(act, "piece");
  const VdUnit *unit = piece->unit;
  VdMove move = {.levels = vd_act_int(act, "levels", 1),
                 .track = vd_act_flag(act, "track"),
                 .mobility = unit->mobility,
                 .cutters = unit->cutters};
  Way way = {0};
  if (!read_way(act, vd_act_text(act, "to"), &way, error) ||
      !read_terrain(act, piece, &way, &move, error))
    return FALSE;
  const char *obstacle = way.obstacle;
  /* On the quick-entry line, a die typed without its word would pass for the levels. */
  if (vd_act_has(act, "levels") && !move.terrain[VD_TERRAIN_STEEP])
    return vd_refuse(error, _("Only a steep hill has levels. Add it to the terrain, or give the "
                              "number as your own die."));
  if (!vd_step_check_activation(act, piece, error))
    return FALSE;
  if (is_open(&move)) {
    vd_act_title(act, VD_WORDS(DID_POSITION, .name = unit->name));
    go(act, piece, way, 0);
    return TRUE;
  }
  recall_obstacle(act, piece, &way, &move);

  const int die = vd_act_roll(act, VD_PURPOSE_TERRAIN, piece->id);
  const VdRules rules = vd_game_rules(act->game);
  g_autoptr(GPtrArray) one_offs = vd_part_list_one_offs(vd_act_part(act));
  move.one_off = vd_act_note_one_offs(act, one_offs);
  VdMoveResult result = vd_move_resolve(&rules, &move, die);
  note_working(act, &move, &result, obstacle);
  if (!override_speed(act, piece, &result, error))
    return FALSE;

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
    vd_step_learn_passage(act, piece, obstacle, TRUE);
  go(act, piece, way, on_foot ? vd_game_to_tape(act->game, result.foot) : 0);
  return TRUE;
}

const VdCommand vd_command_move = {
    "move",
    run_move,
    VD_COMMAND_AT_TABLE | VD_COMMAND_ROLLS,
    N_("Roll for a move through terrain"),
    VD_PARAMS(VD_SUBJECT(VD_PARAM_PRESENT, .states = VD_IN_PLAY),
              {"terrain", VD_NEEDED | VD_PARAM_OR_MAP, "TERRAIN[,TERRAIN]",
               N_("Such as woods, rough or hedgerow"), VD_ARG_TERRAIN,
               VD_ASKED(N_("Terrain"), NULL, NULL)},
              {"levels", VD_PARAM_BARE, "N", N_("Levels of a steep hill"), VD_ARG_NUMBER, 1, 99,
               VD_ASKED(N_("Levels of hill"), "levels", N_("levels: %s"))},
              {"obstacle", VD_PARAM_BARE, "NAME", N_("Its name, if it is not the area moved into"),
               VD_ARG_AREA, VD_ASKED(N_("Obstacle’s name"), "through", N_("through %s"))},
              VD_SWITCH("track", N_("It follows a known track"),
                        VD_ASKED(N_("On a track"), "track", N_("on a track"))),
              {"to", 0, "AREA", N_("The area that it moves into; on a map, also X,Y"), VD_ARG_AREA,
               VD_ASKED(N_("Ends in area"), "to", N_("into %s"))},
              VD_OWN_DIE, VD_ONE_OFF("modifier"),
              {"speed", 0, "SPEED", N_("Override the result"), VD_ARG_SPEED,
               VD_ASKED(N_("Override speed"), "speed", N_("overridden: %s")),
               .example = "1/2, 3in"},
              VD_OVERRIDE_ACTIVATION),
    .kinds = VD_ELEMENTS,
    VD_VERBS({"move", "m", N_("Terrain Roll"), "tanks dense woods die 5", VD_VERB_MAIN}),
};

static gboolean run_relocate(VdAct *act, GError **error)
{
  const VdPiece *piece = vd_act_piece(act, "piece");
  const char *area = vd_act_text(act, "area");
  if (area == NULL)
    return vd_refuse(error, _("Name the area that it moves into."));
  if (!vd_step_check_activation(act, piece, error))
    return FALSE;
  Way way = {0};
  if (!read_way(act, area, &way, error))
    return FALSE;
  vd_act_title(act, VD_WORDS(DID_RELOCATE, .name = piece->unit->name, .other = area));
  go(act, piece, way, 0);
  return TRUE;
}

const VdCommand vd_command_relocate = {
    "relocate",
    run_relocate,
    VD_COMMAND_AT_TABLE,
    N_("Move a hidden element to another area"),
    VD_PARAMS(VD_SUBJECT(VD_PARAM_PRESENT, .states = VD_IN_PLAY),
              {"area", VD_ARGUMENT, "AREA", N_("The area"), VD_ARG_AREA,
               VD_ASKED(N_("Area"), "to", N_("into %s"))},
              VD_OVERRIDE_ACTIVATION),
    .kinds = VD_ELEMENTS,
    VD_VERBS({"relocate", "go", N_("Change Area"), "tanks mill wood"}),
};

static gboolean run_hide(VdAct *act, GError **error)
{
  const VdPiece *piece = vd_act_piece(act, "piece");
  const char *area = vd_act_text(act, "area");
  if (piece->state != VD_STATE_FIGURES)
    return vd_refuse(error, _("The stands of %s are hidden already."), piece->unit->name);
  if (area != NULL && !vd_name_same(area, piece->unit->area) &&
      !vd_step_check_activation(act, piece, error))
    return FALSE;
  Way way = {0};
  if (!read_way(act, area, &way, error))
    return FALSE;
  vd_act_title(act, VD_WORDS(DID_HIDE, .name = piece->unit->name));
  vd_act_say(act, VD_EVERYONE, VD_WORDS(TAKE_OFF, .name = piece->unit->name));
  vd_act_emit(act, VD_FACT(STATE, .piece = piece->id, .state = VD_STATE_HIDDEN));
  go(act, vd_act_fresh(act, piece), way, 0);
  return TRUE;
}

const VdCommand vd_command_hide = {
    "hide",
    run_hide,
    VD_COMMAND_AT_TABLE,
    N_("Hide a placed element again"),
    VD_PARAMS(VD_SUBJECT(VD_PARAM_PRESENT, .states = VD_PLACED),
              {"area", VD_PARAM_BARE, "AREA", N_("Where it is now"), VD_ARG_AREA,
               VD_ASKED(N_("Area"), "in", N_("in %s"))},
              VD_OVERRIDE_ACTIVATION),
    .kinds = VD_ELEMENTS,
    VD_VERBS({"hide", NULL, N_("Hide Again"), "tanks mill wood"}),
};
