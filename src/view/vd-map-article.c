#include "view/vd-map-article.h"

#include "base/vd-each.h"
#include "base/vd-text.h"
#include "map/vd-corners.h"

#include <glib/gi18n.h>

void vd_article_add_ground(VdArticle *article, const VdMapView *map)
{
  g_autofree char *width = vd_distance_format((VdDistance){map->map->width, map->tape});
  g_autofree char *depth = vd_distance_format((VdDistance){map->map->depth, map->tape});
  g_autofree char *size = g_strdup_printf(_("The table is %s wide and %s deep."), width, depth);
  vd_article_add_paragraph(article, size);
  if (map->map->grounds->len == 0)
    return;
  VdBlock *table = vd_article_add_table(
      article, (const char *[]){_("Id"), _("Name"), _("Kind"), _("Level"), NULL});
  VD_EACH (const VdGround, ground, map->map->grounds) {
    const gboolean rises = ground->kind == VD_GROUND_HILL || ground->kind == VD_GROUND_STEEP;
    g_autofree char *id = g_strdup_printf("%d", ground->id);
    g_autofree char *level = rises ? g_strdup_printf("%d", ground->level) : g_strdup("");
    vd_block_add_row(table, (const char *[]){id, vd_text_or_empty(ground->name),
                                             vd_term_label(vd_ground_kinds, (int)ground->kind),
                                             level, NULL});
  }
}

static void add_row(VdBlock *table, const VdMapView *map, int side, const char *what,
                    const VdPose *pose, const char *remark)
{
  g_autofree char *at = vd_point_format(vd_pose_point(pose));
  g_autofree char *facing = g_strdup_printf("%d°", pose->facing);
  vd_block_add_row(table, (const char *[]){((const VdMapSide *)map->sides->pdata[side])->name, what,
                                           at, facing, remark, NULL});
}

void vd_article_add_positions(VdArticle *article, const VdMapView *map)
{
  if (map->pieces->len + map->commanders->len == 0)
    return;
  vd_article_add_heading(article, _("Positions"));
  VdBlock *table = vd_article_add_table(
      article, (const char *[]){_("Side"), _("Piece"), _("Position"), _("Facing"), "", NULL});
  VD_EACH (const VdMapPiece, piece, map->pieces) {
    g_autoptr(GString) what = g_string_new(NULL);
    if (piece->number != 0)
      g_string_printf(what, "%d", piece->number);
    if (piece->name != NULL || piece->dummy)
      vd_text_append(what, " ", piece->dummy ? _("(dummy)") : piece->name);
    if (piece->pose != NULL)
      add_row(table, map, piece->side, what->str, piece->pose, piece->old ? _("not found") : "");
    if (piece->plot != NULL)
      add_row(table, map, piece->side, what->str, piece->plot, _("plotted"));
  }
  VD_EACH (const VdMapCommander, commander, map->commanders)
    add_row(table, map, commander->side, commander->name, commander->pose, _("commander"));
}
