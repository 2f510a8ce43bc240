#include "commands/handlers/vd-run-sides.h"
#include "commands/handlers/vd-common-params.h"

/* A side that is named for a colour, or is known by one, gets it. */
static const struct {
  const char *colour;
  const char *names;
} PALETTE[VD_MAX_SIDES] = {
    {"#c01c28", " red rot british "},
    {"#1c5fb8", " blue blau union federal french "},
    {"#26803f", " green grün russian "},
    {"#b5730a", " yellow gelb gold "},
    {"#813d9c", " purple violett "},
    {"#5e6470", " grey gray grau confederate german "},
    {"#0b7f86", " teal "},
    {"#7a4a26", " brown braun "},
};

static gboolean colour_is_taken(const VdGame *game, const char *colour)
{
  VD_EACH (const VdSide, side, game->sides)
    if (g_ascii_strcasecmp(side->colour, colour) == 0)
      return TRUE;
  return FALSE;
}

static const char *pick_colour(const VdGame *game, const char *name)
{
  g_autofree char *folded = vd_text_fold(name);
  g_autofree char *word = g_strconcat(" ", folded, " ", NULL);
  const char *colour = PALETTE[0].colour;
  for (gsize i = G_N_ELEMENTS(PALETTE); i-- > 0;) {
    if (colour_is_taken(game, PALETTE[i].colour))
      continue;
    colour = PALETTE[i].colour;
    if (strstr(PALETTE[i].names, word) != NULL)
      break;
  }
  return colour;
}

static VdEmblem pick_emblem(const VdGame *game)
{
  guint taken = 0;
  VD_EACH (const VdSide, side, game->sides)
    taken |= 1U << side->emblem;
  return (VdEmblem)MIN(g_bit_nth_lsf(~taken, -1), VD_EMBLEM_TREFOIL);
}

static int highest_player(const VdSide *side, int highest)
{
  VD_EACH (const VdPlayer, player, side->players)
    highest = MAX(highest, player->id);
  return highest;
}

static void give_ids(const VdGame *game, VdSide *side)
{
  int last_side = 0;
  int last_player = highest_player(side, 0);
  VD_EACH (const VdSide, other, game->sides) {
    last_side = MAX(last_side, other->id);
    last_player = highest_player(other, last_player);
  }
  if (side->id <= 0)
    side->id = last_side + 1;
  VD_EACH (VdPlayer, player, side->players)
    if (player->id <= 0)
      player->id = ++last_player;
}

static gboolean keeps_players(const VdSide *old, const VdSide *side)
{
  guint kept = 0;
  VD_EACH (const VdPlayer, player, old->players)
    VD_EACH (const VdPlayer, each, side->players)
      kept += player->id == each->id;
  return kept >= old->players->len;
}

int vd_step_put_side(VdAct *act, const VdSide *given, GError **error)
{
  const VdSide *old = vd_game_side(act->game, given->id);
  if (old == NULL && given->id > 0)
    return vd_refuse(error, _("There is no side with the id %d."), given->id);
  if (old != NULL && act->game->playing && !keeps_players(old, given))
    return vd_refuse(error, _("A player cannot be removed once play has begun, since reports are "
                              "kept in their name. Rename them instead."));

  g_autoptr(VdSide) side = vd_side_copy(given);
  give_ids(act->game, side);
  if (side->colour == NULL) {
    side->colour = g_strdup(pick_colour(act->game, side->name));
    side->emblem = pick_emblem(act->game);
  }
  /* An editor's copy may be older than the last roll, deal or print. */
  side->allocation_die = old != NULL ? old->allocation_die : 0;
  side->die_was_typed = old != NULL && old->die_was_typed;
  side->deals = old != NULL ? old->deals : 0;
  side->printed = old != NULL && old->printed;

  if (!vd_value_equal(side, old))
    vd_act_emit(act, VD_FACT(SIDE, .child.side = side));
  vd_act_title(act, old != NULL ? VD_WORDS(DID_EDIT, .name = side->name)
                                : VD_WORDS(DID_ADD, .name = side->name));
  return side->id;
}

static gboolean set_name(VdAct *act, const char *param, char **slot, GError **error)
{
  if (vd_act_has(act, param) && !vd_text_set_clean(slot, vd_act_text(act, param), FALSE, error))
    return FALSE;
  return *slot != NULL || vd_refuse(error, _("A name cannot be empty."));
}

/* Whoever names a file for `picture` reads it, and attaches the result. */
static gboolean set_picture(VdAct *act, VdSide *side, GError **error)
{
  const VdEmblemPicture *picture = vd_request_find_attached(act->request, &vd_emblem_picture_shape);
  const gboolean removes = vd_act_flag(act, "no-picture");
  if (picture != NULL && removes)
    return vd_fail(error, VD_ERROR_USAGE, _("Either give a picture, or remove it."));
  /* A shape that was asked for is not left hidden behind the picture. */
  if (picture != NULL || removes || vd_act_has(act, "emblem"))
    g_clear_pointer(&side->picture, vd_emblem_picture_unref);
  if (picture != NULL)
    side->picture = vd_emblem_picture_ref(picture);
  return TRUE;
}

static gboolean run_side(VdAct *act, GError **error)
{
  const VdSide *old = vd_lookup_side(act->game, vd_act_text(act, "side"), NULL);
  g_autoptr(VdSide) side = old != NULL ? vd_side_copy(old) : vd_side_new();
  if (old == NULL) {
    if (!set_name(act, "side", &side->name, error))
      return FALSE;
    side->colour = g_strdup(pick_colour(act->game, side->name));
    side->emblem = pick_emblem(act->game);
  }
  return set_name(act, "rename", &side->name, error) && vd_act_fields(act, side, error) &&
         set_picture(act, side, error) && vd_step_put_side(act, side, error) != 0;
}

const VdCommand vd_command_side = {
    "side",
    run_side,
    0,
    N_("Add a side, or change one"),
    VD_PARAMS({"side", VD_ARGUMENT, "NAME", N_("The side")},
              {"skill", 0, "SKILL",
               N_("The supreme commander’s skill: AA to E, or superior to despicable")},
              {"corps", 0, "N", N_("Its number of corps")},
              {"rename", 0, "NAME", N_("Its new name")}, {"colour", 0, "#RRGGBB", N_("Its colour")},
              {"emblem", 0, "EMBLEM", N_("Its emblem")},
              {"picture", 0, "FILE", N_("A flag or a logo for its emblem: JPEG, PNG or HEIC")},
              VD_SWITCH("no-picture", N_("Remove the picture"), ),
              {"briefing", 0, "TEXT", N_("Its private briefing")}),
};

static gboolean run_remove_side(VdAct *act, GError **error)
{
  const VdSide *side = vd_act_side(act, "side");
  vd_act_title(act, VD_WORDS(DID_REMOVE, .name = side->name));
  /* The next side to be added takes its id, and must not take its deployment zones. */
  g_autoptr(VdMap) map = act->game->map != NULL ? vd_map_ref(act->game->map) : vd_map_new();
  VD_EACH (const VdGround, ground, map->grounds)
    if (ground->side == side->id)
      vd_act_emit(act, VD_FACT(DROP_GROUND, .id = ground->id));
  vd_act_emit(act, VD_FACT(DROP_SIDE, .side = side->id));
  return TRUE;
}

const VdCommand vd_command_remove_side = {
    "remove-side",
    run_remove_side,
    0,
    N_("Remove a side with all its pieces"),
    VD_PARAMS({"side", VD_ARGUMENT, "SIDE", N_("The side"), VD_ARG_SIDE}),
};

static VdPlayer *find_player(const VdSide *side, const char *name)
{
  VD_EACH (VdPlayer, player, side->players)
    if (vd_text_same(player->name, name))
      return player;
  return NULL;
}

static gboolean run_player(VdAct *act, GError **error)
{
  const VdSide *old = vd_act_side(act, "side");
  const char *name = vd_act_text(act, "name");
  g_autoptr(VdSide) side = vd_side_copy(old);
  VdPlayer *player = find_player(side, name);
  if (vd_act_flag(act, "remove")) {
    if (!g_ptr_array_remove(side->players, player))
      return vd_refuse(error, _("%s has no player “%s”."), side->name, name);
    return vd_step_put_side(act, side, error) != 0;
  }

  if (player == NULL) {
    player = vd_player_new();
    g_ptr_array_add(side->players, player);
    if (!set_name(act, "name", &player->name, error))
      return FALSE;
  }
  if (!set_name(act, "rename", &player->name, error) ||
      (vd_act_has(act, "briefing") &&
       !vd_text_set_clean(&player->briefing, vd_act_text(act, "briefing"), TRUE, error)))
    return FALSE;
  return vd_step_put_side(act, side, error) != 0;
}

const VdCommand vd_command_player = {
    "player",
    run_player,
    0,
    N_("Add a player to a side, or change one"),
    VD_PARAMS({"side", VD_ARGUMENT, "SIDE", N_("The side"), VD_ARG_SIDE},
              {"name", VD_ARGUMENT, "NAME", N_("The player")},
              {"rename", 0, "NAME", N_("Their new name")},
              {"briefing", 0, "TEXT", N_("Their private briefing")},
              VD_SWITCH("remove", N_("Remove the player"), )),
};
