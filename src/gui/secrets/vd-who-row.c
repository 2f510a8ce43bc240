#include "gui/secrets/vd-who-row.h"

#include <glib/gi18n.h>

static void offer(GtkStringList *labels, GArray *choices, const char *label, VdWho who)
{
  gtk_string_list_append(labels, label);
  g_array_append_val(choices, who);
}

GArray *vd_who_row_fill(AdwComboRow *row, const VdGame *game, VdWho selected)
{
  g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
  GArray *choices = g_array_new(FALSE, FALSE, sizeof(VdWho));
  offer(labels, choices, _("Everyone"), (VdWho){0});
  VD_EACH (const VdSide, side, game->sides) {
    offer(labels, choices, side->name, (VdWho){side->id});
    VD_EACH (const VdPlayer, player, side->players) {
      g_autofree char *label = g_strdup_printf("%s (%s)", player->name, side->name);
      offer(labels, choices, label, (VdWho){side->id, player->id});
    }
  }

  adw_combo_row_set_model(row, G_LIST_MODEL(labels));
  for (guint i = 0; i < choices->len; i++)
    if (vd_who_equal(g_array_index(choices, VdWho, i), selected))
      adw_combo_row_set_selected(row, i);
  return choices;
}
