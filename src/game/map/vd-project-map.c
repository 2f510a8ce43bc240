#include "game/map/vd-project-map.h"

#include "base/vd-each.h"
#include "base/vd-text.h"
#include "game/knowledge/vd-project.h"
#include "game/map/vd-batches.h"
#include "game/map/vd-footprints.h"

typedef struct {
  const VdGame *game;
  VdActor actor;
  gboolean with_ids;
  VdMapView *view;
  GHashTable *partial;
} Projection;

/* -1 if there is no such side. */
static int side_index(const VdGame *game, int id)
{
  guint index = 0;
  return g_ptr_array_find(game->sides, vd_game_side(game, id), &index) ? (int)index : -1;
}

static void set_size(VdMapPiece *shown, VdFootprint footprint)
{
  shown->width = vd_map_milli(footprint.width);
  shown->depth = vd_map_milli(footprint.depth);
  shown->round = footprint.round;
}

static VdMapPiece *project_own(const VdGame *game, const VdPiece *piece)
{
  const VdUnit *unit = piece->unit;
  const VdPlot *plot = vd_piece_plot(game, piece);
  VdMapPiece own = {.kind = unit->kind,
                    .state = piece->state,
                    .number = piece->number,
                    .name = unit->real ? unit->name : NULL,
                    .arm_known = unit->real || unit->kind == VD_KIND_CARD,
                    .arm = unit->arm,
                    .dummy = !unit->real,
                    .ticks = piece->ticks,
                    .counter = piece->counter,
                    .overcrowded = piece->crowded_by != 0,
                    .arrives = unit->arrives > game->turn ? unit->arrives : 0,
                    .stands = unit->kind == VD_KIND_HIDDEN ? unit->stands : 0,
                    .pose = piece->pose,
                    .old = piece->old,
                    .plot = plot != NULL ? plot->pose : NULL};
  set_size(&own, vd_piece_footprint(game, piece, NULL));
  if (unit->kind == VD_KIND_CARD && piece->state != VD_STATE_FIGURES) {
    double width = 0;
    double depth = 0;
    vd_card_room(game, piece, &width, &depth);
    own.room_width = vd_map_milli(width);
    own.room_depth = vd_map_milli(depth);
  }
  return vd_value_branch(&vd_map_piece_shape, &own);
}

/* NULL if the table does not show it. */
static VdMapPiece *project_other(const Projection *projection, const VdPiece *piece)
{
  const VdGame *game = projection->game;
  if (!vd_piece_place_is_public(game, projection->partial, piece))
    return NULL;
  g_autoptr(VdSeenPiece) seen = vd_game_project_piece(game, piece);
  if (seen == NULL && !vd_game_is_face_down(game, piece))
    return NULL;

  const VdFootprint footprint = vd_piece_public_footprint(game, piece);
  VdMapPiece *shown = vd_map_piece_new();
  shown->kind = piece->unit->kind;
  shown->state = piece->state;
  shown->pose = vd_pose_at(footprint.centre, footprint.facing);
  shown->old = piece->old;
  set_size(shown, footprint);
  if (seen == NULL)
    return shown;
  shown->number = seen->number;
  vd_text_set(&shown->name, seen->name);
  shown->arm_known = seen->arm_known;
  shown->arm = seen->arm;
  shown->ticks = seen->ticks;
  shown->counter = seen->counter;
  shown->overcrowded = seen->overcrowded;
  if (shown->kind == VD_KIND_HIDDEN)
    shown->stands = piece->unit->stands - vd_piece_count_hidden(piece);
  return shown;
}

static int compare_places(gconstpointer a, gconstpointer b)
{
  const VdMapPiece *first = *(const VdMapPiece *const *)a;
  const VdMapPiece *second = *(const VdMapPiece *const *)b;
  const int differences[] = {first->pose->x - second->pose->x, first->pose->y - second->pose->y,
                             first->pose->facing - second->pose->facing, first->old - second->old};
  for (gsize i = 0; i < G_N_ELEMENTS(differences); i++)
    if (differences[i] != 0)
      return differences[i];
  return 0;
}

static void add_pieces(const Projection *projection, const VdSide *side)
{
  const VdGame *game = projection->game;
  g_autoptr(GPtrArray) pieces = vd_game_list_pieces(game, side->id);
  /* Their order by number would tell which are real, also if the umpire only works in it. */
  GPtrArray *face_down = vd_value_list_new();
  int own_index = -1;
  VD_EACH (const VdPiece, piece, pieces) {
    const gboolean own = vd_actor_shares(projection->actor, vd_piece_owner(piece));
    own_index += own;
    if (piece->state == VD_STATE_REMOVED ||
        (piece->pose == NULL && vd_piece_plot(game, piece) == NULL))
      continue;
    VdMapPiece *shown = own ? project_own(game, piece) : project_other(projection, piece);
    if (shown == NULL)
      continue;
    const gboolean down = piece->pose != NULL && vd_game_is_face_down(game, piece);
    shown->side = side_index(game, side->id);
    shown->id = projection->with_ids && (own || !down) ? piece->id : 0;
    shown->own = own && projection->actor.kind != VD_ACTOR_UMPIRE ? own_index : -1;
    g_ptr_array_add(down ? face_down : projection->view->pieces, shown);
  }
  g_ptr_array_sort(face_down, compare_places);
  g_ptr_array_extend_and_steal(projection->view->pieces, face_down);
}

static void add_commander(const Projection *projection, VdWho who)
{
  const VdGame *game = projection->game;
  const VdMapCommander commander = {side_index(game, who.side), who.player,
                                    (char *)vd_who_name(game, who),
                                    (VdPose *)vd_game_commander_pose(game, who)};
  if (commander.pose != NULL && vd_actor_shares(projection->actor, (VdWho){who.side}))
    g_ptr_array_add(projection->view->commanders,
                    vd_value_branch(&vd_map_commander_shape, &commander));
}

/* Two targets in one wood are two subjects, unless the later covers the middle of the earlier. */
static gboolean replaces(const VdMapPin *later, const VdMapPin *earlier)
{
  const VdFootprint target = {vd_pose_point(later->pose), later->pose->facing,
                              later->width / 1000.0, later->depth / 1000.0};
  return later->width == 0
             ? earlier->width == 0
             : earlier->width > 0 && vd_footprint_contains(&target, vd_pose_point(earlier->pose));
}

static void add_to_latest(GPtrArray *latest, VdMapPin *pin)
{
  for (guint i = latest->len; i > 0; i--) {
    VdMapPin *earlier = latest->pdata[i - 1];
    earlier->latest = !replaces(pin, earlier);
    if (!earlier->latest)
      g_ptr_array_remove_index_fast(latest, i - 1);
  }
  g_ptr_array_add(latest, pin);
}

static void add_pins(const Projection *projection)
{
  const VdGame *game = projection->game;
  g_autoptr(GHashTable) latest =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
  VD_EACH (const VdPin, pin, game->pins) {
    if (!vd_actor_shares(projection->actor, (VdWho){pin->side, pin->player}) ||
        vd_game_side(game, pin->side) == NULL)
      continue;
    VdMapPin *shown = vd_map_pin_new();
    shown->side = side_index(game, pin->side);
    shown->turn = pin->turn;
    shown->time = vd_game_time(game, pin->turn);
    shown->pose = vd_pose_ref(pin->place->pose);
    shown->width = pin->place->width;
    shown->depth = pin->place->depth;
    vd_text_set(&shown->subject, pin->subject);
    shown->text = vd_phrases_to_text(pin->phrases, vd_game_scale(game));
    shown->scouted = pin->scouted;
    shown->latest = TRUE;
    shown->is_false = pin->is_false && projection->actor.kind == VD_ACTOR_UMPIRE;
    g_ptr_array_add(projection->view->pins, shown);

    g_autofree char *key = g_strdup_printf("%d %s", pin->side, pin->subject);
    if (!g_hash_table_contains(latest, key))
      g_hash_table_insert(latest, g_strdup(key), g_ptr_array_new());
    add_to_latest(g_hash_table_lookup(latest, key), shown);
  }
}

static void add_rides(const VdGame *game, VdMapView *view)
{
  VD_EACH (const VdCourier, courier, game->couriers) {
    const VdRidePath *path = courier->path;
    if (path == NULL)
      continue;
    VdMapRide *ride = vd_map_ride_new();
    ride->number = courier->id;
    ride->side = side_index(game, courier->side);
    ride->from = vd_value_branch(&vd_pose_shape, &(VdPose){path->from_x, path->from_y});
    ride->to = vd_value_branch(&vd_pose_shape, &(VdPose){path->to_x, path->to_y});
    ride->sent = courier->sent;
    ride->due = courier->due;
    g_ptr_array_add(view->rides, ride);
  }
}

static gboolean draws_the_map(const VdGame *game, VdActor actor)
{
  return actor.kind == VD_ACTOR_UMPIRE || !game->options->umpire;
}

VdMap *vd_game_ground_for(const VdGame *game, VdActor actor)
{
  if (draws_the_map(game, actor))
    return vd_map_ref(game->map);
  VdMap *known = vd_value_branch(&vd_map_shape, &(VdMap){game->map->width, game->map->depth});
  VD_EACH (const VdGround, ground, game->map->grounds) {
    if (!vd_actor_shares(actor, (VdWho){ground->side}))
      continue;
    /* Gaps in the ids would count the enemy's zones. */
    VdGround counted = *ground;
    counted.id = (int)known->grounds->len + 1;
    g_ptr_array_add(known->grounds, counted.id == ground->id
                                        ? vd_ground_ref(ground)
                                        : vd_value_branch(&vd_ground_shape, &counted));
  }
  return known;
}

VdMapImage *vd_game_traced_image_for(const VdGame *game, VdActor actor)
{
  return draws_the_map(game, actor) ? game->map_image : NULL;
}

static VdMapView *project(const VdGame *game, VdActor actor, gboolean with_ids)
{
  if (game->map == NULL)
    return NULL;
  const GPtrArray *photos = game->photos;
  g_autoptr(VdMap) ground = vd_game_ground_for(game, actor);
  const VdMapView plain = {.map = ground,
                           .image = vd_game_traced_image_for(game, actor),
                           .photo = photos->len > 0 ? photos->pdata[photos->len - 1] : NULL,
                           .tape = game->options->tape,
                           .ground_scale = game->options->ground_scale,
                           .edge_depth =
                               vd_map_milli(vd_game_to_tape(game, game->options->edge_depth)),
                           .turn = game->turn,
                           .viewer = side_index(game, actor.who.side)};
  VdMapView *view = vd_value_branch(&vd_map_view_shape, &plain);
  g_autoptr(GHashTable) partial = vd_batches_list_partial(game);
  const Projection projection = {game, actor, with_ids, view, partial};
  VD_EACH (const VdSide, side, game->sides) {
    g_ptr_array_add(view->sides, vd_value_branch(&vd_map_side_shape,
                                                 &(VdMapSide){side->id, side->name, side->colour,
                                                              side->emblem, side->picture}));
    add_pieces(&projection, side);
    add_commander(&projection, (VdWho){side->id});
    VD_EACH (const VdPlayer, player, side->players)
      add_commander(&projection, (VdWho){side->id, player->id});
  }
  add_pins(&projection);
  if (actor.kind == VD_ACTOR_UMPIRE)
    add_rides(game, view);
  return view;
}

VdMapView *vd_game_project_map(const VdGame *game, VdWho who)
{
  return project(game, vd_actor_of(who), FALSE);
}

VdMapView *vd_game_map_for(const VdGame *game, VdActor actor)
{
  return project(game, actor, TRUE);
}
