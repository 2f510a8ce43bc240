#include "papers/vd-papers.h"

#include "papers/vd-map-papers.h"

#include <glib/gi18n.h>

static void add_topic(VdArticle *article, const VdDebrief *debrief, VdTopic topic)
{
  g_autoptr(GPtrArray) list = vd_debrief_list_topic(debrief, topic);
  vd_article_add_heading(article, vd_term_label(vd_topics, topic));
  if (list->len == 0) {
    vd_article_add_paragraph(article, vd_topic_absence(topic));
    return;
  }
  VdBlock *table =
      vd_article_add_table(article, (const char *[]){_("Turn"), _("Subject"), _("The truth"),
                                                     _("What was believed"), NULL});
  VD_EACH (const VdDisclosure, entry, list) {
    g_autofree char *turn = g_strdup_printf("%d", entry->turn);
    vd_block_add_row(table,
                     (const char *[]){turn, entry->subject, entry->truth, entry->belief, NULL});
  }
}

static void add_table(VdArticle *article, const GPtrArray *list, const char *subject,
                      const char *belief)
{
  if (list->len == 0)
    return;
  VdBlock *table =
      vd_article_add_table(article, (const char *[]){subject, _("The truth"), belief, NULL});
  VD_EACH (const VdDisclosure, entry, list) {
    vd_block_add_row(table, (const char *[]){entry->subject, entry->truth, entry->belief, NULL});
  }
}

static void add_turns(VdArticle *article, const VdDebrief *debrief)
{
  for (guint i = 0; i < debrief->turns->len; i++) {
    const VdGame *game = debrief->turns->pdata[i];
    g_autofree char *heading = vd_debrief_name_turn(debrief, i);
    g_autoptr(GPtrArray) rulings = vd_debrief_list_turn(debrief, game->turn);
    g_autoptr(GPtrArray) changed = vd_debrief_list_changed(debrief, i);
    vd_article_add_heading(article, heading);
    if (rulings->len == 0)
      vd_article_add_paragraph(article, vd_topic_absence(VD_TOPIC_RULING));
    add_table(article, rulings, _("Ruling"), _("What was believed"));
    add_table(article, changed, i == 0 ? _("Piece") : _("Piece that changed"),
              _("What the enemy saw"));
  }
}

VdArticle *vd_debrief_article(const VdHistory *history)
{
  g_autoptr(VdDebrief) debrief = vd_debrief_new(history);
  VdArticle *article = vd_article_new(_("Debrief"), history->game->options->title);
  vd_article_add_paragraph(article, _("This gives away every secret of the game."));
  if (history->game->seal != NULL)
    vd_article_add_formatted(article, _("Seal: %s"), history->game->seal);
  vd_replay_add_to_article(article, debrief);
  for (int topic = 0; topic < VD_N_LISTED_TOPICS; topic++)
    add_topic(article, debrief, topic);
  add_turns(article, debrief);
  return article;
}
