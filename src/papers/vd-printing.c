#include "papers/vd-printing.h"

#include "papers/vd-papers.h"

GPtrArray *vd_printing_gather(const VdHistory *history, const VdSelection *selection,
                              GError **error)
{
  if (!vd_sheet_traits[selection->what].by_side)
    return vd_papers_gather(history, history->game, selection, error);
  g_autoptr(VdGame) dealt = vd_game_dealt(history->game, error);
  if (dealt == NULL)
    return NULL;
  g_autoptr(GPtrArray) papers = selection->what == VD_SHEET_KIT
                                    ? vd_kit_gather(history, dealt, selection, error)
                                    : vd_papers_gather(history, dealt, selection, error);
  const gboolean tagged = dealt->options->tags || vd_sheet_traits[selection->what].tags;
  if (papers == NULL || (tagged && !vd_papers_give_tags(papers, dealt, error)))
    return NULL;
  return g_steal_pointer(&papers);
}

GPtrArray *vd_printing_list_requests(const VdGame *game, VdSheet what, const GPtrArray *papers)
{
  GPtrArray *requests = g_ptr_array_new_with_free_func((GDestroyNotify)vd_request_free);
  if (!vd_sheet_traits[what].by_side)
    return requests;

  const char *command = vd_sheet_traits[what].fixes_numbers ? "printed" : "deal";
  guint sides = 0;
  VD_EACH (const VdPaper, paper, papers)
    if (paper->view != NULL && paper->view->viewer >= 0)
      sides |= 1U << paper->view->viewer;
  /* One request, where it will do, is one step to undo. */
  if (sides == 0 || sides + 1 == 1U << game->sides->len) {
    g_ptr_array_add(requests, vd_request_new(command));
    return requests;
  }
  for (guint i = 0; i < game->sides->len; i++) {
    const VdSide *side = game->sides->pdata[i];
    if (sides & 1U << i) {
      VdRequest *request = vd_request_new(command);
      vd_request_add_id(request, "side", side->id);
      g_ptr_array_add(requests, request);
    }
  }
  return requests;
}
