#include "document/vd-document-import-unit.h"

#include "base/vd-error.h"
#include "base/vd-text.h"
#include "document/vd-export.h"
#include "encoding/vd-decode.h"
#include "store/vd-scenario.h"

#include <glib/gi18n.h>

/* An army from another scenario comes in as its exported roster would. */

static gboolean is_scenario(GBytes *bytes)
{
  g_autoptr(GBytes) start = g_bytes_new_from_bytes(bytes, 0, MIN(g_bytes_get_size(bytes), 2048));
  g_autofree char *guess = NULL;
  g_autofree char *text = vd_decode(start, NULL, &guess);
  if (text == NULL && g_bytes_get_size(start) > 0)
    text = g_strndup(g_bytes_get_data(start, NULL), g_bytes_get_size(start));
  return text != NULL && text[strspn(text, " \t\r\n")] == '<' && strstr(text, "<vedette ") != NULL;
}

static gboolean is_in_army(const VdPiece *piece, const VdSide *side)
{
  return piece->side == side->id && piece->unit->real;
}

/* A new array of the sides that have real pieces. */
static GPtrArray *list_armies(const VdGame *game)
{
  GPtrArray *armies = g_ptr_array_new();
  for (guint s = 0; s < game->sides->len; s++) {
    guint i = 0;
    while (i < game->pieces->len && !is_in_army(game->pieces->pdata[i], game->sides->pdata[s]))
      i++;
    if (i < game->pieces->len)
      g_ptr_array_add(armies, game->sides->pdata[s]);
  }
  return armies;
}

/* Its index; -1 if there is an error. */
static int choose_army(const GPtrArray *armies, const char *name, GError **error)
{
  for (guint i = 0; i < armies->len; i++)
    if (name != NULL ? vd_text_same(((const VdSide *)armies->pdata[i])->name, name)
                     : armies->len == 1)
      return (int)i;
  if (armies->len == 0)
    vd_refuse(error, _("That scenario has no real pieces."));
  else if (name != NULL)
    vd_ask(error, VD_HINT_ARMY, _("That scenario has no army “%s”. Which one is meant?"), name);
  else
    vd_ask(error, VD_HINT_ARMY, _("This is a Vedette scenario. Which side’s army is to come in?"));
  return -1;
}

/* A roster has no column for it. */
static void add_picture(VdOob *oob, const VdEmblemPicture *picture)
{
  g_autoptr(GBytes) png = vd_emblem_picture_to_bytes(picture);
  VD_EACH (VdForce, top, oob->root->children)
    if (top->fields != NULL)
      g_hash_table_insert(top->fields, g_strdup(VD_IMPORT_PICTURE),
                          g_base64_encode(g_bytes_get_data(png, NULL), g_bytes_get_size(png)));
}

/* Its dummies and its players belong to the other game. */
static VdReading *read_army(const VdGame *setup, const VdSide *side, VdProgress *progress)
{
  g_autoptr(VdGame) game = vd_game_branch(setup);
  for (guint i = game->pieces->len; i-- > 0;) {
    if (is_in_army(game->pieces->pdata[i], side)) {
      VdPiece *piece = game->pieces->pdata[i] = vd_value_unshare(game->pieces->pdata[i]);
      piece->player = 0;
    } else {
      g_ptr_array_remove_index(game->pieces, i);
    }
  }
  for (guint i = game->sides->len; i-- > 0;)
    if (((const VdSide *)game->sides->pdata[i])->id != side->id)
      g_ptr_array_remove_index(game->sides, i);
  char *csv = vd_export_roster_csv(game);
  g_autoptr(GBytes) bytes = g_bytes_new_take(csv, strlen(csv));
  g_autoptr(VdHints) none = vd_hints_new();
  VdReading *reading = vd_reading_new(bytes, "roster.csv", none, progress);
  if (reading->oob != NULL && side->picture != NULL)
    add_picture(reading->oob, side->picture);
  return reading;
}

VdReading *vd_import_read(GBytes *bytes, const char *name, const VdHints *hints,
                          VdProgress *progress)
{
  if (!is_scenario(bytes))
    return vd_reading_new(bytes, name, hints, progress);
  GError *error = NULL;
  g_autoptr(VdHistory) history = vd_scenario_read(bytes, NULL, &error);
  /* Else a player could look at the enemy's army by importing the game's own file. */
  if (history != NULL && !history->game->options->umpire)
    vd_refuse(&error, _("That game has no umpire, so each army is its owner’s secret. When it is "
                        "over, open it and give it an umpire; then its armies can be imported."));
  if (history == NULL || error != NULL)
    return vd_reading_new_failed(error);

  const VdGame *setup = vd_history_setup(history);
  g_autoptr(GPtrArray) armies = list_armies(setup);
  const int chosen = choose_army(armies, hints->answers[VD_HINT_ARMY], &error);
  VdReading *reading = chosen >= 0 ? read_army(setup, armies->pdata[chosen], progress)
                                   : vd_reading_new_failed(error);
  VD_EACH (const VdSide, side, armies)
    g_ptr_array_add(reading->armies, g_strdup(side->name));
  return reading;
}
