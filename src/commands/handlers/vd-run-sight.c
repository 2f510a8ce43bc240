#include "commands/handlers/vd-common-params.h"
#include "commands/handlers/vd-rides.h"
#include "commands/handlers/vd-sightings.h"
#include "commands/handlers/vd-spotting.h"
#include "commands/map/vd-positions.h"

/* The commands for sighting cards: C6 to C10. */

static gboolean find_listener(VdAct *act, const VdPiece *card, VdWho *who, GError **error)
{
  const VdGame *game = act->game;
  const VdPiece *observer = vd_act_piece(act, "by");
  *who = observer != NULL ? vd_piece_owner(observer) : vd_act_who(act, "by");
  if (who->side == 0 && game->sides->len > 2)
    return vd_refuse(error, _("There is more than one enemy side. Say who sees it."));
  if (who->side == 0) {
    const VdSide *first = game->sides->pdata[0];
    who->side = ((const VdSide *)game->sides->pdata[first->id == card->side])->id;
  }
  return who->side != card->side || vd_refuse(error, _("A side does not sight its own cards."));
}

static gboolean read_part(VdAct *act, GArray *sightings, GError **error)
{
  const VdPiece *card = vd_act_piece(act, "piece");
  const VdPiece *observer = vd_act_piece(act, "by");
  const gboolean mutual = vd_act_flag(act, "mutual");
  const VdSightLine line = {*vd_act_distance(act, "distance"), vd_act_flag(act, "blocked")};
  const VdArgument *ride_back = vd_act_get(act, "other-commander-distance");
  VdSighting sighting = {card->id,
                         observer != NULL ? observer->id : 0,
                         .line = line,
                         .ride = vd_act_get(act, "commander-distance"),
                         .remark = vd_act_text(act, "remark"),
                         .concealed = vd_act_flag(act, "cover-edge"),
                         .part = vd_act_part(act)};
  sighting.line.guns_on_edge =
      vd_act_flag(act, "cover-edge") && card->unit->arm == VD_ARM_ARTILLERY;
  if (!find_listener(act, card, &sighting.who, error) ||
      !vd_own_roll_check(act, vd_spotting_table(act->game), sighting.part, error))
    return FALSE;
  if (mutual && (observer == NULL || observer->unit->kind != VD_KIND_CARD))
    return vd_refuse(error, _("For a sighting in both directions, name the observing card."));
  if (ride_back != NULL && !mutual)
    return vd_refuse(error, _("Only a sighting in both directions has a second ride."));
  /* Whether anyone rides may depend on who is real, and a refusal must not. */
  if (!vd_ride_check(act->game, sighting.ride, error) ||
      !vd_ride_check(act->game, ride_back, error))
    return FALSE;

  if (observer != NULL)
    vd_step_settle_line(act, (VdLine){{card->id, observer->id}, .blocked = line.blocked},
                        &line.distance);
  g_array_append_val(sightings, sighting);
  if (mutual && observer->state != VD_STATE_FIGURES)
    g_array_append_vals(sightings,
                        &(VdSighting){observer->id, card->id, vd_piece_owner(card), line, ride_back,
                                      .in_return = TRUE},
                        1);
  return TRUE;
}

static int compare_numbers(gconstpointer a, gconstpointer b)
{
  return *(const int *)a - *(const int *)b;
}

/* It names the cards of the first one's side, and counts any others. */
static void give_title(VdAct *act, const GArray *sightings)
{
  const VdPiece *first = vd_game_piece(act->game, g_array_index(sightings, VdSighting, 0).card);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(int));
  VD_EACH_IN (const VdSighting, sighting, sightings) {
    const VdPiece *card = vd_game_piece(act->game, sighting->card);
    if (g_hash_table_add(seen, (gpointer)card) && card->side == first->side &&
        numbers->len < VD_MAX_NUMBERS)
      g_array_append_val(numbers, card->number);
  }
  g_array_sort(numbers, compare_numbers);
  const int others = (int)(g_hash_table_size(seen) - numbers->len);
  if (g_hash_table_size(seen) == 1)
    vd_act_title(act, VD_WORDS(DID_SIGHT, .name = vd_act_secret(act, first)));
  else
    vd_act_title(act, &(VdPhrase){others > 0 ? VD_PHRASE_DID_SIGHT_MORE : VD_PHRASE_DID_SIGHT_ALL,
                                  vd_game_side(act->game, first->side)->name, .n = others,
                                  .numbers = numbers});
}

static gboolean run_sight(VdAct *act, GError **error)
{
  g_autoptr(GArray) sightings = g_array_new(FALSE, FALSE, sizeof(VdSighting));
  do {
    if (!read_part(act, sightings, error))
      return FALSE;
  } while (vd_act_next_part(act));
  give_title(act, sightings);
  vd_step_rule_on_sightings(act, sightings);
  return TRUE;
}

static gboolean couriers_carry_news(const VdGame *game, const VdPiece *card)
{
  return game->options->sighting == VD_SIGHTING_COURIER;
}

static gboolean may_be_guns(const VdGame *game, const VdPiece *card)
{
  return card == NULL || card->masked || card->unit->arm == VD_ARM_ARTILLERY;
}

const VdCommand vd_command_sight = {
    "sight",
    run_sight,
    VD_COMMAND_AT_TABLE,
    N_("Rule on the sighting of a card"),
    VD_PARAMS(VD_SUBJECT(VD_SEVERAL | VD_PARAM_PRESENT, .states = VD_UNPLACED),
              {"distance", VD_NEEDED, "DISTANCE", N_("From the nearest enemy"), VD_ARG_DISTANCE,
               VD_ASKED(N_("Distance"), "at", N_("at %s"))},
              {"by",
               VD_PARAM_BARE | VD_PARAM_MANY | VD_PARAM_PARTNER | VD_PARAM_PRESENT | VD_PARAM_ENEMY,
               "WHO", N_("The observing side, player or piece"), VD_ARG_OBSERVER,
               VD_ASKED(N_("Seen by"), "by", N_("seen by %s")), .states = VD_IN_PLAY},
              {"commander-distance", VD_PARAM_BARE | VD_PARAM_OR_TIME, "DISTANCE",
               N_("The courier’s ride to the observing commander"), VD_ARG_DISTANCE,
               VD_ASKED(N_("Courier’s ride"), "ride", N_("the courier rides %s")),
               .applies = couriers_carry_news},
              VD_SWITCH("blocked", N_("The view is blocked"),
                        VD_ASKED(N_("View blocked"), "blocked", N_("view blocked"))),
              VD_SWITCH("cover-edge", N_("It stands on the edge of a wood or town"),
                        VD_ASKED(N_("On cover’s edge"), "edge", N_("on the edge of cover")),
                        .applies = may_be_guns),
              VD_SWITCH("mutual", N_("The observing card is sighted in return"),
                        VD_ASKED(N_("Both ways"), "mutual", N_("both ways"))),
              {"other-commander-distance", VD_PARAM_OR_TIME, "DISTANCE",
               N_("With --mutual, the ride of the other side’s courier"), VD_ARG_DISTANCE,
               VD_ASKED(N_("Other side’s ride"), "back", N_("the other side’s courier rides %s")),
               .applies = couriers_carry_news},
              {"remark", 0, "TEXT", N_("Speed and heading, to add to the report"), VD_ARG_LINE,
               VD_ASKED(N_("Speed and heading"), "remark", N_("“%s”"))},
              VD_SPOTTING_PARAMS),
    .kinds = VD_CARDS,
    VD_VERBS({"sight", "see", N_("Sight"), "r7 900yd", VD_VERB_MAIN}),
};

static gboolean run_counter(VdAct *act, GError **error)
{
  const VdPiece *card = vd_act_piece(act, "piece");
  const char *name = vd_act_public(act, card);
  const gboolean down = !vd_act_flag(act, "off");
  if (card->state == VD_STATE_FIGURES)
    return vd_refuse(error, _("The figures of %s are on the table already."), name);
  vd_act_title(act, VD_WORDS(DID_COUNTER, .name = name));
  vd_act_emit(act, VD_FACT(COUNTER, .piece = card->id, .down = down));
  vd_act_say(act, VD_EVERYONE,
             down ? VD_WORDS(COUNTER_DOWN, .name = name) : VD_WORDS(COUNTER_UP, .name = name));
  return TRUE;
}

const VdCommand vd_command_counter = {
    "counter",
    run_counter,
    VD_COMMAND_AT_TABLE,
    N_("Let a counter stand in for a card in a wood or town"),
    VD_PARAMS(VD_SUBJECT(VD_PARAM_PRESENT, .states = VD_UNPLACED),
              VD_SWITCH("off", N_("Put the card back"),
                        VD_ASKED(N_("Card goes back"), "off", N_("the card goes back")))),
    .kinds = VD_CARDS,
    VD_VERBS({"counter", NULL, N_("Counter"), "r7"}),
};
