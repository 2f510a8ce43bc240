#include "commands/handlers/vd-common-params.h"
#include "commands/handlers/vd-hit-sharing.h"

/* C13, and adjusting the hits. */

static gboolean run_tick(VdAct *act, GError **error)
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

  const VdPhrase one = {count > 0 ? VD_PHRASE_DID_TICK : VD_PHRASE_DID_UNTICK, name,
                        .n = ABS(count)};
  vd_act_title(act, act->part == 0 ? &one : VD_WORDS(DID_TICK_MANY, .n = (int)act->part + 1));
  vd_act_emit(act, VD_FACT(TICKS, .piece = card->id, .ticks = total));
  vd_act_say(act, VD_EVERYONE, VD_WORDS(HAS_TICKS, .name = name, .n = total));
  return TRUE;
}

const VdCommand vd_command_tick = {
    "tick",
    run_tick,
    VD_COMMAND_AT_TABLE | VD_COMMAND_EACH_PART,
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
  g_autoptr(GArray) hits = vd_hits_new(card->unit);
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
  vd_act_say(act, VD_EVERYONE, VD_WORDS(HITS_CHANGED, .name = name));
  vd_step_put_hits(act, card, hits);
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
