#include "commands/handlers/vd-steps.h"

#include "rules/vd-card-rules.h"

/* C6 to C10. Nothing that is said here asks whether the sighted card is real. */

typedef struct {
  const VdPiece *card;
  VdWho who;
  const VdPiece *observer; /* May be NULL. */
  VdSightLine line;
  const VdDistance *ride; /* To the observing commander; NULL if not given. */
  const char *remark;
} Sighting;

/* A new string. A remark is typed in haste, and is read out at the end of whole sentences. */
static char *make_sentence(const char *remark)
{
  GString *text = g_string_new(g_utf8_next_char(remark));
  g_string_prepend_unichar(text, g_unichar_totitle(g_utf8_get_char(remark)));
  const gunichar last = g_utf8_get_char(g_utf8_prev_char(text->str + text->len));
  if (g_unichar_isalnum(last) || last == ')' || last == '%')
    g_string_append_c(text, '.');
  return g_string_free(text, FALSE);
}

static int round_roughly(int men)
{
  int step = 50;
  if (men >= 3000)
    step = 1000;
  else if (men >= 750)
    step = 250;
  return MAX((men + step / 2) / step, 1) * step;
}

static void tell_masses(VdAct *act, VdWho who, const VdUnit *unit)
{
  static const VdPhraseCode DRILL[] = {VD_PHRASE_SEE_GREEN, VD_PHRASE_SEE_REGULAR,
                                       VD_PHRASE_SEE_VETERAN};
  const int men = vd_unit_count_men(unit);
  const int batteries = vd_unit_count_batteries(unit);
  const int units = vd_unit_count_subunits(unit) + (unit->arm == VD_ARM_ARTILLERY ? batteries : 0);
  const int fewest = (units - 1) / 4 * 4 + 1;
  if (men > 0)
    vd_act_say(act, who, VD_WORDS(SEE_MEN, .a = round_roughly(men)));
  else if (units > 0)
    vd_act_say(act, who, VD_WORDS(SEE_UNITS, .a = fewest, .b = fewest + 3));
  vd_act_say(act, who,
             batteries > 0 || unit->arm == VD_ARM_ARTILLERY ? VD_WORDS(SEE_GUNS, )
                                                            : VD_WORDS(SEE_NO_GUNS, ));
  vd_act_say(act, who, &(VdPhrase){DRILL[unit->quality]});
}

static void tell_band(VdAct *act, const Sighting *sighting, VdBand band)
{
  static const VdPhraseCode ARMS[] = {VD_PHRASE_SEE_INFANTRY, VD_PHRASE_SEE_MOUNTED,
                                      VD_PHRASE_SEE_MOUNTED, VD_PHRASE_SEE_VEHICLES};
  const VdUnit *unit = sighting->card->unit;
  const char *name = vd_act_public(act, sighting->card);
  const VdWho who = sighting->who;
  if (band == VD_BAND_NONE) {
    vd_act_say(act, who, VD_WORDS(SEE_NOTHING, .name = name));
    return;
  }
  vd_act_say(act, who,
             &(VdPhrase){band == VD_BAND_DUST ? VD_PHRASE_SEE_DUST : ARMS[unit->arm], name});
  if (band >= VD_BAND_MASSES)
    tell_masses(act, who, unit);
  if (band >= VD_BAND_FLAGS) {
    const char *side = vd_game_side(act->game, sighting->card->side)->name;
    vd_act_say(act, who,
               VD_WORDS(SEE_FLAGS, .text = unit->nationality != NULL ? unit->nationality : side));
    if (sighting->remark == NULL)
      vd_act_note(act, NULL, VD_WORDS(ADD_HEADING, ));
  }
  if (sighting->remark != NULL)
    vd_act_say(act, who, VD_WORDS(TEXT, .text = vd_act_keep(act, make_sentence(sighting->remark))));
}

static VdBand find_band(VdAct *act, const Sighting *sighting)
{
  const VdRules rules = vd_game_rules(act->game);
  const VdDistance distance = sighting->line.distance;
  const VdBand band = sighting->line.blocked ? VD_BAND_NONE : vd_band_at(&rules, distance);
  const char *name = vd_act_secret(act, sighting->card);
  if (sighting->line.blocked)
    vd_act_note(act, NULL, VD_WORDS(VIEW_BLOCKED, .name = name, .distance = distance));
  else if (band == VD_BAND_NONE)
    vd_act_note(act, NULL, VD_WORDS(NO_BAND, .name = name, .distance = distance));
  else
    vd_act_note(act, NULL,
                VD_WORDS(BAND, .name = name, .distance = distance, .term = vd_bands[band].code,
                         .limit = vd_band_limit(&rules, band)));
  if (!sighting->card->unit->real && band != VD_BAND_NONE)
    vd_act_note(act, NULL, VD_WORDS(COVER_STORY, .name = vd_act_public(act, sighting->card)));
  return band;
}

static gboolean news_is_riding(const VdGame *game, const Sighting *sighting)
{
  for (guint i = 0; i < game->couriers->len; i++) {
    const VdCourier *courier = game->couriers->pdata[i];
    if (courier->piece == sighting->card->id && courier->side == sighting->who.side &&
        courier->player == sighting->who.player)
      return TRUE;
  }
  return FALSE;
}

static gboolean send_news(VdAct *act, const Sighting *sighting, GError **error)
{
  const VdPiece *card = sighting->card;
  if (act->game->options->in_transit == VD_IN_TRANSIT_FIGURES) {
    vd_step_place_figures(act, card);
    if (!card->unit->real)
      return TRUE;
    vd_act_say(act, sighting->who, VD_WORDS(NO_REACTION, .name = vd_act_public(act, card)));
  }
  if (sighting->ride == NULL)
    vd_act_note(act, NULL, VD_WORDS(RIDE_ASSUMED, ));
  const VdCourier courier = {.side = sighting->who.side,
                             .player = sighting->who.player,
                             .piece = card->id,
                             .distance = sighting->ride != NULL ? *sighting->ride
                                                                : sighting->line.distance};
  return vd_step_send_courier(act, &courier, error);
}

static gboolean call_for_figures(VdAct *act, const Sighting *sighting, GError **error)
{
  const VdGame *game = act->game;
  const VdPiece *card = sighting->card;
  const char *name = vd_act_public(act, card);
  if (card->figures_after != 0 || news_is_riding(game, sighting)) {
    vd_act_note(act, card, VD_WORDS(ALREADY_WAITING, .name = name));
    return TRUE;
  }
  if (game->turn > 0 && game->options->sighting == VD_SIGHTING_COURIER)
    return send_news(act, sighting, error);
  if (game->turn == 0 && game->options->first_figures == VD_FIRST_AT_ONCE) {
    vd_step_place_figures(act, card);
    return TRUE;
  }
  vd_act_emit(act, VD_FACT(AWAIT, .piece = card->id, .turn = game->turn + 1));
  /* Said aloud, its absence would show that the observer is a dummy. */
  vd_act_say(act, sighting->who, VD_WORDS(PLACE_AFTER_ORDERS, .name = name, .n = game->turn + 1));
  return TRUE;
}

static gboolean places_at_once(const VdGame *game)
{
  const VdOptions *options = game->options;
  if (game->turn == 0)
    return options->first_figures == VD_FIRST_AT_ONCE;
  return options->sighting == VD_SIGHTING_COURIER && options->in_transit == VD_IN_TRANSIT_FIGURES;
}

static gboolean rule_on(VdAct *act, Sighting *sighting, GError **error)
{
  static const VdPhraseCode CALLS[] = {[VD_STATE_COVERED] = VD_PHRASE_CALLS_COVERED,
                                       [VD_STATE_OPEN] = VD_PHRASE_CALLS_OPEN,
                                       [VD_STATE_FIGURES] = VD_PHRASE_CALLS_FIGURES};
  const VdPiece *card = sighting->card;
  const VdPiece *observer = sighting->observer;
  const char *name = vd_act_public(act, card);
  sighting->line.by_dummy = observer != NULL && !observer->unit->real;

  VdDistance limit = {0};
  const VdBand band = find_band(act, sighting);
  const VdState deploy = vd_sight_deploy(act->game->options, sighting->line, &limit);
  vd_act_note(act, NULL, &(VdPhrase){CALLS[deploy], .limit = limit});
  vd_act_emit(act, VD_FACT(SIGHTING, .piece = card->id, .side = sighting->who.side,
                           .observer = observer != NULL ? observer->id : 0, .band = band,
                           .state = deploy));
  if (card->state == VD_STATE_FIGURES) {
    vd_act_say(act, VD_EVERYONE, VD_WORDS(ON_TABLE, .name = name));
    return TRUE;
  }

  if (sighting->line.by_dummy) {
    vd_act_note(act, observer, VD_WORDS(DUMMY_OBSERVER, .name = vd_act_public(act, observer)));
    /* The enemy would notice if the umpire had no private word for its owner. */
    vd_act_say(act, sighting->who,
               VD_WORDS(DUMMY_SEES_NOTHING, .name = vd_act_public(act, observer)));
  } else {
    tell_band(act, sighting, band);
  }
  if (deploy > card->state && card->state == VD_STATE_COVERED &&
      !(deploy == VD_STATE_FIGURES && places_at_once(act->game))) {
    vd_act_emit(act, VD_FACT(STATE, .piece = card->id, .state = VD_STATE_OPEN));
    vd_act_say(act, VD_EVERYONE, VD_WORDS(UNCOVER, .name = name));
  }
  return deploy != VD_STATE_FIGURES || call_for_figures(act, sighting, error);
}

static gboolean find_observer(VdAct *act, Sighting *sighting, GError **error)
{
  const VdGame *game = act->game;
  const int sighted = sighting->card->side;
  sighting->observer = vd_act_piece(act, "by");
  sighting->who =
      sighting->observer != NULL ? vd_piece_owner(sighting->observer) : vd_act_who(act, "by");
  if (sighting->who.side == 0 && game->sides->len > 2)
    return vd_refuse(error, _("There is more than one enemy side. Say who sees it."));
  if (sighting->who.side == 0) {
    const VdSide *first = game->sides->pdata[0];
    sighting->who.side = ((const VdSide *)game->sides->pdata[first->id == sighted])->id;
  }
  return sighting->who.side != sighted ||
         vd_refuse(error, _("A side does not sight its own cards."));
}

static gboolean sight_one(VdAct *act, GError **error)
{
  Sighting sighting = {
      vd_act_piece(act, "piece"), .line.distance = *vd_act_distance(act, "distance"),
      .ride = vd_act_distance(act, "commander-distance"), .remark = vd_act_text(act, "remark")};
  if (!find_observer(act, &sighting, error))
    return FALSE;
  const gboolean mutual = vd_act_flag(act, "mutual");
  if (mutual && (sighting.observer == NULL || sighting.observer->unit->kind != VD_KIND_CARD))
    return vd_refuse(error, _("For a sighting in both directions, name the observing card."));

  sighting.line.blocked = vd_act_flag(act, "blocked");
  Sighting back = {sighting.observer, vd_piece_owner(sighting.card), sighting.card, sighting.line,
                   sighting.ride};
  sighting.line.guns_on_edge =
      vd_act_flag(act, "cover-edge") && sighting.card->unit->arm == VD_ARM_ARTILLERY;

  vd_act_title(act, VD_WORDS(DID_SIGHT, .name = vd_act_secret(act, sighting.card)));
  if (!rule_on(act, &sighting, error))
    return FALSE;
  vd_act_break(act);
  return !mutual || rule_on(act, &back, error);
}

static gboolean couriers_carry_news(const VdGame *game, const VdPiece *card)
{
  return game->options->sighting == VD_SIGHTING_COURIER;
}

static gboolean may_be_guns(const VdGame *game, const VdPiece *card)
{
  return card == NULL || card->masked || card->unit->arm == VD_ARM_ARTILLERY;
}

static gboolean run_sight(VdAct *act, GError **error)
{
  do {
    if (!sight_one(act, error))
      return FALSE;
  } while (vd_act_next_part(act));
  return TRUE;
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
              {"commander-distance", VD_PARAM_BARE, "DISTANCE",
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
              {"remark", 0, "TEXT", N_("Speed and heading, to add to the report"), VD_ARG_LINE,
               VD_ASKED(N_("Speed and heading"), "remark", N_("“%s”"))}),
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
