#include "base/vd-each.h"
#include "base/vd-text.h"
#include "game/debrief/vd-disclosure.h"
#include "game/knowledge/vd-dispatches.h"

#include <glib/gi18n.h>

/* A dispatch that a courier took is told with his ride. */
static void disclose_waiting(VdDebrief *debrief, const VdGame *game)
{
  g_autoptr(GPtrArray) waiting = vd_dispatches_list_waiting(game);
  VD_EACH (const VdDispatch, dispatch, waiting) {
    const char *to = vd_text_or_empty(dispatch->to);
    VdDisclosure *unsent = vd_disclose(
        debrief->disclosures, VD_TOPIC_COURIER, MIN(dispatch->turn, game->turn),
        g_strdup_printf(_("Dispatch %d, from %s to %s"), dispatch->id, dispatch->from, to),
        g_strdup_printf(_("“%s”"), dispatch->text), NULL);
    unsent->sides = vd_debrief_side_bit(debrief, dispatch->reader.side);
    vd_disclosure_extend(&unsent->truth, _("No courier had taken it by the end."));
    vd_disclosure_extend(&unsent->belief, _("%s never heard of it."), to);
  }
}

/* Only the last that each writer handed in for a turn. */
static void disclose_orders(VdDebrief *debrief, const VdGame *game)
{
  g_autoptr(GHashTable) latest = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  VD_EACH (const VdDispatch, orders, game->orders) {
    if (orders->turn > game->turn)
      continue;
    g_autofree char *key =
        g_strdup_printf("%d %d %d", orders->turn, orders->writer.side, orders->writer.player);
    VdDisclosure *entry = g_hash_table_lookup(latest, key);
    if (entry == NULL) {
      entry = vd_disclose(debrief->disclosures, VD_TOPIC_RULING, orders->turn,
                          g_strdup_printf(_("Orders from %s"), orders->from), NULL, NULL);
      entry->sides = vd_debrief_side_bit(debrief, orders->writer.side);
      g_hash_table_insert(latest, g_steal_pointer(&key), entry);
    }
    g_free(entry->truth);
    entry->truth = g_strdup_printf(_("“%s”"), orders->text);
  }
}

void vd_debrief_add_writings(VdDebrief *debrief, const VdGame *game)
{
  disclose_waiting(debrief, game);
  disclose_orders(debrief, game);
}
