#include "commands/handlers/vd-sightings.h"

#include "commands/handlers/vd-rides.h"
#include "commands/handlers/vd-run-figures.h"
#include "commands/handlers/vd-sight-report.h"
#include "commands/handlers/vd-spotting.h"
#include "commands/map/vd-map-rides.h"

/* The best of all that one listener's observers see of one card. */
typedef struct {
  int card;
  int side; /* The card's, like the number. */
  int number;
  VdWho who;
  VdSightLine line; /* The nearest. */
  VdBand band;
  VdState deploy;
  VdEffect spotted;
  gboolean proved;        /* A roll showed it real, which uncovering it does not. */
  const VdArgument *ride; /* The quickest that was given, or NULL. */
  GPtrArray *remarks;     /* Borrowed strings. */
  GPtrArray *untold;      /* News too long to share a sentence, which is told last; or NULL. */
  gboolean stale;         /* He has been told all of it before. */
} Report;

static void clear_report(gpointer data)
{
  Report *report = data;
  g_clear_pointer(&report->remarks, g_ptr_array_unref);
  g_clear_pointer(&report->untold, g_ptr_array_unref);
}

static void note_working(VdAct *act, const Report *report, VdDistance limit)
{
  static const VdPhraseCode CALLS[] = {[VD_STATE_COVERED] = VD_PHRASE_CALLS_COVERED,
                                       [VD_STATE_OPEN] = VD_PHRASE_CALLS_OPEN,
                                       [VD_STATE_FIGURES] = VD_PHRASE_CALLS_FIGURES};
  const VdRules rules = vd_game_rules(act->game);
  const VdPiece *card = vd_game_piece(act->game, report->card);
  const VdSightLine line = report->line;
  const VdBand band = report->band;
  const char *name = vd_act_secret(act, card);
  if (line.blocked)
    vd_act_note(act, NULL, VD_WORDS(VIEW_BLOCKED, .name = name, .distance = line.distance));
  else if (band == VD_BAND_NONE)
    vd_act_note(act, NULL, VD_WORDS(NO_BAND, .name = name, .distance = line.distance));
  else
    vd_act_note(act, NULL,
                VD_WORDS(BAND, .name = name, .distance = line.distance, .term = vd_bands[band].code,
                         .limit = vd_band_limit(&rules, band)));
  if (!card->unit->real && band != VD_BAND_NONE)
    vd_act_note(act, NULL, VD_WORDS(COVER_STORY, .name = vd_act_public(act, card)));
  if (vd_spotting_table(act->game) == NULL)
    vd_act_note(act, NULL, &(VdPhrase){CALLS[report->deploy], .limit = limit});
}

/* A card that is left, or only shown to be real, is not described. */
static void roll_to_spot(VdAct *act, const VdSighting *sighting, Report *report, VdOwnRoll *roll)
{
  const VdOwnTable *table = vd_spotting_table(act->game);
  if (table == NULL || (report->band == VD_BAND_NONE && report->deploy == VD_STATE_COVERED))
    return;
  roll->roller = sighting->who;
  roll->piece = vd_game_piece(act->game, sighting->card);
  roll->distance = &sighting->line.distance;
  roll->blocked = sighting->line.blocked;
  roll->concealed = sighting->concealed || roll->piece->counter;
  report->spotted = vd_step_spot(act, table, roll);
  report->proved = report->spotted == VD_EFFECT_REAL;
  report->deploy = report->spotted >= VD_EFFECT_UNCOVER ? VD_STATE_OPEN : VD_STATE_COVERED;
  if (report->spotted < VD_EFFECT_UNCOVER)
    report->band = VD_BAND_NONE;
}

/* So that the map does not call for this sighting again. */
static void tell_the_map(VdAct *act, const Report *report, int observer)
{
  if (act->game->map == NULL)
    return;
  g_autoptr(VdSeen) seen = vd_value_branch(
      &vd_seen_shape, &(VdSeen){report->card, report->who.side, report->who.player, observer,
                                report->band, report->deploy == VD_STATE_FIGURES, act->game->turn});
  vd_act_emit(act, VD_FACT(SEEN, .child.seen = seen));
}

/* Several observers may see a card alike. `noted` has what the working shows already. */
static Report judge(VdAct *act, const VdSighting *sighting, GHashTable *noted, VdOwnRoll *roll)
{
  const VdRules rules = vd_game_rules(act->game);
  const VdPiece *card = vd_game_piece(act->game, sighting->card);
  const VdSightLine line = sighting->line;
  Report report = {card->id, card->side, card->number, sighting->who, line};
  VdDistance limit = {0};
  report.band = line.blocked ? VD_BAND_NONE : vd_band_at(&rules, line.distance);
  report.deploy = vd_sight_deploy(act->game->options, line, &limit);
  report.ride = sighting->ride;
  report.remarks = g_ptr_array_new();
  if (sighting->remark != NULL)
    g_ptr_array_add(report.remarks, (gpointer)sighting->remark);
  if (g_hash_table_add(noted, g_strdup_printf("%d %d %u %d %u", card->id, line.distance.milli,
                                              line.distance.measure, line.blocked, report.deploy)))
    note_working(act, &report, limit);
  roll_to_spot(act, sighting, &report, roll);
  vd_act_emit(
      act, VD_FACT(SIGHTING, .piece = card->id, .side = sighting->who.side,
                   .observer = sighting->observer, .band = report.band,
                   .state = report.spotted == VD_EFFECT_PLACE ? VD_STATE_FIGURES : report.deploy));
  tell_the_map(act, &report, sighting->observer);
  return report;
}

static int compare_reports(gconstpointer a, gconstpointer b)
{
  const Report *first = a;
  const Report *second = b;
  const int differences[] = {first->side - second->side, first->number - second->number,
                             first->card - second->card, first->who.side - second->who.side,
                             first->who.player - second->who.player};
  for (gsize i = 0; i < G_N_ELEMENTS(differences); i++)
    if (differences[i] != 0)
      return differences[i];
  return 0;
}

static VdSightLine nearer(const VdGame *game, VdSightLine a, VdSightLine b)
{
  return vd_distance_within(a.distance, b.distance, vd_game_scale(game)) ? a : b;
}

static void merge(const VdGame *game, Report *into, const Report *other)
{
  into->line = nearer(game, into->line, other->line);
  if (vd_band_reaches(other->band, into->band))
    into->band = other->band;
  into->deploy = MAX(into->deploy, other->deploy);
  into->spotted = MAX(into->spotted, other->spotted);
  into->proved |= other->proved;
  if (into->ride == NULL || (other->ride != NULL && vd_ride_seconds(game, other->ride) <
                                                        vd_ride_seconds(game, into->ride)))
    into->ride = other->ride;
  if (other->remarks->len > 0 &&
      !g_ptr_array_find_with_equal_func(into->remarks, other->remarks->pdata[0], g_str_equal, NULL))
    g_ptr_array_add(into->remarks, other->remarks->pdata[0]);
}

/* A new array of Report, by card and then by listener. */
static GArray *list_reports(VdAct *act, const GArray *sightings)
{
  GArray *reports = g_array_new(FALSE, FALSE, sizeof(Report));
  g_array_set_clear_func(reports, clear_report);
  g_autoptr(GHashTable) noted = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  VdOwnRoll roll = {.part = vd_act_part(act)};
  for (guint i = 0; i < sightings->len; i++) {
    const VdSighting *sighting = &g_array_index(sightings, VdSighting, i);
    if (!sighting->in_return)
      roll = (VdOwnRoll){.part = sighting->part != NULL ? sighting->part : vd_act_part(act)};
    roll.among_many = sightings->len > 2;
    const Report report = judge(act, sighting, noted, &roll);
    g_array_append_val(reports, report);
    if (i + 1 == sightings->len || !sighting[1].in_return)
      vd_step_check_dice_used(act, &roll);
  }
  g_array_sort(reports, compare_reports);
  for (guint i = reports->len; i-- > 1;) {
    Report *report = &g_array_index(reports, Report, i);
    if (compare_reports(report - 1, report) == 0) {
      merge(act->game, report - 1, report);
      g_array_remove_index(reports, i);
    }
  }
  return reports;
}

static gboolean couriers_ride(const VdGame *game)
{
  return game->turn > 0 && game->options->sighting == VD_SIGHTING_COURIER;
}

static gboolean places_at_once(const VdGame *game)
{
  if (game->turn == 0)
    return game->options->first_figures == VD_FIRST_AT_ONCE;
  return couriers_ride(game) && game->options->in_transit == VD_IN_TRANSIT_FIGURES;
}

static void await_orders(VdAct *act, const VdPiece *card)
{
  if (card->figures_after != 0) {
    vd_act_note(act, card, VD_WORDS(ALREADY_WAITING, .name = vd_act_public(act, card)));
    return;
  }
  vd_act_emit(act, VD_FACT(AWAIT, .piece = card->id, .turn = act->game->turn + 1));
  vd_act_say_of(act, VD_EVERYONE, TRUE, card, VD_WORDS(WAIT_FOR_ORDERS, .a = act->game->turn + 1));
}

/* Does on the table what all the reports on one card call for. TRUE if its figures must wait. */
static gboolean show_card(VdAct *act, Report *reports, guint count)
{
  const int id = reports->card;
  VdSightLine nearest = reports->line;
  VdState deploy = VD_STATE_COVERED;
  VdEffect spotted = VD_EFFECT_NONE;
  gboolean proved = FALSE;
  for (guint i = 0; i < count; i++) {
    nearest = nearer(act->game, nearest, reports[i].line);
    deploy = MAX(deploy, reports[i].deploy);
    spotted = MAX(spotted, reports[i].spotted);
    proved |= reports[i].proved;
  }
  if (vd_game_piece(act->game, id)->state == VD_STATE_FIGURES) {
    vd_act_say_of(act, VD_EVERYONE, TRUE, vd_game_piece(act->game, id), VD_WORDS(PLACED_ALREADY, ));
    for (guint i = 0; i < count; i++)
      reports[i].who = VD_EVERYONE;
    return FALSE;
  }
  vd_act_emit(act, VD_FACT(MEASURED, .piece = id, .distance = nearest.distance,
                           .blocked = nearest.blocked));
  if (proved && spotted == VD_EFFECT_UNCOVER)
    vd_step_show_spotted(act, vd_game_piece(act->game, id), VD_EFFECT_REAL);
  vd_step_show_spotted(act, vd_game_piece(act->game, id), spotted);
  if (deploy == VD_STATE_FIGURES && places_at_once(act->game))
    vd_step_place_sighted(act, vd_game_piece(act->game, id), VD_EVERYONE);
  if (deploy != VD_STATE_COVERED && vd_game_piece(act->game, id)->state == VD_STATE_COVERED) {
    vd_act_emit(act, VD_FACT(STATE, .piece = id, .state = VD_STATE_OPEN));
    vd_act_say_of(act, VD_EVERYONE, TRUE, vd_game_piece(act->game, id), VD_WORDS(UNCOVER_ALL, ));
  }
  return deploy == VD_STATE_FIGURES && !places_at_once(act->game) && !couriers_ride(act->game);
}

static gboolean brings(const VdCourier *courier, const Report *report)
{
  return courier->piece == report->card && courier->side == report->who.side &&
         courier->player == report->who.player;
}

static gboolean goes_by_courier(const VdGame *game, const Report *report)
{
  if (!couriers_ride(game))
    return FALSE;
  for (guint i = 0; i < game->couriers->len; i++)
    if (brings(game->couriers->pdata[i], report))
      return TRUE;
  return report->deploy == VD_STATE_FIGURES || report->ride != NULL;
}

/* Whether one who is riding already will bring all that the next would, and no later. */
static gboolean is_needless(const VdGame *game, const Report *report, const VdCourier *next)
{
  VD_EACH (const VdCourier, courier, game->couriers) {
    gboolean enough = brings(courier, report) && courier->report_only <= next->report_only &&
                      (report->ride == NULL || courier->due <= vd_ride_due(game, report->ride));
    for (guint k = 0; enough && k < next->report->len; k++)
      enough = g_ptr_array_find_with_equal_func(courier->report, next->report->pdata[k],
                                                vd_value_equal, NULL);
    if (enough)
      return TRUE;
  }
  return FALSE;
}

/* With no ride given, he takes that of the last courier with such a report, or the sighting
 * distance. */
static VdArgument assume_ride(VdAct *act, const Report *report)
{
  for (guint i = act->game->couriers->len; i-- > 0;) {
    const VdCourier *courier = act->game->couriers->pdata[i];
    if (brings(courier, report))
      return (VdArgument){.distance = courier->distance,
                          .number = courier->distance.milli == 0 ? courier->seconds : 0};
  }
  vd_act_note(act, NULL, VD_WORDS(RIDE_ASSUMED, ));
  return (VdArgument){.distance = report->line.distance};
}

static void send_report(VdAct *act, const Report *report, GPtrArray *news, gboolean places)
{
  const VdPiece *card = vd_game_piece(act->game, report->card);
  const VdCourier plain = {.to = (char *)vd_who_name(act->game, report->who),
                           .side = report->who.side,
                           .player = report->who.player,
                           .piece = card->id,
                           .report = news,
                           .report_only = !places};
  g_autoptr(VdCourier) courier = vd_value_branch(&vd_courier_shape, &plain);
  VdArgument ride = {0};
  const gboolean mapped = vd_ride_find_report_path(act->game, card, courier, &ride.distance);
  if (card->state == VD_STATE_FIGURES)
    vd_act_say_of(act, report->who, act->game->sides->len == 2, card, VD_WORDS(MAY_NOT_REACT, ));
  else
    vd_act_say_of(act, VD_EVERYONE, TRUE, card, VD_WORDS(REPORT_RIDES, ));
  if (is_needless(act->game, report, courier)) {
    vd_act_note(act, card, VD_WORDS(ALREADY_RIDING, .name = vd_act_public(act, card)));
    return;
  }
  if (report->ride == NULL && mapped)
    vd_act_note(act, NULL, VD_WORDS(RIDE_BY_MAP, ));
  else
    ride = report->ride != NULL ? *report->ride : assume_ride(act, report);
  vd_step_send_courier(act, courier, &ride);
}

static void make_report(VdAct *act, Report *report)
{
  const VdGame *game = act->game;
  const VdPiece *card = vd_game_piece(game, report->card);
  if (report->who.side == 0 || card->state == VD_STATE_REMOVED ||
      report->spotted == VD_EFFECT_REAL || report->spotted == VD_EFFECT_PLACE)
    return;
  g_autoptr(GPtrArray) facts = vd_sight_list_facts(game, card, report->band, report->remarks);
  g_autoptr(GPtrArray) news = vd_sight_list_news(card, report->who, facts);
  /* His arrival places the figures, or frees the commander to react to those that are down. */
  const gboolean places =
      report->deploy == VD_STATE_FIGURES &&
      (places_at_once(game) ? card->state == VD_STATE_FIGURES : card->figures_after == 0);
  if ((places || news->len > 0) && goes_by_courier(game, report))
    send_report(act, report, news, places);
  else if (news->len == 0 && facts->len > 0)
    report->stale = TRUE;
  else if (vd_sight_is_brief(news))
    vd_step_tell_news(act, report->who, game->sides->len == 2, card, NULL, news);
  else
    report->untold = g_steal_pointer(&news);
}

static char *name_listener(VdWho who)
{
  return g_strdup_printf("%d %d", who.side, who.player);
}

/* “Nothing new” is only for one who would otherwise get no answer at all. */
static void tell_of_no_news(VdAct *act, const Report *reports, guint count)
{
  g_autoptr(GHashTable) told = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  VD_EACH (const VdEvent, event, act->record->events) {
    if (event->type != VD_EVENT_SAY)
      continue;
    if (event->side == 0)
      return;
    g_hash_table_add(told, name_listener((VdWho){event->side, event->player}));
  }
  for (guint i = 0; i < count; i++) {
    g_autofree char *listener = name_listener(reports[i].who);
    if (reports[i].stale && !g_hash_table_contains(told, listener))
      vd_act_say_of(act, reports[i].who, act->game->sides->len == 2,
                    vd_game_piece(act->game, reports[i].card), VD_WORDS(NO_NEWS_OF, ));
  }
}

void vd_step_rule_on_sightings(VdAct *act, const GArray *sightings)
{
  g_autoptr(GArray) list = list_reports(act, sightings);
  Report *reports = (Report *)list->data;
  g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(int));
  for (guint first = 0, end = 1; first < list->len; first = end++) {
    while (end < list->len && reports[end].card == reports[first].card)
      end++;
    if (show_card(act, reports + first, end - first))
      g_array_append_val(waiting, reports[first].card);
  }
  for (guint i = 0; i < waiting->len; i++)
    await_orders(act, vd_game_piece(act->game, g_array_index(waiting, int, i)));
  vd_act_break(act);
  gboolean lacks_heading = FALSE;
  for (guint i = 0; i < list->len; i++) {
    make_report(act, &reports[i]);
    lacks_heading |=
        vd_band_reaches(reports[i].band, VD_BAND_FLAGS) && reports[i].remarks->len == 0;
  }
  for (guint i = 0; i < list->len; i++)
    if (reports[i].untold != NULL)
      vd_step_tell_news(act, reports[i].who, act->game->sides->len == 2,
                        vd_game_piece(act->game, reports[i].card), NULL, reports[i].untold);
  tell_of_no_news(act, reports, list->len);
  if (lacks_heading)
    vd_act_note(act, NULL, VD_WORDS(ADD_HEADING, ));
}
