#include "gui/roster/vd-roster-lines.h"

#include "base/vd-text.h"
#include "game/knowledge/vd-piece-search.h"

#include <glib/gi18n.h>

static void append_command(GArray *places, const GPtrArray *pieces, gboolean headed)
{
  for (guint i = 0; i < pieces->len; i++) {
    const VdPiece *piece = pieces->pdata[i];
    const VdRosterLine lines[] = {{VD_LINE_COMMAND, piece->id, (int)pieces->len},
                                  {VD_LINE_PIECE, piece->id}};
    if (i == 0 && headed)
      g_array_append_vals(places, &lines[0], 1);
    g_array_append_vals(places, &lines[1], 1);
  }
}

static int compare_numbers(gconstpointer a, gconstpointer b)
{
  return (*(const VdPiece *const *)a)->number - (*(const VdPiece *const *)b)->number;
}

/* Commands and real pieces keep the order in which they were added, so that an edit moves no row.
 */
static void append_side(GArray *places, const VdGame *game, const VdSide *side,
                        const VdPieceSearch *search, gboolean even_empty)
{
  g_autoptr(GPtrArray) loose = g_ptr_array_new();
  g_autoptr(GPtrArray) dummies = g_ptr_array_new();
  g_autoptr(GPtrArray) commands = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
  g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
  VdRosterLine heading = {VD_LINE_SIDE, side->id};

  VD_EACH (VdPiece, piece, game->pieces) {
    if (piece->side != side->id || !vd_piece_search_finds(search, piece))
      continue;
    char *superior = piece->unit->superior;
    GPtrArray *command = !piece->unit->real ? dummies
                         : superior == NULL ? loose
                                            : g_hash_table_lookup(by_name, superior);
    if (command == NULL) {
      command = g_ptr_array_new();
      g_ptr_array_add(commands, command);
      g_hash_table_insert(by_name, superior, command);
    }
    g_ptr_array_add(command, piece);
    heading.count++;
  }

  if (heading.count > 0 || even_empty)
    g_array_append_val(places, heading);
  append_command(places, loose, FALSE);
  for (guint i = 0; i < commands->len; i++)
    append_command(places, commands->pdata[i], TRUE);
  g_ptr_array_sort(dummies, compare_numbers);
  append_command(places, dummies, TRUE);
}

GArray *vd_roster_list_lines(const VdGame *game, VdActor actor, const char *text)
{
  g_autofree char *folded = vd_text_fold(vd_text_or_empty(text));
  const gboolean whole = folded[0] == '\0';
  g_autoptr(VdPieceSearch) search = vd_piece_search_new(game, text);
  GArray *places = g_array_new(FALSE, FALSE, sizeof(VdRosterLine));
  if (whole)
    g_array_append_vals(places, &(VdRosterLine){VD_LINE_GUIDE}, 1);
  VD_EACH (const VdSide, side, game->sides) {
    if (vd_actor_shares(actor, (VdWho){side->id}))
      append_side(places, game, side, search, whole);
  }
  return places;
}

const VdSide *vd_roster_side(const VdGame *game, VdRosterLine place)
{
  if (place.kind == VD_LINE_GUIDE)
    return NULL;
  if (place.kind == VD_LINE_SIDE)
    return vd_game_side(game, place.id);
  const VdPiece *piece = vd_game_piece(game, place.id);
  return piece != NULL ? vd_game_side(game, piece->side) : NULL;
}

GPtrArray *vd_roster_command(const VdGame *game, const VdPiece *piece)
{
  GPtrArray *pieces = g_ptr_array_new();
  VD_EACH (VdPiece, other, game->pieces)
    if (other->side == piece->side && other->unit->real == piece->unit->real &&
        (!piece->unit->real || g_strcmp0(other->unit->superior, piece->unit->superior) == 0))
      g_ptr_array_add(pieces, other);
  return pieces;
}

VdTally vd_roster_tally(const VdGame *game, int side)
{
  VdTally tally = {0};
  VD_EACH (const VdPiece, piece, game->pieces) {
    if (piece->side != side)
      continue;
    const VdUnit *unit = piece->unit;
    tally.real[unit->kind] += unit->real;
    tally.dummies[unit->kind] += !unit->real;
    tally.all_real += unit->real;
    tally.all_dummies += !unit->real;
    tally.nowhere += unit->kind == VD_KIND_HIDDEN && unit->area == NULL;
    tally.numbered += piece->number != 0;
    tally.undealt += piece->number == 0 && unit->kind != VD_KIND_HIDDEN;
  }
  return tally;
}

const char *vd_roster_command_name(const VdPiece *piece)
{
  if (!piece->unit->real)
    return _("Dummies");
  return piece->unit->superior != NULL ? piece->unit->superior : _("No superior");
}

const char *vd_roster_piece_name(const VdPiece *piece)
{
  return piece->unit->name != NULL ? piece->unit->name : _("Dummy");
}

const char *vd_roster_kind_name(const VdUnit *unit)
{
  if (unit->real)
    return vd_term_label(vd_kinds, (int)unit->kind);
  return unit->kind == VD_KIND_CARD ? _("Dummy card") : _("Dummy marker");
}
