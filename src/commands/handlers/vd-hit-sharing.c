#include "commands/handlers/vd-hit-sharing.h"

#include "rules/vd-card-rules.h"

static void note_hits(VdAct *act, const VdPiece *card, const GArray *hits)
{
  const GPtrArray *components = card->unit->components;
  if (components->len == 0)
    return;
  g_autoptr(GPtrArray) waves = vd_unit_list_waves(card->unit);
  for (guint w = 0; w < waves->len; w++) {
    const GArray *wave = waves->pdata[w];
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < wave->len; i++) {
      const int index = g_array_index(wave, int, i);
      if (g_array_index(hits, int, index) == 0)
        continue;
      const VdComponent *component = components->pdata[index];
      g_autofree char *name =
          g_utf8_substring(component->name, 0, MIN(g_utf8_strlen(component->name, -1), 200));
      /* A bare “2 × 3” would be read as two units. */
      const gboolean bare = name[strspn(name, "0123456789")] == '\0';
      vd_text_add(list, ", ", "%s%s × %d", bare ? "#" : "", name, g_array_index(hits, int, index));
      /* A very long wave is written in parts, each within the limit of a text. */
      if (list->len > VD_MAX_TEXT / 2) {
        vd_act_note(act, card, VD_WORDS(WAVE_HITS, .a = (int)w + 1, .text = list->str));
        g_string_truncate(list, 0);
      }
    }
    if (list->len > 0)
      vd_act_note(act, card, VD_WORDS(WAVE_HITS, .a = (int)w + 1, .text = list->str));
  }
}

GArray *vd_hits_new(const VdUnit *unit)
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
  const int lent = card->unit->lent_ticks;
  if (lent > 0)
    vd_act_note(act, card, VD_WORDS(TICKS_RETURN, .n = lent));
  vd_wave_shares(act->game->options, MIN(card->ticks + lent, VD_MAX_COUNT), units, shares);

  GArray *hits = vd_hits_new(card->unit);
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

void vd_step_put_hits(VdAct *act, const VdPiece *card, GArray *hits)
{
  note_hits(act, card, hits);
  vd_act_emit(act, VD_FACT(HITS, .piece = card->id, .child.numbers = hits));
}

void vd_step_share_ticks(VdAct *act, const VdPiece *piece)
{
  const VdPiece *card = vd_act_fresh(act, piece);
  g_autoptr(GArray) hits = share_among_waves(act, card);
  int sum = 0;
  for (guint i = 0; i < hits->len; i++)
    sum += g_array_index(hits, int, i);
  if (sum > 0)
    vd_act_say(act, VD_EVERYONE, VD_WORDS(TAKES_HITS, .n = sum));
  vd_step_put_hits(act, card, hits);
}
