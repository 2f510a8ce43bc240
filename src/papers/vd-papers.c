#include "papers/vd-papers.h"

#include "base/vd-error.h"
#include "base/vd-limits.h"
#include "base/vd-text.h"
#include "game/knowledge/vd-project.h"
#include "game/map/vd-footprints.h"
#include "papers/vd-map-papers.h"
#include "tags/vd-tag-ids.h"
#include "view/vd-briefing.h"

#include <glib/gi18n.h>

static gboolean check_piece(const VdGame *game, const VdSelection *selection, int id,
                            GError **error)
{
  const VdPiece *piece = vd_game_piece(game, id);
  if (piece == NULL)
    return vd_refuse(error, _("There is no such piece to print."));

  g_autofree char *name = vd_game_public_name(game, piece);
  if (!vd_sheet_takes(selection->what, piece->unit->kind))
    return vd_refuse(error,
                     selection->what == VD_SHEET_MARKERS ? _("%s is not a marker.")
                                                         : _("%s is not a card."),
                     name);
  const VdWho who = selection->who;
  if ((who.side != 0 && who.side != piece->side) ||
      (who.player != 0 && who.player != piece->player))
    return vd_refuse(error, _("%s does not belong to %s."), name, vd_who_name(game, who));
  return TRUE;
}

static gboolean check_selection(const VdGame *game, const VdSelection *selection, GError **error)
{
  if (selection->pieces != NULL && !vd_sheet_traits[selection->what].pieces)
    return vd_refuse(error, _("Single pieces can be chosen only for cards, markers, counters, "
                              "cover sheets and labels."));
  for (guint i = 0; selection->pieces != NULL && i < selection->pieces->len; i++)
    if (!check_piece(game, selection, g_array_index(selection->pieces, int, i), error))
      return FALSE;
  return TRUE;
}

static gboolean is_among(const VdPiece *piece, const VdSelection *selection)
{
  const int side = selection->who.side;
  return vd_sheet_takes(selection->what, piece->unit->kind) && (side == 0 || side == piece->side) &&
         (selection->who.player == 0 || selection->who.player == piece->player);
}

static void want(GHashTable *numbers, const VdPiece *piece, const VdSelection *selection, int side)
{
  if (piece->side == side && is_among(piece, selection))
    g_hash_table_add(numbers, GINT_TO_POINTER(piece->number));
}

/* The view is the whole side's even for a few cards: a dummy's back takes after the real ones. */
static void add_pieces(GPtrArray *papers, const VdGame *game, const VdSelection *selection,
                       int side)
{
  g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
  for (guint i = 0; selection->pieces != NULL && i < selection->pieces->len; i++)
    want(numbers, vd_game_piece(game, g_array_index(selection->pieces, int, i)), selection, side);
  for (guint i = 0; selection->pieces == NULL && i < game->pieces->len; i++)
    want(numbers, game->pieces->pdata[i], selection, side);
  if (g_hash_table_size(numbers) == 0)
    return;

  VdPaper *paper = vd_paper_list_add(papers, vd_game_project(game, NULL, (VdWho){side}), NULL);
  VD_EACH (VdOwnPiece, piece, paper->view->own)
    if (vd_sheet_takes(selection->what, piece->unit->kind) &&
        g_hash_table_contains(numbers, GINT_TO_POINTER(piece->number)))
      g_ptr_array_add(paper->pieces, piece);
}

static void add_briefing(GPtrArray *papers, const VdGame *game, VdWho who)
{
  VdView *view = vd_game_project(game, NULL, who);
  vd_paper_list_add(papers, view, vd_briefing_article(view));
}

static void add_briefings(GPtrArray *papers, const VdGame *game, const VdSelection *selection,
                          const VdSide *side)
{
  if (!selection->each_player || selection->who.player != 0 || side->players->len == 0) {
    add_briefing(papers, game, (VdWho){side->id, selection->who.player});
    return;
  }
  VD_EACH (const VdPlayer, player, side->players) {
    add_briefing(papers, game, (VdWho){side->id, player->id});
  }
}

static void add_for_sides(GPtrArray *papers, const VdGame *game, const VdSelection *selection)
{
  const int only = selection->who.side;
  VD_EACH (const VdSide, side, game->sides) {
    if (only != 0 && only != side->id)
      continue;
    if (selection->what == VD_SHEET_BRIEFING)
      add_briefings(papers, game, selection, side);
    else
      add_pieces(papers, game, selection, side->id);
  }
}

static void explain_nothing(const VdGame *game, const VdSelection *selection, GError **error)
{
  const gboolean markers = selection->what == VD_SHEET_MARKERS;
  if (selection->what == VD_SHEET_BRIEFING)
    vd_refuse(error, _("There are no sides to brief yet."));
  else if (selection->who.side != 0)
    vd_refuse(error, markers ? _("%s has no markers.") : _("%s has no cards."),
              vd_who_name(game, selection->who));
  else
    vd_refuse(error,
              markers ? _("There are no markers to print.") : _("There are no cards to print."));
}

gboolean vd_papers_give_tags(GPtrArray *papers, const VdGame *game, GError **error)
{
  g_autoptr(VdTagIds) ids = NULL;
  VD_EACH (const VdPaper, paper, papers) {
    VD_EACH (VdOwnPiece, piece, paper->pieces) {
      if (ids == NULL &&
          (!vd_tags_check_built(error) || (ids = vd_tag_ids_new(game, error)) == NULL))
        return FALSE;
      const VdSide *side = game->sides->pdata[paper->view->viewer];
      piece->tag = vd_tag_ids_get(ids, side->id, piece->number);
    }
  }
  return TRUE;
}

GPtrArray *vd_papers_gather(const VdHistory *history, const VdGame *game,
                            const VdSelection *selection, GError **error)
{
  if (!check_selection(game, selection, error))
    return NULL;
  if (selection->what == VD_SHEET_POSTS &&
      (!vd_tags_check_built(error) || !vd_game_need_map(game, error)))
    return NULL;

  g_autoptr(GPtrArray) papers = vd_paper_list_new();
  switch (selection->what) {
  case VD_SHEET_ROSTER:
    vd_paper_list_add(papers, NULL, vd_papers_roster(game, selection->who.side));
    break;
  case VD_SHEET_MAP:
    if (!vd_game_need_map(game, error))
      return NULL;
    vd_paper_list_add(papers, NULL, vd_map_article(game));
    break;
  case VD_SHEET_REFERENCE:
    vd_paper_list_add(papers, NULL, vd_reference_article(game));
    break;
  case VD_SHEET_DEBRIEF:
    vd_paper_list_add(papers, NULL, vd_debrief_article(history));
    break;
  case VD_SHEET_POSTS:
  case VD_SHEET_SLIPS:
  case VD_SHEET_TEST_PAGE:
    vd_paper_list_add(papers, vd_game_project(game, NULL, (VdWho){0}), NULL);
    break;
  default:
    add_for_sides(papers, game, selection);
  }
  if (papers->len > 0)
    return g_steal_pointer(&papers);
  explain_nothing(game, selection, error);
  return NULL;
}

static gboolean read_range(const char *entry, int *first, int *last)
{
  g_auto(GStrv) ends = g_regex_split_simple(" *[-–] *", entry, 0, 0);
  const guint count = g_strv_length(ends);
  return count <= 2 && vd_text_to_int(ends[0], 1, VD_MAX_NUMBER, first, NULL) &&
         vd_text_to_int(ends[count - 1], 1, VD_MAX_NUMBER, last, NULL);
}

/* Whether the folded words stand whole in the name, as Foy does in Foy’s 9th Division. */
static gboolean has_words(const char *name, const char *words)
{
  g_autofree char *folded = vd_text_fold(vd_text_or_empty(name));
  for (const char *at = strstr(folded, words); at != NULL && *at != '\0';
       at = strstr(at + 1, words))
    if ((at == folded || !g_unichar_isalnum(g_utf8_get_char(g_utf8_prev_char(at)))) &&
        !g_unichar_isalnum(g_utf8_get_char(at + strlen(words))))
      return TRUE;
  return FALSE;
}

/* By number, by whole name, or failing that by some words of a name. */
static gboolean find_entry(const VdGame *game, const VdSelection *selection, const char *entry,
                           GArray *ids)
{
  int first = 0;
  int last = 0;
  const gboolean numbered = read_range(entry, &first, &last);
  const guint before = ids->len;
  VD_EACH (const VdPiece, piece, game->pieces)
    if (is_among(piece, selection) && (numbered ? piece->number >= first && piece->number <= last
                                                : vd_text_same(piece->unit->name, entry)))
      g_array_append_val(ids, piece->id);
  if (numbered || ids->len > before)
    return ids->len > before;

  g_autofree char *words = vd_text_fold(entry);
  VD_EACH (const VdPiece, piece, game->pieces)
    if (is_among(piece, selection) && has_words(piece->unit->name, words))
      g_array_append_val(ids, piece->id);
  return ids->len > before;
}

/* Of an entry such as `Red 7` or `Red:Pickett`, the side and what follows it; else NULL. */
static const char *read_side(const VdGame *game, const char *entry, int *side)
{
  const char *rest = NULL;
  for (const char *at = strpbrk(entry, " :"); at != NULL; at = strpbrk(at + 1, " :")) {
    g_autofree char *name = g_strndup(entry, (gsize)(at - entry));
    VD_EACH (const VdSide, listed, game->sides) {
      if (vd_text_same(listed->name, name)) {
        *side = listed->id;
        rest = at + strspn(at, " :");
      }
    }
  }
  return rest != NULL && *rest != '\0' ? rest : NULL;
}

/* A side that is named holds for the numbers after it, as in `Red 3, 7`. */
static gboolean find_public_name(const VdGame *game, const VdSelection *selection,
                                 const char *entry, int *side, GArray *ids)
{
  int first = 0;
  int last = 0;
  const char *rest = read_side(game, entry, side);
  if (rest == NULL && (*side == 0 || !read_range(entry, &first, &last)))
    return find_entry(game, selection, entry, ids);

  const int only = selection->who.side;
  VdSelection narrowed = *selection;
  narrowed.who.side = *side;
  if ((only == 0 || only == *side) && find_entry(game, &narrowed, rest != NULL ? rest : entry, ids))
    return TRUE;
  /* A unit's own name may begin as a side's does. */
  *side = 0;
  return rest != NULL && find_entry(game, selection, entry, ids);
}

GArray *vd_papers_find_pieces(const VdGame *game, const VdSelection *selection, const char *list,
                              GError **error)
{
  g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int));
  int side = 0;
  /* Between two numbers, a space will do for a comma. */
  g_auto(GStrv) entries = g_regex_split_simple("[,;]|(?<=\\d) +(?=\\d)", list, 0, 0);
  for (char **entry = entries; *entry != NULL; entry++) {
    if (*g_strstrip(*entry) != '\0' && !find_public_name(game, selection, *entry, &side, ids)) {
      vd_refuse(error, _("Nothing here has the number or name “%s”."), *entry);
      return NULL;
    }
  }
  return g_steal_pointer(&ids);
}
