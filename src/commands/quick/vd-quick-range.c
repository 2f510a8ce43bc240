#include "commands/quick/vd-quick-match.h"

#include "base/vd-limits.h"
#include "base/vd-text.h"

enum { LONGEST_SIDE = 8 };

/* Where the word's list of numbers begins; NULL if it ends in none, or in a single number. */
static const char *find_list(const VdToken *word)
{
  const char *list = word->text + strlen(word->text);
  while (list > word->text && strchr("0123456789,-", list[-1]) != NULL)
    list--;
  return !word->quoted && g_ascii_isdigit(list[0]) && strpbrk(list, ",-") != NULL ? list : NULL;
}

/* `14`, or `14-18`. Returns whether it named any piece. */
static gboolean add_item(GPtrArray *answers, const VdAsking *asking, const VdParam *slot,
                         const GPtrArray *pieces, const char *item)
{
  g_auto(GStrv) ends = g_strsplit(item, "-", 2);
  int first = 0;
  int last = 0;
  if (ends[0] == NULL || !vd_text_to_int(ends[0], 1, VD_MAX_NUMBER, &first, NULL) ||
      !vd_text_to_int(ends[ends[1] != NULL], first, VD_MAX_NUMBER, &last, NULL))
    return FALSE;
  const guint before = answers->len;
  for (guint i = 0; i < pieces->len && answers->len < VD_MAX_PIECES; i++) {
    const VdPiece *piece = pieces->pdata[i];
    if (piece->number >= first && piece->number <= last &&
        (ends[1] == NULL || vd_slot_takes(asking->asker.game, asking->verb, slot, piece)))
      g_ptr_array_add(answers, vd_answer_new_piece(asking, slot, piece));
  }
  return answers->len > before;
}

GPtrArray *vd_tokens_pick_range(const VdAsking *asking, const VdParam *slot, const VdToken *words,
                                guint count, guint *used)
{
  guint n = 0;
  while (n < MIN(count, LONGEST_SIDE) && find_list(words + n) == NULL)
    n++;
  const char *list = n < MIN(count, LONGEST_SIDE) ? find_list(words + n) : NULL;
  /* In `by blue 11,5` the number is the distance. */
  if (list == NULL || (slot->type != VD_ARG_PIECE && list == words[n].text && !strchr(list, '-')))
    return NULL;

  g_autofree char *before = vd_tokens_join_keys(words, n);
  g_autofree char *name =
      g_strdup_printf("%s %.*s", before, (int)(list - words[n].text), words[n].text);
  g_autofree char *key = vd_name_key(name);
  const VdSide *side = vd_tokens_find_side(asking->asker.game, key);
  if (side == NULL)
    return NULL;

  g_autoptr(GPtrArray) answers = g_ptr_array_new_with_free_func((GDestroyNotify)vd_answer_unref);
  g_autoptr(GPtrArray) pieces = vd_game_list_pieces(asking->asker.game, side->id);
  g_auto(GStrv) items = g_strsplit(list, ",", -1);
  for (char **item = items; *item != NULL; item++)
    if (!add_item(answers, asking, slot, pieces, *item))
      return NULL;
  *used = n + 1;
  return g_steal_pointer(&answers);
}
