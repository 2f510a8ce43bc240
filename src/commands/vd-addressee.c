#include "commands/vd-addressee.h"

#include "base/vd-error.h"
#include "base/vd-text.h"
#include "game/model/vd-lookup.h"
#include "game/model/vd-name.h"

#include <glib/gi18n.h>

static gboolean is_listed(const VdPiece *piece)
{
  return piece->unit->real && piece->unit->name != NULL && piece->state != VD_STATE_REMOVED;
}

/* Counts the name for that side, and returns how often it has come now. */
static guint count_name(GHashTable *counts, int side, const char *name)
{
  g_autofree char *folded = vd_text_fold(name);
  char *key = g_strdup_printf("%d %s", side, folded);
  const guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, key)) + 1;
  g_hash_table_replace(counts, key, GUINT_TO_POINTER(count));
  return count;
}

GArray *vd_addressees_list(const VdGame *game)
{
  GArray *list = g_array_new(FALSE, FALSE, sizeof(VdAddressee));
  g_autoptr(GHashTable) commands = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) commanders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GPtrArray) pieces = vd_game_list_pieces(game, 0);
  VD_EACH (const VdPiece, piece, pieces) {
    const VdUnit *unit = piece->unit;
    if (!is_listed(piece))
      continue;
    const gboolean leads_several =
        unit->commander != NULL && count_name(commanders, piece->side, unit->commander) == 2;
    const char *const groups[] = {unit->superior, leads_several ? unit->commander : NULL};
    for (gsize g = 0; g < G_N_ELEMENTS(groups); g++)
      if (groups[g] != NULL && count_name(commands, piece->side, groups[g]) == 1)
        g_array_append_vals(list, &(VdAddressee){groups[g], NULL, piece->side}, 1);
    g_array_append_vals(list, &(VdAddressee){unit->name, unit->commander, piece->side, piece->id},
                        1);
  }
  return list;
}

void vd_addressee_fill(const VdAddressee *addressee, VdArgument *argument)
{
  argument->piece = addressee->piece;
  argument->who = (VdWho){addressee->piece == 0 ? addressee->side : 0};
  argument->text =
      addressee->commander == NULL || strstr(addressee->name, addressee->commander) != NULL
          ? g_strdup(addressee->name)
          : g_strdup_printf("%s (%s)", addressee->commander, addressee->name);
}

static VdMatch match_name(const char *name, const char *key)
{
  g_autofree char *own = name != NULL ? vd_name_key(name) : NULL;
  return own != NULL ? vd_name_match(own, key) : VD_MATCH_NONE;
}

/* How many match the name best, where a command comes before a piece. A side of 0 is any. */
static guint find_best(const GArray *list, int side, const char *name, const VdAddressee **found,
                       GString *candidates, const VdGame *game)
{
  g_autofree char *key = vd_name_key(name);
  guint count = 0;
  int best = 2 * VD_MATCH_WORD;
  VD_EACH_IN (const VdAddressee, each, list) {
    const VdMatch match = MAX(match_name(each->name, key), match_name(each->commander, key));
    const int score = 2 * (int)match + (each->piece == 0);
    if (score < best || (side != 0 && each->side != side))
      continue;
    if (score > best)
      count = (guint)g_string_truncate(candidates, 0)->len;
    if (count++ < 5)
      g_string_append_printf(candidates, "%s%s:%s", count > 1 ? ", " : "",
                             vd_game_side(game, each->side)->name, each->name);
    best = score;
    *found = each;
  }
  return count;
}

gboolean vd_addressee_read(const VdGame *game, const char *text, VdArgument *argument,
                           GError **error)
{
  if (vd_lookup_who(game, text, &argument->who, NULL))
    return TRUE;
  g_auto(GStrv) halves = g_strsplit(text, ":", 2);
  const VdSide *side = g_strv_length(halves) == 2 ? vd_lookup_side(game, halves[0], NULL) : NULL;
  const char *name = side != NULL ? halves[1] : text;
  if (text[0] == '#' || (side != NULL && name[strspn(name, "0123456789")] == '\0')) {
    const VdPiece *piece = vd_lookup_piece(game, text, error);
    argument->piece = piece != NULL ? piece->id : 0;
    return piece != NULL;
  }

  g_autoptr(GArray) list = vd_addressees_list(game);
  g_autoptr(GString) candidates = g_string_new(NULL);
  const VdAddressee *found = NULL;
  const guint count = find_best(list, side != NULL ? side->id : 0, name, &found, candidates, game);
  if (found == NULL)
    return vd_refuse(error, _("No side, player, commander, card or command is called “%s”."), text);
  if (count > 1)
    return vd_fail(error, VD_ERROR_AMBIGUOUS, _("“%s” could be any of: %s."), text,
                   candidates->str);
  vd_addressee_fill(found, argument);
  return TRUE;
}

VdWho vd_addressee_owner(const VdGame *game, const VdArgument *argument)
{
  if (argument->piece != 0)
    return vd_piece_owner(vd_game_piece(game, argument->piece));
  VdWho owner = argument->who;
  gboolean first = TRUE;
  for (guint i = 0; argument->text != NULL && i < game->pieces->len; i++) {
    const VdPiece *piece = game->pieces->pdata[i];
    if (piece->side != owner.side || !is_listed(piece) ||
        !(vd_text_same(piece->unit->superior, argument->text) ||
          vd_text_same(piece->unit->commander, argument->text)))
      continue;
    owner.player = first || piece->player == owner.player ? piece->player : 0;
    first = FALSE;
  }
  return owner;
}
