#include "papers/vd-map-papers.h"

#include "base/vd-each.h"
#include "base/vd-text.h"
#include "game/map/vd-project-map.h"
#include "view/vd-view-article.h"

#include <glib/gi18n.h>

/* No tape is read more finely than to a tenth. */
static char *format_for_tape(const VdMapView *view, int milli)
{
  return vd_distance_format((VdDistance){(milli + 50) / 100 * 100, view->tape});
}

static void add_position(VdBlock *table, const VdMapView *view, const char *name,
                         const VdPose *pose, int arrives)
{
  g_autofree char *east = format_for_tape(view, pose->x);
  g_autofree char *north = format_for_tape(view, pose->y);
  g_autofree char *facing = g_strdup_printf("%d°", pose->facing);
  g_autofree char *turn = arrives > 0 ? g_strdup_printf(_("Turn %d"), arrives) : g_strdup("");
  vd_block_add_row(table, (const char *[]){name, east, north, facing, turn, NULL});
}

VdArticle *vd_map_article(const VdGame *game)
{
  g_autofree char *time = vd_game_time(game, game->turn);
  g_autofree char *turn = vd_turn_describe(game->turn, time);
  g_autoptr(GString) subtitle = g_string_new(game->options->title);
  vd_text_append(subtitle, " · ", turn);
  vd_text_append(subtitle, " · ", _("For the umpire’s eyes only"));
  VdArticle *article = vd_article_new(_("Umpire’s Map"), subtitle->str);
  g_autoptr(VdMapView) view = vd_game_map_for(game, VD_UMPIRE);
  vd_article_add_map(article, NULL, view);

  VdBlock *table = NULL;
  VD_EACH (const VdMapPiece, shown, view->pieces) {
    if (shown->pose == NULL)
      continue;
    if (table == NULL)
      table = vd_article_add_table(article, (const char *[]){_("Piece"), _("From the west edge"),
                                                             _("From the south edge"), _("Facing"),
                                                             _("Arrives"), NULL});
    g_autofree char *name = vd_game_secret_name(game, vd_game_piece(game, shown->id));
    const VdMapSide *side = view->sides->pdata[shown->side];
    g_autofree char *with_side = g_strdup_printf(_("%s: %s"), side->name, name);
    add_position(table, view, shown->number > 0 ? name : with_side, shown->pose, shown->arrives);
  }
  return article;
}

/* The cross belongs where the piece was taken off, which may be a whole move further on. */
static void follow_the_removed(VdMapView *before, const VdGame *game, VdActor actor)
{
  VD_EACH (VdMapPiece, was, before->pieces) {
    const VdPiece *piece = vd_game_piece(game, was->id);
    if (piece == NULL || piece->state != VD_STATE_REMOVED || piece->pose == NULL ||
        (was->kind == VD_KIND_HIDDEN && !vd_actor_shares(actor, vd_piece_owner(piece))))
      continue;
    vd_pose_unref(was->pose);
    was->pose = vd_pose_ref(piece->pose);
  }
}

static void add_panel(GPtrArray *panels, const char *title, const VdDebrief *debrief, guint index,
                      VdActor actor)
{
  g_autoptr(VdMapView) map = vd_game_map_for(debrief->turns->pdata[index], actor);
  g_autoptr(VdMapView) before =
      index > 0 ? vd_game_map_for(debrief->turns->pdata[index - 1], actor) : NULL;
  if (before != NULL)
    follow_the_removed(before, debrief->turns->pdata[index], actor);
  vd_map_panels_add(panels, title, map, before);
}

GPtrArray *vd_replay_list_panels(const VdDebrief *debrief, guint index, int side)
{
  GPtrArray *panels = vd_value_list_new();
  const VdGame *game = debrief->turns->pdata[index];
  if (game->map == NULL)
    return panels;
  g_autofree char *turn = vd_debrief_name_turn(debrief, index);
  g_autofree char *truth = g_strdup_printf(_("%s: the truth"), turn);
  add_panel(panels, truth, debrief, index, VD_UMPIRE);
  VD_EACH (const VdSide, listed, game->sides) {
    g_autofree char *belief = g_strdup_printf(_("What %s believed"), listed->name);
    if (side == 0 || side == listed->id)
      add_panel(panels, belief, debrief, index, vd_actor_of((VdWho){listed->id}));
  }
  return panels;
}

/* The sides' maps follow from the truth, so they stand still when it does. */
static gboolean has_changed(const VdMapPanel *truth)
{
  const VdMapView *now = truth->map;
  const VdMapView *was = truth->before;
  return was == NULL || (now->map != was->map && !vd_value_equal(now->map, was->map)) ||
         !vd_value_lists_equal(now->pieces, was->pieces) ||
         !vd_value_lists_equal(now->commanders, was->commanders) ||
         !vd_value_lists_equal(now->rides, was->rides) || now->pins->len != was->pins->len;
}

void vd_replay_add_to_article(VdArticle *article, const VdDebrief *debrief)
{
  gboolean first = TRUE;
  for (guint i = 0; i < debrief->turns->len; i++) {
    g_autoptr(GPtrArray) panels = vd_replay_list_panels(debrief, i, 0);
    if (panels->len == 0)
      continue;
    const VdMapPanel *truth = panels->pdata[0];
    if (first) {
      vd_article_add_map(article, truth->title, truth->map);
      if (i + 1 < debrief->turns->len)
        vd_article_add_paragraph(
            article, _("The maps that follow show the end of each turn on which anything changed. "
                       "A line shows where a piece came from, and a cross where one last stood."));
    } else if (has_changed(truth)) {
      vd_article_add_maps(article, panels);
    }
    first = FALSE;
  }
}
