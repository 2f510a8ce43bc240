#include "game/model/vd-lookup.h"

#include "base/vd-error.h"
#include "base/vd-limits.h"
#include "base/vd-text.h"
#include "game/model/vd-name.h"

#include <glib/gi18n.h>

enum { MOST_CANDIDATES = 12 };

static int parse_id(const char *text)
{
  int id = 0;
  return text[0] == '#' && vd_text_to_int(text + 1, 1, VD_MAX_ID, &id, NULL) ? id : 0;
}

static const VdSide *find_side(const VdGame *game, const char *text)
{
  VD_EACH (const VdSide, side, game->sides)
    if (vd_text_same(side->name, text))
      return side;
  return vd_game_side(game, parse_id(text));
}

static char *list_names(const VdGame *game, gboolean with_players)
{
  GString *names = g_string_new(NULL);
  VD_EACH (const VdSide, side, game->sides) {
    vd_text_append(names, ", ", side->name);
    for (guint p = 0; with_players && p < side->players->len; p++)
      vd_text_append(names, ", ", ((const VdPlayer *)side->players->pdata[p])->name);
  }
  return g_string_free(names, FALSE);
}

const VdSide *vd_lookup_side(const VdGame *game, const char *text, GError **error)
{
  const VdSide *side = find_side(game, text);
  if (side != NULL)
    return side;
  g_autofree char *names = list_names(game, FALSE);
  if (game->sides->len == 0)
    vd_refuse(error, _("There is no side “%s”: the scenario has no sides yet."), text);
  else
    vd_refuse(error, _("There is no side “%s”. The sides are: %s."), text, names);
  return NULL;
}

gboolean vd_lookup_who(const VdGame *game, const char *text, VdWho *who, GError **error)
{
  const VdSide *named = find_side(game, text);
  if (named != NULL) {
    *who = (VdWho){named->id, 0};
    return TRUE;
  }
  VD_EACH (const VdSide, side, game->sides) {
    VD_EACH (const VdPlayer, player, side->players) {
      if (vd_text_same(player->name, text)) {
        *who = (VdWho){side->id, player->id};
        return TRUE;
      }
    }
  }
  g_autofree char *names = list_names(game, TRUE);
  return vd_refuse(error, _("There is no side or player “%s”. There are: %s."), text, names);
}

const char *vd_who_name(const VdGame *game, VdWho who)
{
  const VdPlayer *player = vd_game_player(game, who.player);
  const VdSide *side = vd_game_side(game, who.side);
  if (player != NULL)
    return player->name;
  return side != NULL ? side->name : NULL;
}

/* Adds the side's pieces whose names have this part in the best way: at a word's start, or within.
 */
static void find_by_part(const VdGame *game, const VdSide *side, const char *text, GPtrArray *found)
{
  g_autofree char *key = vd_name_key(text);
  /* A number that is not on the table must not be taken for the 7th Maine. */
  if (key[strspn(key, "0123456789")] == '\0')
    return;
  int best = VD_MATCH_INSIDE;
  VD_EACH (VdPiece, piece, game->pieces) {
    if (piece->side != side->id || piece->unit->name == NULL)
      continue;
    g_autofree char *name = vd_name_key(piece->unit->name);
    vd_keep_best(found, &best, (int)vd_name_match(name, key), piece);
  }
}

static gboolean has_name(const VdUnit *unit, const char *key)
{
  g_autofree char *name = vd_text_fold(unit->name);
  if (unit->name == NULL || !g_str_has_suffix(key, name))
    return FALSE;
  g_autofree char *superior = vd_text_fold(unit->superior);
  g_autofree char *path = g_strconcat(superior, "/", name, NULL);
  return g_str_equal(key, name) || g_str_equal(key, path);
}

static GPtrArray *find_pieces(const VdGame *game, const VdSide *side, const char *text)
{
  GPtrArray *found = g_ptr_array_new();
  int number = 0;
  const gboolean by_number = vd_text_to_int(text, 1, VD_MAX_NUMBER, &number, NULL);
  for (guint i = 0; by_number && i < game->pieces->len; i++) {
    VdPiece *piece = game->pieces->pdata[i];
    if (piece->side == side->id && piece->number == number) {
      g_ptr_array_add(found, piece);
      return found;
    }
  }

  g_autofree char *key = vd_text_fold(text);
  VD_EACH (VdPiece, piece, game->pieces)
    if (piece->side == side->id && has_name(piece->unit, key))
      g_ptr_array_add(found, piece);
  if (found->len == 0)
    find_by_part(game, side, text, found);
  return found;
}

static void refuse_ambiguous(const VdSide *side, const char *text, const GPtrArray *found,
                             GError **error)
{
  g_autoptr(GString) names = g_string_new(NULL);
  for (guint i = 0; i < MIN(found->len, MOST_CANDIDATES); i++) {
    const VdPiece *piece = found->pdata[i];
    g_autofree char *handle = piece->number != 0
                                  ? g_strdup_printf("%s:%d", side->name, piece->number)
                                  : g_strdup_printf("#%d", piece->id);
    vd_text_append(names, ", ", handle);
    if (piece->unit->superior != NULL)
      g_string_append_printf(names, " (%s:%s/%s)", side->name, piece->unit->superior,
                             piece->unit->name);
    else
      g_string_append_printf(names, " (%s:%s)", side->name, piece->unit->name);
  }
  if (found->len > MOST_CANDIDATES)
    g_string_append(names, ", …");
  vd_fail(error, VD_ERROR_AMBIGUOUS, _("“%s” could be any of: %s."), text, names->str);
}

const VdPiece *vd_lookup_piece(const VdGame *game, const char *text, GError **error)
{
  const VdPiece *by_id = vd_game_piece(game, parse_id(text));
  /* Ids run through all sides, so they would tell a player too much. */
  if (by_id != NULL && !game->masked)
    return by_id;

  /* Either name may have a colon of its own. */
  for (const char *colon = strchr(text, ':'); colon != NULL; colon = strchr(colon + 1, ':')) {
    g_autofree char *side_name = g_strndup(text, colon - text);
    const VdSide *side = find_side(game, side_name);
    if (side == NULL)
      continue;
    g_autoptr(GPtrArray) found = find_pieces(game, side, colon + 1);
    if (found->len == 1)
      return found->pdata[0];
    if (found->len == 0)
      vd_refuse(error, _("%s has no piece “%s”."), side->name, colon + 1);
    else
      refuse_ambiguous(side, text, found, error);
    return NULL;
  }
  g_autofree char *names = list_names(game, FALSE);
  vd_refuse(error,
            _("There is no piece “%s”. Name one as SIDE:NUMBER or SIDE:NAME; the sides are: %s."),
            text, names);
  return NULL;
}

gboolean vd_who_exists(const VdGame *game, VdWho who)
{
  const VdSide *side = vd_game_side(game, who.side);
  return side != NULL && (who.player == 0 || vd_game_side_of_player(game, who.player) == side);
}
