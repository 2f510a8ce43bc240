#include "game/knowledge/vd-agenda-writings.h"

#include "base/vd-each.h"
#include "base/vd-text.h"
#include "game/knowledge/vd-dispatches.h"
#include "game/knowledge/vd-orders.h"

#include <glib/gi18n.h>

/* Takes the item's texts. */
static void add(GPtrArray *agenda, VdAgendaItem item)
{
  g_ptr_array_add(agenda, g_memdup2(&item, sizeof item));
}

static void add_dispatch(GPtrArray *agenda, const VdGame *game, const VdDispatch *dispatch)
{
  g_autofree char *time = vd_game_time(game, dispatch->turn);
  GString *detail = g_string_new(NULL);
  g_string_printf(detail, _("Written on turn %d, at %s"), dispatch->turn, time);
  vd_text_add(detail, "\n", _("“%s”"), dispatch->text);
  VdDistance distance;
  int seconds = 0;
  if (vd_dispatch_find_ride(game, dispatch, &distance, &seconds) && distance.milli != 0) {
    g_autofree char *ride = vd_distance_format_with_tape(distance, vd_game_scale(game));
    vd_text_add(detail, "\n", _("It rides %s, unless you give another ride."), ride);
  }
  add(agenda,
      (VdAgendaItem){VD_SECTION_DISPATCHES, VD_AGENDA_DISPATCH, dispatch->id, dispatch->turn,
                     g_strdup_printf(_("Dispatch %d, from %s to %s"), dispatch->id, dispatch->from,
                                     vd_text_or_empty(dispatch->to)),
                     g_string_free(detail, FALSE)});
}

static void add_writers(GPtrArray *agenda, const VdGame *game)
{
  g_autoptr(GPtrArray) writing = vd_orders_list_writing(game);
  add(agenda,
      (VdAgendaItem){VD_SECTION_HANDED_IN, VD_AGENDA_ORDERS, 0, game->turn,
                     g_strdup(writing->len > 0 ? _("Still writing") : _("All orders are in")),
                     writing->len > 0 ? g_strjoinv(", ", (char **)writing->pdata)
                                      : g_strdup(_("Nobody is still writing"))});
}

void vd_agenda_add_writings(GPtrArray *agenda, const VdGame *game, gboolean umpire)
{
  /* Where orders are written on paper, nobody is shown as still writing. */
  g_autoptr(GPtrArray) handed_in = vd_orders_list(game);
  if (handed_in->len > 0 && vd_orders_are_open(game))
    add_writers(agenda, game);
  if (!umpire)
    return;
  VD_EACH (const VdDispatch, orders, handed_in)
    add(agenda, (VdAgendaItem){VD_SECTION_HANDED_IN, VD_AGENDA_ORDERS, 0, game->turn,
                               g_strdup_printf(_("Orders from %s"), orders->from),
                               g_strdup_printf(_("“%s”"), orders->text)});
  g_autoptr(GPtrArray) waiting = vd_dispatches_list_waiting(game);
  VD_EACH (const VdDispatch, dispatch, waiting)
    add_dispatch(agenda, game, dispatch);
}
