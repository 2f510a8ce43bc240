#include "commands/handlers/vd-run-contact.h"

#include "commands/handlers/vd-common-params.h"
#include "commands/handlers/vd-run-markers.h"
#include "commands/handlers/vd-spotting.h"
#include "commands/map/vd-positions.h"
#include "rules/vd-contact.h"

/* M4 to M8. Every pair is ruled on before anything is removed. */

typedef struct {
  const VdPiece *piece;
  VdMarker marker;
  VdState outcome;
} Party;

typedef struct {
  Party *parties[2];
  const VdDistance *distance; /* NULL if it was not measured. */
  gboolean blocked;
  const GPtrArray *part; /* Of the request. */
} Pair;

typedef struct {
  GPtrArray *parties;
  GArray *pairs;
  gboolean by_table; /* G9: then no scout has his bonus, or the roll itself would show him real. */
} Contact;

static const VdDistance NEAR = {0, VD_INCHES};
static const VdDistance FAR = {G_MAXINT, VD_YARDS};

static Party *find_party(Contact *contact, const VdPiece *piece, gboolean concealed)
{
  Party *party = NULL;
  for (guint i = 0; party == NULL && i < contact->parties->len; i++)
    if (((const Party *)contact->parties->pdata[i])->piece == piece)
      party = contact->parties->pdata[i];
  if (party == NULL) {
    party = g_new(Party, 1);
    *party = (Party){
        piece, {piece->unit->real, FALSE, piece->unit->scout && !contact->by_table}, piece->state};
    g_ptr_array_add(contact->parties, party);
  }
  party->marker.concealed |= concealed;
  return party;
}

/* In `r20 b14-18 b15 30`, the second mention of Blue 15 adds its distance. */
static gboolean add_pair(VdAct *act, Contact *contact, GError **error)
{
  const VdPiece *piece = vd_act_piece(act, "piece");
  const VdPiece *other = vd_act_piece(act, "with");
  if (piece->side == other->side)
    return vd_refuse(error, _("%s and %s are on the same side."), vd_act_public(act, piece),
                     vd_act_public(act, other));
  const Pair pair = {{find_party(contact, piece, vd_act_flag(act, "concealed")),
                      find_party(contact, other, vd_act_flag(act, "with-concealed"))},
                     vd_act_distance(act, "distance"),
                     vd_act_flag(act, "blocked"),
                     vd_act_part(act)};
  if (!vd_own_roll_check(act, vd_spotting_table(act->game), pair.part, error))
    return FALSE;
  VD_EACH_IN (Pair, earlier, contact->pairs) {
    const gboolean turned = earlier->parties[0] != pair.parties[0];
    if (earlier->parties[turned] != pair.parties[0] || earlier->parties[!turned] != pair.parties[1])
      continue;
    if (earlier->distance != NULL)
      return vd_refuse(error, _("%s is named twice."), vd_act_public(act, other));
    earlier->distance = pair.distance;
    earlier->blocked |= pair.blocked;
    earlier->part = pair.part;
    return TRUE;
  }
  g_array_append_val(contact->pairs, pair);
  return TRUE;
}

static gboolean detects(const VdOptions *options, const Pair *pair, VdDistance distance)
{
  VdDistance limit = {0};
  return vd_contact_detect(options, pair->parties[0]->marker, pair->parties[1]->marker, distance,
                           pair->blocked, &limit) <= VD_DETECTED_IN_SIGHT;
}

/* What one of the pair would be, at that distance and after all that is ruled so far. */
static VdState outcome_at(const VdOptions *options, const Pair *pair, int which,
                          VdDistance distance)
{
  const Party *party = pair->parties[which];
  if (!detects(options, pair, distance))
    return party->outcome;
  const VdState state =
      vd_contact_result(options, party->marker, pair->parties[!which]->marker, distance);
  return MAX(state, party->outcome);
}

static void note_pair(VdAct *act, const Pair *pair)
{
  static const VdPhraseCode REASONS[] = {VD_PHRASE_CLOSE, VD_PHRASE_IN_SIGHT, VD_PHRASE_BLOCKED,
                                         VD_PHRASE_TOO_FAR, VD_PHRASE_TOO_DARK};
  const VdPiece *other = pair->parties[1]->piece;
  const char *name = vd_act_secret(act, other);
  if (pair->distance == NULL) {
    vd_act_note(act, other, VD_WORDS(NOT_MEASURED, .name = name));
    return;
  }
  VdDistance limit = {0};
  const VdDetection detection =
      vd_contact_detect(act->game->options, pair->parties[0]->marker, pair->parties[1]->marker,
                        *pair->distance, pair->blocked, &limit);
  vd_act_note(act, other,
              &(VdPhrase){REASONS[detection], name, .distance = *pair->distance, .limit = limit});
}

/* Each rolls to spot the other. The first marker rolls first. */
static void roll_for_pair(VdAct *act, const Pair *pair, gboolean among_many)
{
  const VdOwnTable *table = vd_spotting_table(act->game);
  const gboolean rolls = table != NULL && detects(act->game->options, pair,
                                                  pair->distance != NULL ? *pair->distance : FAR);
  VdOwnRoll roll = {.distance = pair->distance,
                    .blocked = pair->blocked,
                    .among_many = among_many,
                    .part = pair->part};
  for (int which = 0; rolls && which < 2; which++) {
    Party *spotted = pair->parties[!which];
    roll.roller = vd_piece_owner(pair->parties[which]->piece);
    roll.piece = spotted->piece;
    roll.concealed = spotted->marker.concealed;
    const VdState state = vd_spotted_marker_state(spotted->piece, vd_step_spot(act, table, &roll));
    spotted->outcome = MAX(spotted->outcome, state);
  }
  vd_step_check_dice_used(act, &roll);
}

/* A pair that was not measured counts as far off, which gives the least that it can. */
static void rule_on_pair(VdAct *act, const Pair *pair)
{
  const VdOptions *options = act->game->options;
  for (int which = 0; vd_spotting_table(act->game) == NULL && which < 2; which++) {
    Party *party = pair->parties[which];
    const VdState state =
        outcome_at(options, pair, which, pair->distance != NULL ? *pair->distance : FAR);
    if (state == party->outcome)
      continue;
    party->outcome = state;
    const char *name = vd_act_public(act, party->piece);
    if (state == VD_STATE_DUST && pair->distance != NULL)
      vd_act_note(act, party->piece,
                  VD_WORDS(BEYOND_FIGURE_RANGE, .name = name, .limit = options->figure_range));
    else if (state == VD_STATE_KNOWN_REAL && pair->parties[!which]->marker.real)
      vd_act_note(act, party->piece, VD_WORDS(CONCEALED, .name = name));
  }
}

/* With a spotting table, the answer must not depend on its dice. */
static gboolean distance_matters(const VdGame *game, const Pair *pair)
{
  if (vd_spotting_table(game) != NULL)
    return vd_spotting_needs_distance(game) || !detects(game->options, pair, FAR);
  return outcome_at(game->options, pair, 0, NEAR) != pair->parties[0]->outcome ||
         outcome_at(game->options, pair, 1, NEAR) != pair->parties[1]->outcome;
}

/* Refuses if, for a pair that was not measured, being near would change anything. */
static gboolean check_measured(VdAct *act, const Contact *contact, GError **error)
{
  g_autoptr(GString) list = g_string_new(NULL);
  const Party *from = NULL;
  VD_EACH_IN (const Pair, pair, contact->pairs) {
    if (pair->distance != NULL || !distance_matters(act->game, pair))
      continue;
    const char *to = vd_act_public(act, pair->parties[1]->piece);
    if (pair->parties[0] == from)
      vd_text_append(list, ", ", to);
    else
      vd_text_add(list, "; ", _("%s to %s"), vd_act_public(act, pair->parties[0]->piece), to);
    from = pair->parties[0];
  }
  return list->len == 0 || vd_refuse(error, _("Measure %s, and add the distance."), list->str);
}

/* Removals first, then the rest, each by number: the order in which they were typed is lost. */
static int compare_parties(gconstpointer a, gconstpointer b)
{
  const Party *first = *(Party *const *)a;
  const Party *second = *(Party *const *)b;
  const int removals = (second->outcome == VD_STATE_REMOVED) - (first->outcome == VD_STATE_REMOVED);
  const int sides = first->piece->side - second->piece->side;
  if (removals != 0)
    return removals;
  return sides != 0 ? sides : first->piece->number - second->piece->number;
}

static gboolean announce(VdAct *act, const Party *party)
{
  static const VdPhraseCode OUTCOMES[] = {[VD_STATE_REMOVED] = VD_PHRASE_REMOVE_THESE,
                                          [VD_STATE_KNOWN_REAL] = VD_PHRASE_ARE_REAL,
                                          [VD_STATE_DUST] = VD_PHRASE_RAISE_DUST};
  g_autoptr(VdPiece) piece = vd_piece_ref(party->piece);
  if (party->outcome == piece->state)
    return FALSE;
  vd_act_emit(act, VD_FACT(STATE, .piece = piece->id, .state = party->outcome));
  if (party->outcome == VD_STATE_FIGURES)
    vd_act_say(act, VD_EVERYONE,
               VD_WORDS(PLACE_AS, .name = vd_act_public(act, piece), .other = piece->unit->name));
  else
    vd_act_say_of(act, VD_EVERYONE, FALSE, piece, &(VdPhrase){OUTCOMES[party->outcome]});
  return TRUE;
}

/* Returns whether any pair detects each other. */
static gboolean rule_on_all(VdAct *act, const Contact *contact)
{
  enum { LONGEST_TITLE = 200 };
  const Party *first = contact->parties->pdata[0];
  g_autoptr(GString) others = g_string_new(NULL);
  gboolean detected = FALSE;
  for (guint i = 0; i < contact->pairs->len; i++) {
    const Pair *pair = &g_array_index(contact->pairs, Pair, i);
    if (i == 0 || pair->parties[0] != pair[-1].parties[0])
      vd_act_note(act, pair->parties[0]->piece,
                  VD_WORDS(SEEN_FROM, .name = vd_act_secret(act, pair->parties[0]->piece)));
    note_pair(act, pair);
    roll_for_pair(act, pair, contact->pairs->len > 1);
    rule_on_pair(act, pair);
    detected |= detects(act->game->options, pair, pair->distance != NULL ? *pair->distance : FAR);
  }
  for (guint i = 1; i < contact->parties->len && others->len < LONGEST_TITLE; i++)
    vd_text_append(others, ", ",
                   vd_act_public(act, ((const Party *)contact->parties->pdata[i])->piece));
  vd_act_title(
      act, VD_WORDS(DID_CONTACT, .name = vd_act_secret(act, first->piece), .other = others->str));
  return detected;
}

/* `moved` is the marker whose move this ends, or NULL. */
static gboolean rule_and_announce(VdAct *act, const Contact *contact, const VdPiece *moved,
                                  GError **error)
{
  const gboolean detected = rule_on_all(act, contact);
  if (!check_measured(act, contact, error))
    return FALSE;

  const VdSide *mover = vd_game_mover(act->game);
  const gboolean ends_move = mover != NULL && moved != NULL && mover->id == moved->side;
  gboolean news = FALSE;
  g_ptr_array_sort(contact->parties, compare_parties);
  for (guint i = 0; i < contact->parties->len; i++)
    news |= announce(act, contact->parties->pdata[i]);
  if (!news)
    vd_act_say(act, VD_EVERYONE, detected ? VD_WORDS(NOTHING_NEW, ) : VD_WORDS(NOTHING_DETECTED, ));

  vd_act_break(act);
  if (mover != NULL && act->game->figures_seen)
    vd_act_say(act, VD_EVERYONE, VD_WORDS(EACH_MOVES_NOW, ));
  else if (ends_move)
    vd_step_pass_move(act, mover);
  return TRUE;
}

gboolean vd_step_rule_on_contacts(VdAct *act, const GArray *lines, GError **error)
{
  /* The parties point into this game, which no event of the ruling changes. */
  g_autoptr(VdGame) game = vd_game_branch(act->game);
  g_autoptr(GPtrArray) parties = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GArray) pairs = g_array_new(FALSE, FALSE, sizeof(Pair));
  Contact contact = {parties, pairs, vd_spotting_table(act->game) != NULL};
  VD_EACH_IN (const VdLine, line, lines) {
    Pair pair = {.distance = &line->distance, .blocked = line->blocked, .part = vd_act_part(act)};
    for (int end = 0; end < 2; end++)
      pair.parties[end] =
          find_party(&contact, vd_game_piece(game, line->pieces[end]), line->concealed[end]);
    g_array_append_val(pairs, pair);
  }
  return rule_and_announce(act, &contact, NULL, error);
}

static void tell_the_map(VdAct *act, const Pair *pair)
{
  const Party *const *ends = (const Party *const *)pair->parties;
  vd_step_settle_line(act,
                      (VdLine){{ends[0]->piece->id, ends[1]->piece->id},
                               .blocked = pair->blocked,
                               .concealed = {ends[0]->marker.concealed, ends[1]->marker.concealed}},
                      pair->distance);
}

static gboolean run_contact(VdAct *act, GError **error)
{
  g_autoptr(GPtrArray) parties = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GArray) pairs = g_array_new(FALSE, FALSE, sizeof(Pair));
  Contact contact = {parties, pairs, vd_spotting_table(act->game) != NULL};
  do {
    if (!add_pair(act, &contact, error))
      return FALSE;
  } while (vd_act_next_part(act));
  for (guint i = 0; i < pairs->len; i++)
    tell_the_map(act, &g_array_index(pairs, Pair, i));
  return rule_and_announce(act, &contact, vd_act_piece(act, "piece"), error);
}

const VdCommand vd_command_contact = {
    "contact",
    run_contact,
    VD_COMMAND_AT_TABLE,
    N_("Rule on a marker’s contact with enemy markers"),
    VD_PARAMS(VD_SUBJECT(VD_PARAM_MANY | VD_PARAM_PRESENT, .states = VD_IN_PLAY),
              VD_SWITCH("concealed", N_("The first marker is concealed"),
                        VD_ASKED(N_("Concealed"), "concealed", N_("concealed"))),
              VD_SPOTTING_PARAMS,
              {"with",
               VD_NEEDED | VD_SEVERAL | VD_PARAM_PARTNER | VD_PARAM_PRESENT | VD_PARAM_ENEMY,
               "PIECE[@DISTANCE][,blocked][,concealed]",
               N_("An enemy marker; in clear view it may need no distance"), VD_ARG_PIECE,
               VD_ASKED(N_("Enemy marker"), "with", N_("with %s")), .states = VD_IN_PLAY},
              {"distance", VD_PARAM_OF_PARTNER | VD_PARAM_BARE, .type = VD_ARG_DISTANCE,
               VD_ASKED(N_("Distance"), "at", N_("at %s"))},
              {"blocked", VD_PARAM_OF_PARTNER | VD_PARAM_SWITCH,
               VD_ASKED(N_("View blocked"), "blocked", N_("view blocked"))},
              {"with-concealed", VD_PARAM_OF_PARTNER | VD_PARAM_SWITCH,
               VD_ASKED(N_("Concealed"), "concealed", N_("concealed"))}),
    .kinds = VD_MARKERS,
    VD_VERBS({"contact", NULL, N_("Contact"), "r7 b4 b9", VD_VERB_MAIN}),
};
