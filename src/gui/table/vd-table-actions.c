#include "gui/table/vd-table-actions.h"

#include "gui/common/vd-widgets.h"

#include <glib/gi18n.h>

void vd_table_do(GtkWidget *part, const char *verb, int id)
{
  gtk_widget_activate_action(part, "table.do", "(si)", verb, id);
}

void vd_table_ask(GtkWidget *part, const char *verb, int id)
{
  gtk_widget_activate_action(part, "table.ask", "(si)", verb, id);
}

/* With nothing due, the last ruling stays on the screen, and could be taken for the answer. */
static gboolean sweep(VdOpenGame *open_game, VdRequest *request, GError **error)
{
  const guint before = vd_open_game_get_history(open_game)->done->len;
  if (!vd_open_game_run(open_game, request, error))
    return FALSE;
  if (vd_open_game_get_history(open_game)->done->len == before)
    vd_open_game_toast(open_game, _("Nothing on the map is certain to be due."));
  return TRUE;
}

gboolean vd_table_perform(GtkWidget *part, VdOpenGame *open_game, const VdQuick *quick,
                          GError **error)
{
  g_autoptr(VdRequest) request = vd_quick_to_request(quick, error);
  if (request == NULL)
    return FALSE;
  if (vd_quick_is(quick, "look"))
    vd_table_do(part, "look", quick->asking.subject->id);
  else if (vd_quick_is(quick, "undo"))
    vd_open_game_undo(open_game);
  else if (vd_quick_is(quick, "redo"))
    vd_open_game_redo(open_game);
  else if (vd_quick_is(quick, "sweep"))
    return sweep(open_game, request, error);
  else
    return vd_open_game_run(open_game, request, error);
  return TRUE;
}

void vd_table_show_odds(GtkLabel *label, const VdQuick *quick)
{
  g_autofree char *odds = quick != NULL ? vd_quick_describe_odds(quick) : NULL;
  g_autoptr(GString) line = g_string_new(odds);
  g_string_replace(line, "\n", "   |   ", 0);
  vd_label_show_text(label, line->str);
}
