#include "document/vd-document-import-unit.h"

#include "base/vd-text.h"

#include <glib/gi18n.h>

/* No two sides or players may share a name. The table has, for each name, the side that owns it. */

static void claim(GHashTable *owners, const char *name, const char *side)
{
  g_hash_table_insert(owners, vd_text_fold(name), (gpointer)side);
}

gboolean vd_import_check_players(const VdImportPlan *plan, const VdGame *game, GError **error)
{
  g_autoptr(GHashTable) owners = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  claim(owners, "all", NULL);
  VD_EACH (const VdSide, side, game->sides) {
    claim(owners, side->name, NULL);
    VD_EACH (const VdPlayer, player, side->players)
      claim(owners, player->name, side->name);
  }
  VD_EACH (const VdPlannedSide, side, plan->sides) {
    g_autofree char *replaced =
        side->replaces ? vd_text_fold(vd_game_side(game, side->id)->name) : g_strdup("");
    g_hash_table_remove(owners, replaced);
    claim(owners, side->name, NULL);
  }
  for (guint i = 0; i < plan->pieces->len; i++) {
    const VdPlannedPiece *piece = vd_import_plan_piece(plan, i);
    const char *player = vd_import_player_of(piece->formation);
    g_autofree char *key = vd_text_fold(player);
    gpointer owner = NULL;
    if (player == NULL)
      continue;
    if (g_hash_table_lookup_extended(owners, key, NULL, &owner) ? owner == NULL : player[0] == '#')
      return vd_ask(error, VD_HINT_HEADER,
                    _("Line %d: “%s” cannot be a player’s name, since it would be taken for a side "
                      "or a piece. Change it, or leave the Player column unused."),
                    piece->formation->line, player);
    if (owner != NULL && !vd_text_same(owner, piece->side->name))
      return vd_ask(error, VD_HINT_HEADER,
                    _("Line %d: the player “%s” would be on two sides. Change it, or leave the "
                      "Player column unused."),
                    piece->formation->line, player);
    claim(owners, player, piece->side->name);
  }
  return TRUE;
}
