#include "phones/vd-seat-state.h"

#include "access/vd-news.h"
#include "access/vd-phone-line.h"
#include "access/vd-seat-view.h"
#include "base/vd-each.h"
#include "game/history/vd-ruling.h"
#include "phones/vd-replies.h"
#include "phones/vd-seat-map.h"
#include "phones/vd-seat-pictures.h"
#include "phones/vd-seat-undo.h"

#include <glib/gi18n.h>

static void add_seat(JsonBuilder *json, VdSeat *seat, const VdView *view)
{
  static const char *const ROLES[] = {
      [VD_ACTOR_UMPIRE] = "remote", [VD_ACTOR_SIDE] = "side", [VD_ACTOR_PLAYER] = "player"};
  vd_json_text(json, "role", ROLES[seat->actor.kind]);
  vd_json_text(json, "who", seat->name);
  if (vd_view_own_side(view) != NULL) {
    vd_json_begin_object(json, "side");
    vd_state_add_side_colours(json, seat, vd_view_own_side(view));
    json_builder_end_object(json);
  } else {
    vd_json_text(json, "side", NULL);
  }
  vd_json_begin_object(json, "limits");
  vd_json_int(json, "text", VD_PHONE_TEXT);
  vd_json_int(json, "line", VD_PHONE_LINE);
  vd_json_int(json, "photo", VD_PHONE_PHOTO_BYTES);
  json_builder_end_object(json);
}

static void add_clock(JsonBuilder *json, VdSeat *seat, const VdView *view)
{
  g_autofree char *turn = g_strdup_printf(_("Turn %d"), view->turn);
  g_autofree char *clock =
      view->round > 0 ? g_strdup_printf(_("%s · Round %d"), turn, view->round) : g_strdup(turn);
  vd_json_flag(json, "umpire", vd_access_has_umpire(seat->access));
  vd_json_flag(json, "playing", vd_access_is_playing(seat->access));
  vd_json_text(json, "title", view->title);
  vd_json_int(json, "turn", view->turn);
  vd_json_text(json, "clock", view->turn > 0 ? clock : _("Deployment"));
  vd_json_text(json, "time", view->time);
  vd_json_text(json, "conditions", view->conditions);
  vd_json_text(json, "mover", view->mover);
  vd_json_text(json, "seal", view->seal);
  vd_json_text(json, "turn_code", view->turn_code);
  vd_json_text(json, "briefing", view->briefing);
}

static void add_post(JsonBuilder *json, VdSeat *seat, const VdView *view)
{
  vd_json_begin_array(json, "addressees");
  VD_EACH (const VdSeat, other, seat->all->list) {
    if (other == seat || vd_seat_is_remote(other) || vd_seat_is_remote(seat))
      continue;
    json_builder_begin_object(json);
    vd_json_text(json, "id", other->group);
    vd_json_text(json, "name", other->name);
    vd_json_flag(json, "own", other->actor.who.side == seat->actor.who.side);
    json_builder_end_object(json);
  }
  json_builder_end_array(json);
  vd_json_begin_array(json, "dispatches");
  const guint sent = view->dispatches->len;
  for (guint i = sent - MIN(sent, VD_PHONE_LATEST); i < sent; i++) {
    const VdSentDispatch *dispatch = view->dispatches->pdata[i];
    json_builder_begin_object(json);
    vd_state_add_when(json, dispatch->turn, dispatch->time);
    vd_json_text(json, "to", dispatch->to);
    vd_json_text(json, "text", dispatch->text);
    json_builder_end_object(json);
  }
  json_builder_end_array(json);
  vd_json_begin_object(json, "orders");
  vd_json_flag(json, "open", view->orders_open);
  vd_json_text(json, "text", view->orders);
  json_builder_end_object(json);
}

static void add_verb(JsonBuilder *json, gconstpointer value)
{
  const VdVerb *verb = value;
  vd_json_text(json, "verb", verb->word);
  vd_json_text(json, "label", _(verb->label));
  vd_json_text(json, "example", verb->example);
}

static void add_verbs(JsonBuilder *json, VdSeat *seat, const VdView *view)
{
  g_autoptr(GPtrArray) verbs = vd_phone_line_list_verbs(seat->access);
  vd_json_list(json, "verbs", verbs, add_verb);
}

static void add_saying(JsonBuilder *json, gconstpointer value)
{
  const VdSaying *saying = value;
  vd_json_text(json, "to", saying->to);
  vd_json_text(json, "text", saying->text);
  vd_json_flag(json, "aloud", saying->aloud);
}

static void add_untold(JsonBuilder *json, gconstpointer value)
{
  const VdReport *report = value;
  vd_state_add_when(json, report->turn, report->time);
  vd_json_text(json, "text", report->text);
}

static void add_ride(JsonBuilder *json, gconstpointer value)
{
  const VdDispatch *dispatch = value;
  vd_json_int(json, "number", dispatch->id);
  vd_json_text(json, "from", dispatch->from);
  vd_json_text(json, "to", dispatch->to);
}

static void add_photos(JsonBuilder *json, const VdSeats *seats, const VdView *view)
{
  vd_json_flag(json, "photos", seats->takes_photos && view->map != NULL);
  vd_json_begin_object(json, "photo");
  vd_json_int(json, "count", seats->photo_count);
  vd_json_text(json, "text", seats->photo_news);
  json_builder_end_object(json);
}

static void add_remote(JsonBuilder *json, VdSeat *seat, const VdView *view)
{
  if (!vd_seat_is_remote(seat))
    return;
  g_autoptr(GPtrArray) sayings = vd_access_list_last_sayings(seat->access);
  vd_json_list(json, "say", sayings, add_saying);
  g_autoptr(GPtrArray) rides = vd_access_list_rides(seat->access);
  vd_json_list(json, "rides", rides, add_ride);
  add_photos(json, seat->all, view);
  g_autoptr(GPtrArray) writing = vd_access_list_writing(seat->access);
  vd_json_begin_array(json, "writing");
  VD_EACH (const char, name, writing)
    json_builder_add_string_value(json, name);
  json_builder_end_array(json);
  vd_json_begin_array(json, "to_tell");
  VD_EACH (const VdSeat, listener, seat->all->list) {
    g_autoptr(GPtrArray) words = vd_access_list_untold(seat->access, listener->actor.who);
    if (words->len == 0)
      continue;
    json_builder_begin_object(json);
    vd_json_text(json, "id", listener->group);
    vd_json_text(json, "to", listener->name);
    vd_json_list(json, "words", words, add_untold);
    json_builder_end_object(json);
  }
  json_builder_end_array(json);
}

static void (*const PARTS[])(JsonBuilder *json, VdSeat *seat, const VdView *view) = {
    add_seat, add_clock, add_post, add_verbs, vd_state_add_undo, vd_state_add_map, add_remote,
};

void vd_seat_publish(VdSeat *seat)
{
  g_autoptr(VdView) view = vd_access_project_present(seat->access);
  g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());
  for (gsize i = 0; i < G_N_ELEMENTS(PARTS); i++)
    PARTS[i](json, seat, view);
  g_autoptr(GString) rest = g_string_new(NULL);
  vd_json_append_open(rest, json);
  vd_state_append_own(rest, seat, view);
  vd_state_append_sides(rest, seat, view);
  vd_state_append_reports(rest, seat);
  vd_memo_sweep(seat->memo);
  vd_seat_sweep_pictures(seat, rest->str);

  /* The cursor protects nothing, so the quickest digest will do. */
  g_autofree char *cursor = g_compute_checksum_for_string(G_CHECKSUM_MD5, rest->str, -1);
  char *text = g_strconcat("{\"cursor\":\"", cursor, "\",", rest->str + 1, "}", NULL);
  g_autoptr(GBytes) state = g_bytes_new_take(text, strlen(text));
  vd_exchange_publish(seat->all->exchange, seat->id, state, cursor);
}
