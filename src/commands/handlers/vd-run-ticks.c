#include "commands/handlers/vd-steps.h"

#include "game/model/vd-hits.h"
#include "rules/vd-card-rules.h"

/* C13, C14, and putting a tally or a state right. */

static void say_hits(VdAct *act, const VdPiece *card, const GArray *hits)
{
  const GPtrArray *components = card->unit->components;
  if (components->len == 0) {
    vd_act_say(act, VD_EVERYONE, VD_WORDS(CARD_HITS, .n = g_array_index(hits, int, 0)));
    return;
  }
  g_autoptr(GPtrArray) waves = vd_unit_list_waves(card->unit);
  for (guint w = 0; w < waves->len; w++) {
    const GArray *wave = waves->pdata[w];
    g_autoptr(GString) list = g_string_new(NULL);
    vd_act_break(act);
    for (guint i = 0; i < wave->len; i++) {
      const int index = g_array_index(wave, int, i);
      if (g_array_index(hits, int, index) == 0)
        continue;
      const VdComponent *component = components->pdata[index];
      g_autofree char *name =
          g_utf8_substring(component->name, 0, MIN(g_utf8_strlen(component->name, -1), 200));
      /* A bare “2 × 3” would be read as two units. */
      const gboolean bare = name[strspn(name, "0123456789")] == '\0';
      g_autofree char *item =
          g_strdup_printf("%s%s × %d", bare ? "#" : "", name, g_array_index(hits, int, index));
      vd_text_append(list, ", ", item);
      /* A very long wave is told in parts, each within the limit of a text. */
      if (list->len > VD_MAX_TEXT / 2) {
        vd_act_say(act, VD_EVERYONE, VD_WORDS(WAVE_HITS, .a = (int)w + 1, .text = list->str));
        g_string_truncate(list, 0);
      }
    }
    if (list->len > 0)
      vd_act_say(act, VD_EVERYONE, VD_WORDS(WAVE_HITS, .a = (int)w + 1, .text = list->str));
  }
}

static GArray *new_hits(const VdUnit *unit)
{
  GArray *hits = g_array_new(FALSE, TRUE, sizeof(int));
  return g_array_set_size(hits, MAX(unit->components->len, 1));
}

static GArray *share_among_waves(VdAct *act, const VdPiece *card)
{
  g_autoptr(GPtrArray) waves = vd_unit_list_waves(card->unit);
  const guint hit_waves = MIN(waves->len, VD_WAVES_HIT);
  int units[VD_WAVES_HIT] = {0};
  int shares[VD_WAVES_HIT] = {0};
  for (guint w = 0; w < hit_waves; w++)
    units[w] = (int)((const GArray *)waves->pdata[w])->len;
  vd_wave_shares(act->game->options, card->ticks, units, shares);

  GArray *hits = new_hits(card->unit);
  VdDice dice = vd_act_dice(act, "leftovers", card->id, 0);
  gboolean uneven = FALSE;
  for (guint w = 0; w < hit_waves; w++) {
    if (shares[w] == 0)
      continue;
    g_autofree int *each = g_new(int, units[w]);
    vd_share_out(shares[w], units[w], &dice, each);
    for (int i = 0; i < units[w]; i++)
      g_array_index(hits, int, g_array_index((GArray *)waves->pdata[w], int, i)) = each[i];
    vd_act_note(act, card, VD_WORDS(WAVE_SHARE, .a = (int)w + 1, .b = shares[w], .n = units[w]));
    uneven |= w > 0 || shares[w] % units[w] != 0;
  }
  if (uneven)
    vd_act_note(act, NULL, VD_WORDS(LEFTOVERS, ));
  return hits;
}

void vd_step_share_ticks(VdAct *act, const VdPiece *piece)
{
  const VdPiece *card = vd_act_fresh(act, piece);
  g_autoptr(GArray) hits = share_among_waves(act, card);
  if (card->ticks > 0) {
    vd_act_break(act);
    vd_act_say(act, VD_EVERYONE, VD_WORDS(TICKS_BECOME_HITS, .n = card->ticks));
    say_hits(act, card, hits);
  }
  vd_act_emit(act, VD_FACT(HITS, .piece = card->id, .child.numbers = hits));
}

static gboolean tick_one(VdAct *act, GError **error)
{
  const VdPiece *card = vd_act_piece(act, "piece");
  const int count =
      vd_act_int(act, "count", vd_act_has(act, "off") ? 0 : 1) - vd_act_int(act, "off", 0);
  const char *name = vd_act_public(act, card);
  const int total = card->ticks + count;
  if (card->state == VD_STATE_FIGURES)
    return vd_refuse(
        error, _("The figures of %s are placed, so hits now go straight to its units."), name);
  if (count == 0)
    return vd_refuse(error, _("A count of 0 changes nothing."));
  if (total < 0 || total > VD_MAX_COUNT)
    return vd_refuse(error, _("That would leave %s with %d ticks; a card has from 0 to %d."), name,
                     total, VD_MAX_COUNT);

  vd_act_title(act, &(VdPhrase){count > 0 ? VD_PHRASE_DID_TICK : VD_PHRASE_DID_UNTICK, name,
                                .n = ABS(count)});
  vd_act_emit(act, VD_FACT(TICKS, .piece = card->id, .ticks = total));
  vd_act_say(act, VD_EVERYONE, VD_WORDS(HAS_TICKS, .name = name, .n = total));
  return TRUE;
}

static gboolean run_tick(VdAct *act, GError **error)
{
  do {
    if (!tick_one(act, error))
      return FALSE;
  } while (vd_act_next_part(act));
  return TRUE;
}

const VdCommand vd_command_tick = {
    "tick",
    run_tick,
    VD_COMMAND_AT_TABLE,
    N_("Tally artillery hits on a card"),
    VD_PARAMS(VD_SUBJECT(VD_SEVERAL | VD_PARAM_PRESENT, .states = VD_UNPLACED),
              {"count", VD_PARAM_BARE, "N", N_("How many; negative to take some off"),
               VD_ARG_NUMBER, -VD_MAX_COUNT, VD_MAX_COUNT,
               VD_ASKED(N_("Ticks to add"), NULL, N_("add %s")), .fallback = "1"},
              {"off", VD_PARAM_BARE | VD_PARAM_OWN_VERB, "N", N_("Take so many off"), VD_ARG_NUMBER,
               0, VD_MAX_COUNT, VD_ASKED(N_("Ticks to take off"), NULL, N_("take off %s")),
               .fallback = "1"}),
    .kinds = VD_CARDS,
    VD_VERBS({"tick", "t", N_("Tick"), "r7 3", VD_VERB_MAIN},
             {"untick", NULL, N_("Take Off Ticks"), "r7", VD_VERB_IN_ROW, .only = "off"}),
};

static gboolean take_wave(const GArray *given, const GArray *wave, guint number, GArray *hits,
                          GError **error)
{
  if (given->len != wave->len)
    return vd_refuse(error,
                     ngettext("Wave %u has %u unit. Give one number for each.",
                              "Wave %u has %u units. Give one number for each.", wave->len),
                     number, wave->len);
  for (guint i = 0; i < wave->len; i++)
    g_array_index(hits, int, g_array_index(wave, int, i)) = g_array_index(given, int, i);
  return TRUE;
}

static gboolean run_hits(VdAct *act, GError **error)
{
  const VdPiece *card = vd_act_piece(act, "piece");
  const char *name = vd_act_public(act, card);
  if (card->state != VD_STATE_FIGURES)
    return vd_refuse(error, _("Ticks become hits only when the figures of %s are placed."), name);

  g_autoptr(GPtrArray) waves = vd_unit_list_waves(card->unit);
  const GPtrArray *given = vd_act_get(act, "hits")->list;
  g_autoptr(GArray) hits = new_hits(card->unit);
  if (given->len == 0 || given->len > waves->len)
    return vd_refuse(error,
                     ngettext("%s has %u wave. Part the waves with “/”.",
                              "%s has %u waves. Part the waves with “/”.", waves->len),
                     name, waves->len);
  for (guint w = 0; w < given->len; w++)
    if (!take_wave(given->pdata[w], waves->pdata[w], w + 1, hits, error))
      return FALSE;

  vd_act_title(act, VD_WORDS(DID_HITS, .name = name));
  vd_act_override(act, card, VD_WORDS(HITS_OVERRIDDEN, .name = name));
  vd_act_emit(act, VD_FACT(HITS, .piece = card->id, .child.numbers = hits));
  vd_act_say(act, VD_EVERYONE, VD_WORDS(HITS_NOW, .name = name));
  say_hits(act, card, hits);
  return TRUE;
}

const VdCommand vd_command_hits = {
    "hits",
    run_hits,
    VD_COMMAND_AT_TABLE,
    N_("Adjust the hits that were shared out"),
    VD_PARAMS(VD_SUBJECT(VD_PARAM_PRESENT, .states = VD_PLACED),
              {"hits", VD_ARGUMENT, "4,3,3/2,1", N_("The hits of each unit, wave by wave"),
               VD_ARG_HITS, VD_ASKED(N_("Hits of each unit"), NULL, NULL)}),
    .kinds = VD_CARDS,
    VD_VERBS({"hits", NULL, N_("Adjust Hits"), "r7 4,3,3/2,1"}),
};

/* It is told only if the table shows it: a hidden element may be lost unseen. */
static VdWho find_audience(const VdPiece *piece)
{
  const gboolean on_show = piece->unit->kind != VD_KIND_HIDDEN || piece->state == VD_STATE_FIGURES;
  return on_show ? VD_EVERYONE : vd_piece_owner(piece);
}

/* Losing its last stand is ordinary play, and overrides nothing. */
void vd_step_lose_element(VdAct *act, const VdPiece *piece)
{
  vd_act_title(act, VD_WORDS(DID_LOSE, .name = piece->unit->name));
  vd_act_emit(act, VD_FACT(STATE, .piece = piece->id, .state = VD_STATE_REMOVED));
  vd_act_say(act, find_audience(piece), VD_WORDS(ELEMENT_LOST, .name = piece->unit->name));
}

static void correct_state(VdAct *act, const VdPiece *piece, VdState state)
{
  const char *name = vd_act_public(act, piece);
  const char *term = vd_states[state].code;
  vd_act_override(act, piece, VD_WORDS(STATE_OVERRIDDEN, .name = name, .term = term));
  if (state == VD_STATE_FIGURES && piece->unit->real) {
    vd_step_place_figures(act, piece);
    return;
  }
  vd_act_emit(act, VD_FACT(STATE, .piece = piece->id, .state = state));
  vd_act_say(act, find_audience(piece), VD_WORDS(STATE_NOW, .name = name, .term = term));
}

static gboolean has_ticks(const VdGame *game, const VdPiece *piece)
{
  return piece != NULL ? piece->unit->kind == VD_KIND_CARD : game->options->systems[VD_KIND_CARD];
}

static gboolean run_correct(VdAct *act, GError **error)
{
  g_autoptr(VdPiece) piece = vd_piece_ref(vd_act_piece(act, "piece"));
  const char *name = vd_act_public(act, piece);
  const int ticks = vd_act_int(act, "ticks", piece->ticks);
  const int state = vd_act_int(act, "state", (int)piece->state);
  if (vd_act_has(act, "ticks") && piece->unit->kind != VD_KIND_CARD)
    return vd_refuse(error, _("The piece %s is not a card."), name);
  if (piece->unit->arrives > act->game->turn)
    return vd_refuse(error, _("The piece %s does not arrive until turn %d."), name,
                     piece->unit->arrives);
  if (!vd_act_has(act, "ticks") && !vd_act_has(act, "state"))
    return vd_fail(error, VD_ERROR_USAGE,
                   piece->unit->kind == VD_KIND_CARD
                       ? _("Give the right total of ticks, or the right state.")
                       : _("Give the right state."));
  if (ticks == piece->ticks && state == (int)piece->state)
    return vd_refuse(error, _("That would change nothing about %s."), name);
  if (piece->unit->kind == VD_KIND_HIDDEN && state == VD_STATE_REMOVED) {
    vd_step_lose_element(act, piece);
    return TRUE;
  }

  vd_act_title(act, VD_WORDS(DID_CORRECT, .name = vd_act_secret(act, piece)));
  if (ticks != piece->ticks) {
    vd_act_override(act, piece,
                    VD_WORDS(TICKS_OVERRIDDEN, .name = name, .a = piece->ticks, .b = ticks));
    vd_act_emit(act, VD_FACT(TICKS, .piece = piece->id, .ticks = ticks));
    vd_act_say(act, VD_EVERYONE, VD_WORDS(HAS_TICKS, .name = name, .n = ticks));
  }
  if (state != (int)piece->state)
    correct_state(act, piece, (VdState)state);
  else if (state == VD_STATE_FIGURES)
    vd_step_share_ticks(act, piece);
  return TRUE;
}

const VdCommand vd_command_correct = {
    "correct",
    run_correct,
    VD_COMMAND_AT_TABLE,
    N_("Correct a tick count or a state, and leave later play as it is"),
    VD_PARAMS(VD_SUBJECT(0, .states = VD_ANY_STATE),
              {"ticks", VD_PARAM_BARE, "N", N_("The right total"), VD_ARG_NUMBER, 0, VD_MAX_COUNT,
               VD_ASKED(N_("Right total of ticks"), "ticks", N_("ticks in all: %s")),
               .applies = has_ticks},
              {"state", VD_PARAM_BARE, "STATE", N_("The right state"), VD_ARG_TERM,
               .terms = vd_states, VD_ASKED(N_("Right state"), "state", N_("state: %s"))}),
    VD_VERBS({"correct", "fix", N_("Correct"), "r7 ticks 5"}),
};
