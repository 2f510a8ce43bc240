#include "papers/vd-printing.h"

#include "papers/vd-papers.h"

#include <math.h>

static double marker_base_mm(const VdGame *game)
{
  return 10 * vd_distance_in(game->options->marker_base, VD_CENTIMETRES, vd_game_scale(game));
}

void vd_printing_suggest_sizes(const VdGame *game, VdPrintChoices *choices)
{
  if (game->map == NULL)
    return;
  const double least = game->options->tags ? VD_SMALLEST_TAGGED_BASE : VD_SMALLEST_BASE;
  choices->base_width = CLAMP(marker_base_mm(game), least, VD_LARGEST_BASE);
  choices->base_depth = choices->base_width;
  choices->size = (VdCardSize)game->options->card_size;
}

/* NULL if the map has the sizes of what was printed. In play, a print is only a replacement. */
static VdRequest *request_sizes(const VdGame *game, const VdPrintChoices *choices,
                                const GPtrArray *papers)
{
  gboolean cards = FALSE;
  gboolean markers = FALSE;
  VD_EACH (const VdPaper, paper, papers) {
    const VdSheet what = choices->what == VD_SHEET_KIT ? paper->what : choices->what;
    cards |= what == VD_SHEET_CARDS && choices->size != (VdCardSize)game->options->card_size;
    markers |= what == VD_SHEET_MARKERS && fabs(choices->base_width - marker_base_mm(game)) > 0.05;
  }
  if (game->map == NULL || game->playing || !game->options->umpire || (!cards && !markers))
    return NULL;
  VdRequest *request = vd_request_new("set");
  g_autofree char *base =
      vd_distance_to_code(vd_distance_of(choices->base_width / 10, VD_CENTIMETRES));
  if (cards)
    vd_request_add_option(request, "card-size", vd_card_sizes[choices->size].code);
  if (markers)
    vd_request_add_option(request, "marker-base", base);
  return request;
}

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

GPtrArray *vd_printing_list_requests(const VdGame *game, const VdPrintChoices *choices,
                                     const GPtrArray *papers)
{
  const VdSheet what = choices->what;
  GPtrArray *requests = g_ptr_array_new_with_free_func((GDestroyNotify)vd_request_free);
  if (!vd_sheet_traits[what].by_side)
    return requests;

  VdRequest *sizes = request_sizes(game, choices, papers);
  if (sizes != NULL)
    g_ptr_array_add(requests, sizes);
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
