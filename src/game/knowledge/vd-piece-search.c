#include "game/knowledge/vd-piece-search.h"

#include "base/vd-limits.h"
#include "base/vd-text.h"
#include "game/model/vd-name.h"

#include <glib/gi18n.h>

struct VdPieceSearch {
  const VdGame *game;
  GStrv words;
  GHashTable *numbered; /* The pieces that have the side and the number that were typed. */
};

static void find_numbered(VdPieceSearch *search, const char *key)
{
  const char *digits = key + strlen(key);
  while (digits > key && g_ascii_isdigit(digits[-1]))
    digits--;
  g_autofree char *start = g_strchomp(g_strndup(key, (gsize)(digits - key)));
  int number = 0;
  if (start[0] == '\0' || !vd_text_to_int(digits, 1, VD_MAX_NUMBER, &number, NULL))
    return;
  VD_EACH (VdPiece, piece, search->game->pieces) {
    g_autofree char *side =
        piece->number == number ? vd_name_key(vd_game_side(search->game, piece->side)->name) : NULL;
    if (side != NULL && vd_name_match(side, start) >= VD_MATCH_WORD)
      g_hash_table_add(search->numbered, piece);
  }
}

VdPieceSearch *vd_piece_search_new(const VdGame *game, const char *text)
{
  g_autofree char *key = vd_name_key(vd_text_or_empty(text));
  VdPieceSearch *search = g_new(VdPieceSearch, 1);
  *search = (VdPieceSearch){game, g_strsplit(key, " ", -1), g_hash_table_new(NULL, NULL)};
  find_numbered(search, key);
  return search;
}

void vd_piece_search_free(VdPieceSearch *search)
{
  g_strfreev(search->words);
  g_hash_table_unref(search->numbered);
  g_free(search);
}

gboolean vd_piece_search_finds(const VdPieceSearch *search, const VdPiece *piece)
{
  if (search->words[0] == NULL)
    return TRUE;
  if (g_hash_table_size(search->numbered) > 0)
    return g_hash_table_contains(search->numbered, piece);

  const VdUnit *unit = piece->unit;
  const VdPlayer *player = vd_game_player(search->game, piece->player);
  g_autofree char *number = piece->number != 0 ? g_strdup_printf("%d", piece->number) : NULL;
  const char *const facts[] = {vd_game_side(search->game, piece->side)->name,
                               number,
                               unit->name,
                               unit->real ? NULL : _("Dummy"),
                               vd_term_label(vd_kinds, (int)unit->kind),
                               player != NULL ? player->name : NULL,
                               unit->commander,
                               unit->superior,
                               unit->area,
                               piece->masked ? NULL : vd_term_label(vd_arms, (int)unit->arm),
                               vd_term_label(vd_states, (int)piece->state)};
  g_autoptr(GString) all = g_string_new(NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(facts); i++)
    vd_text_append(all, " ", vd_text_or_empty(facts[i]));
  VD_EACH (const VdComponent, component, unit->components)
    vd_text_append(all, " ", vd_text_or_empty(component->name));
  g_autofree char *key = vd_name_key(all->str);
  for (char **word = search->words; *word != NULL; word++)
    if (vd_name_match(key, *word) == VD_MATCH_NONE)
      return FALSE;
  return TRUE;
}
