#include "access/vd-news.h"

#include "base/vd-error.h"
#include "base/vd-text.h"
#include "game/knowledge/vd-project.h"
#include "game/withdraw/vd-withdrawn.h"

#include <glib/gi18n.h>

static gboolean is_among(const GArray *listeners, VdWho who)
{
  for (guint i = 0; i < listeners->len; i++)
    if (vd_who_equal(g_array_index(listeners, VdWho, i), who))
      return TRUE;
  return FALSE;
}

GArray *vd_access_list_listeners(VdAccess *self)
{
  const GArray *untold = vd_access_get_history(self)->told->untold;
  GArray *listeners = g_array_new(FALSE, FALSE, sizeof(VdWho));
  VD_EACH_IN (const VdUntold, each, untold) {
    const VdWho who = vd_event_listener(each->said);
    if (vd_actor_shares(vd_access_get_actor(self), who) && !is_among(listeners, who) &&
        vd_who_exists(vd_access_get_history(self)->game, who))
      g_array_append_val(listeners, who);
  }
  return listeners;
}

GPtrArray *vd_access_list_untold(VdAccess *self, VdWho listener)
{
  const VdHistory *history = vd_access_get_history(self);
  GPtrArray *reports = vd_value_list_new();
  const GArray *untold = history->told->untold;
  g_autoptr(VdWithdrawn) withdrawn =
      vd_withdrawn_new(history->done, untold->len > 0 ? g_array_index(untold, VdUntold, 0).record
                                                      : history->done->len);
  VD_EACH_IN (const VdUntold, words, history->told->untold) {
    if (!vd_who_equal(vd_event_listener(words->said), listener) ||
        !vd_actor_shares(vd_access_get_actor(self), listener) ||
        vd_withdrawn_has_words(withdrawn, words->record, words->said))
      continue;
    VdReport *report = vd_report_new();
    report->turn = words->turn;
    report->time = vd_game_time(history->game, words->turn);
    report->text = vd_phrases_to_text(words->said->child.phrases, vd_game_scale(history->game));
    vd_text_set(&report->to, words->said->name);
    g_ptr_array_add(reports, report);
  }
  return reports;
}

guint vd_access_count_untold(VdAccess *self, VdWho listener)
{
  const GArray *untold = vd_access_get_history(self)->told->untold;
  guint count = 0;
  VD_EACH_IN (const VdUntold, each, untold)
    count += vd_who_equal(vd_event_listener(each->said), listener);
  return vd_actor_shares(vd_access_get_actor(self), listener) ? count : 0;
}

static gboolean save_told(VdAccess *self, VdWho listener, GError **error)
{
  g_autoptr(VdRecord) entry = vd_record_new(VD_RECORD_TOLD);
  entry->side = listener.side;
  entry->player = listener.player;
  return vd_document_push(vd_access_get_document(self), entry, error);
}

gboolean vd_access_mark_told(VdAccess *self, VdWho listener, GError **error)
{
  /* A player hears what is the whole side's, but cannot hear it for the others. */
  const VdActor actor = vd_access_get_actor(self);
  if (!vd_actor_shares(actor, listener) || (actor.who.player != 0 && listener.player == 0))
    return vd_refuse(error, _("Only its own side can do that. Hand the laptop over."));
  g_autoptr(GArray) listeners = vd_access_list_listeners(self);
  return !is_among(listeners, listener) || save_told(self, listener, error);
}

GPtrArray *vd_access_list_news(VdAccess *self)
{
  const VdHistory *history = vd_access_get_history(self);
  const VdWho reader = vd_access_get_actor(self).who;
  if (reader.side == 0)
    return vd_value_list_new();
  g_autoptr(GPtrArray) records = g_ptr_array_new();
  for (guint i = vd_told_count(history->told, reader); i < history->done->len; i++)
    g_ptr_array_add(records, history->done->pdata[i]);
  g_autoptr(VdView) view = vd_game_project(history->game, records, reader);
  return g_ptr_array_ref(view->reports);
}

gboolean vd_access_mark_news_read(VdAccess *self, GError **error)
{
  const VdWho reader = vd_access_get_actor(self).who;
  g_autoptr(GPtrArray) news = vd_access_list_news(self);
  if (news->len == 0)
    return TRUE;
  /* A side has read its players' words with its own. */
  g_autoptr(GArray) listeners = vd_access_list_listeners(self);
  for (guint i = 0; reader.player == 0 && i < listeners->len; i++) {
    const VdWho who = g_array_index(listeners, VdWho, i);
    if (who.player != 0 && !save_told(self, who, error))
      return FALSE;
  }
  return save_told(self, reader, error);
}

VdView *vd_access_project(VdAccess *self, VdWho who)
{
  const VdActor actor = vd_access_get_actor(self);
  return vd_game_project(vd_access_get_history(self)->game, vd_access_get_history(self)->done,
                         vd_actor_has_right(actor, VD_RIGHT_SEE_ALL) ? who : actor.who);
}
