#include "gui/phones/vd-phone-slips.h"

#include "base/vd-each.h"
#include "game/knowledge/vd-project.h"
#include "gui/print/vd-print-preferences.h"

GPtrArray *vd_phone_seats_list(VdOpenGame *open_game)
{
  GPtrArray *seats = vd_phones_list_seats(vd_open_game_get_phones(open_game));
  const int own_side = vd_open_game_actor(open_game).who.side;
  for (guint i = seats->len; !vd_open_game_may(open_game, VD_RIGHT_SEE_ALL) && i-- > 0;)
    if (own_side == 0 || ((const VdSeatInfo *)seats->pdata[i])->actor.who.side != own_side)
      g_ptr_array_remove_index(seats, i);
  return seats;
}

VdJob *vd_phone_slips_new_job(VdOpenGame *open_game)
{
  const VdGame *game = vd_open_game_get_game(open_game);
  g_autoptr(GPtrArray) papers = vd_paper_list_new();
  VdPaper *paper = vd_paper_list_add(papers, vd_game_project(game, NULL, VD_EVERYONE), NULL);
  g_autoptr(GPtrArray) seats = vd_phone_seats_list(open_game);
  VD_EACH (const VdSeatInfo, seat, seats) {
    const VdSide *side = vd_game_side(game, seat->actor.who.side);
    guint index = 0;
    if (g_ptr_array_find(game->sides, side, &index) &&
        (seat->actor.who.player != 0 || side->players->len == 0))
      vd_paper_add_code(paper, seat->name, index, seat->url);
  }
  VdPrintChoices choices = vd_print_preferences_load();
  /* Like the dispatch slips, they print on one side and fix no numbers. */
  choices.what = VD_SHEET_SLIPS;
  return paper->codes != NULL ? vd_job_new(papers, &choices) : NULL;
}
