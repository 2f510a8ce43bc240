#include "gui/table/vd-tell-list.h"

#include "access/vd-news.h"
#include "base/vd-text.h"
#include "game/model/vd-lookup.h"
#include "gui/common/vd-widgets.h"
#include "gui/print/vd-print-preferences.h"
#include "gui/print/vd-print-run.h"
#include "view/vd-view-article.h"

#include <glib/gi18n.h>

struct _VdTellList {
  GtkBox parent_instance;

  GtkBox *listeners;
  char *shown;     /* What the rows were built from, since building them is slow. */
  VdPrintRun *run; /* NULL until something is printed. */
};

VD_DEFINE_TEMPLATE_TYPE(VdTellList, vd_tell_list, GTK_TYPE_BOX)

VD_DISPOSE(VdTellList, vd_tell_list)
{
  g_clear_object(&self->run);
  g_clear_pointer(&self->shown, g_free);
}

static void vd_tell_list_class_init(VdTellListClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = vd_tell_list_dispose;
  VD_SET_TEMPLATE(klass, "table/tell-list.ui");
  VD_BIND_CHILDREN(klass, VdTellList, listeners);
}

static void add_row(VdTellList *self, VdOpenGame *open_game, VdWho who)
{
  g_autoptr(GtkBuilder) builder = VD_BUILD("table/tell-row.ui");
  GtkWidget *open = GTK_WIDGET(gtk_builder_get_object(builder, "open_untold"));
  GtkWidget *told = GTK_WIDGET(gtk_builder_get_object(builder, "mark_told"));
  const char *name = vd_who_name(vd_open_game_get_game(open_game), who);
  g_autofree char *count =
      g_strdup_printf("%u", vd_access_count_untold(vd_open_game_get_access(open_game), who));
  g_autofree char *show = g_strdup_printf(_("Show what is waiting for %s"), name);
  g_autofree char *mark = g_strdup_printf(_("%s has been told"), name);
  vd_builder_set_text(builder, "listener", name);
  vd_builder_set_text(builder, "waiting", count);
  vd_widget_set_name(open, show);
  vd_widget_set_name(told, mark);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(open), "(ii)", who.side, who.player);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(told), "(ii)", who.side, who.player);
  gtk_box_append(self->listeners, GTK_WIDGET(gtk_builder_get_object(builder, "tell_row")));
}

void vd_tell_list_refresh(VdTellList *self, VdOpenGame *open_game)
{
  VdAccess *access = vd_open_game_get_access(open_game);
  g_autoptr(GArray) listeners = vd_access_list_listeners(access);
  for (guint i = listeners->len; i-- > 0;)
    if (vd_deliveries_get(vd_open_game_get_deliveries(open_game),
                          g_array_index(listeners, VdWho, i)) != VD_DELIVERY_BY_HAND)
      g_array_remove_index(listeners, i);
  const guint count = vd_open_game_may(open_game, VD_RIGHT_SEE_ALL) ? listeners->len : 0;
  g_autoptr(GString) wanted = g_string_new(NULL);
  for (guint i = 0; i < count; i++) {
    const VdWho who = g_array_index(listeners, VdWho, i);
    g_string_append_printf(wanted, "%d %d %u %s\n", who.side, who.player,
                           vd_access_count_untold(access, who),
                           vd_who_name(vd_open_game_get_game(open_game), who));
  }
  if (g_strcmp0(wanted->str, self->shown) == 0)
    return;
  g_free(self->shown);
  self->shown = g_strdup(wanted->str);
  vd_box_remove_all(self->listeners);
  for (guint i = 0; i < count; i++)
    add_row(self, open_game, g_array_index(listeners, VdWho, i));
  gtk_widget_set_visible(GTK_WIDGET(self), count > 0);
}

char *vd_untold_to_text(VdOpenGame *open_game, VdWho listener)
{
  g_autoptr(GPtrArray) reports =
      vd_access_list_untold(vd_open_game_get_access(open_game), listener);
  GString *text = g_string_new(NULL);
  VD_EACH (const VdReport, report, reports) {
    /* Translators: the time of an earlier report, and its words. */
    g_autofree char *dated = g_strdup_printf(C_("report", "%s: %s"), report->time, report->text);
    vd_text_append(text, "\n",
                   report->turn != vd_open_game_get_game(open_game)->turn ? dated : report->text);
  }
  return g_string_free(text, reports->len == 0);
}

void vd_tell_list_print(VdTellList *self, VdOpenGame *open_game, VdWho listener)
{
  const VdGame *game = vd_open_game_get_game(open_game);
  g_autoptr(GPtrArray) reports =
      vd_access_list_untold(vd_open_game_get_access(open_game), listener);
  g_autofree char *title = g_strdup_printf(_("For %s only"), vd_who_name(game, listener));
  VdArticle *article = vd_article_new(title, game->options->title);
  for (guint i = 0; i < reports->len; i++) {
    const VdReport *report = reports->pdata[i];
    if (i == 0 || report->turn != ((const VdReport *)reports->pdata[i - 1])->turn) {
      g_autofree char *when = vd_turn_describe(report->turn, report->time);
      vd_article_add_heading(article, when);
    }
    vd_article_add_paragraph(article, report->text);
  }

  g_autoptr(GPtrArray) papers = vd_paper_list_new();
  vd_paper_list_add(papers, NULL, article);
  VdPrintChoices choices = vd_print_preferences_load();
  /* Like the reference sheet, it is one article and fixes no numbers. */
  choices.what = VD_SHEET_REFERENCE;
  g_autoptr(VdJob) job = vd_job_new(papers, &choices);
  int done = 0;
  int pages = 0;
  if (self->run == NULL)
    self->run = vd_print_run_new(open_game);
  if (!vd_print_run_get_progress(self->run, &done, &pages))
    vd_print_run_print(self->run, job, GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))));
}
