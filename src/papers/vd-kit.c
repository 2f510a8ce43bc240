#include "papers/vd-papers.h"

#include "game/model/vd-spare.h"

static void add_spares(VdPaper *paper, const VdGame *game, int side)
{
  g_autoptr(GArray) numbers = vd_game_list_spare_numbers(game, side, VD_KIT_SPARES);
  for (guint i = 0; i < numbers->len; i++)
    vd_paper_add_spare(paper, g_array_index(numbers, int, i));
}

/* A sheet is left out if there is none of it, or if the actor may not print it. */
static void add(GPtrArray *kit, const VdHistory *history, const VdGame *game, VdSelection selection,
                VdSheet what)
{
  if (vd_sheet_traits[what].tags && !game->options->tags)
    return;
  selection.what = what;
  GPtrArray *papers = vd_papers_gather(history, game, &selection, NULL);
  if (papers == NULL)
    return;
  VD_EACH (VdPaper, paper, papers) {
    paper->what = what;
    if (vd_sheet_traits[what].pieces && vd_sheet_takes(what, VD_KIND_CARD) &&
        vd_game_has_piece(game, selection.who.side, VD_CARDS, VD_ANY_STATE) &&
        selection.who.player == 0)
      add_spares(paper, game, selection.who.side);
  }
  g_ptr_array_extend_and_steal(kit, papers);
}

GPtrArray *vd_kit_gather(const VdHistory *history, const VdGame *game, const VdSelection *selection,
                         GError **error)
{
  static const VdSheet OF_A_SIDE[] = {VD_SHEET_BRIEFING, VD_SHEET_CARDS,   VD_SHEET_COVERS,
                                      VD_SHEET_COUNTERS, VD_SHEET_MARKERS, VD_SHEET_LABELS};
  /* The kit is for the sides that could be briefed, and is refused as their briefings would be. */
  VdSelection each = *selection;
  each.what = VD_SHEET_BRIEFING;
  each.each_player = FALSE;
  g_autoptr(GPtrArray) briefed = vd_papers_gather(history, game, &each, error);
  if (briefed == NULL)
    return NULL;

  GPtrArray *kit = vd_paper_list_new();
  each.each_player = TRUE;
  if (selection->who.side == 0) {
    add(kit, history, game, each, VD_SHEET_ROSTER);
    add(kit, history, game, each, VD_SHEET_MAP);
  }
  add(kit, history, game, each, VD_SHEET_REFERENCE);
  add(kit, history, game, each, VD_SHEET_SLIPS);
  add(kit, history, game, each, VD_SHEET_POSTS);
  VD_EACH (const VdPaper, paper, briefed) {
    const VdView *view = paper->view;
    each.who.side = ((const VdSide *)game->sides->pdata[view->viewer])->id;
    for (gsize sheet = 0; sheet < G_N_ELEMENTS(OF_A_SIDE); sheet++)
      add(kit, history, game, each, OF_A_SIDE[sheet]);
  }
  return kit;
}
