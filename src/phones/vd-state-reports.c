#include "phones/vd-seat-state.h"

#include "base/vd-each.h"
#include "phones/vd-seat-pictures.h"
#include "view/vd-view-article.h"

void vd_state_add_when(JsonBuilder *json, int turn, const char *time)
{
  g_autofree char *when = vd_turn_describe(turn, time);
  vd_json_text(json, "when", when);
}

static void add_letter(JsonBuilder *json, VdSeat *seat, const VdLetter *letter)
{
  const VdReport *report = letter->report;
  vd_json_text(json, "id", letter->id);
  vd_json_int(json, "turn", report->turn);
  vd_state_add_when(json, report->turn, report->time);
  vd_json_text(json, "to", report->to);
  vd_json_text(json, "text", report->text);
  vd_json_flag(json, "private", report->to != NULL && !report->aloud);
  vd_json_flag(json, "routine", report->routine);
  vd_json_flag(json, "withdrawn", report->withdrawn);
  vd_json_flag(json, "unread", letter->unread);
  vd_json_begin_array(json, "pictures");
  VD_EACH (const VdPicture, picture, report->pictures) {
    json_builder_begin_object(json);
    vd_json_text(json, "title", picture->title);
    vd_json_text(json, "url", vd_seat_offer_sketch(seat, picture));
    json_builder_end_object(json);
  }
  json_builder_end_array(json);
}

void vd_state_add_all_reports(JsonBuilder *json, VdSeat *seat)
{
  g_autoptr(GPtrArray) letters = vd_inbox_list(seat->inbox);
  vd_json_begin_array(json, "reports");
  VD_EACH (const VdLetter, letter, letters) {
    add_letter(json_builder_begin_object(json), seat, letter);
    json_builder_end_object(json);
  }
  json_builder_end_array(json);
}

static void append_letter(GString *text, VdSeat *seat, const VdLetter *letter)
{
  g_autofree char *key = g_strconcat(letter->unread ? "unread\n" : "read\n", letter->id, NULL);
  if (vd_memo_recall(seat->memo, text, key, letter->report))
    return;
  g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());
  add_letter(json, seat, letter);
  vd_memo_keep(seat->memo, text, key, letter->report, json);
}

void vd_state_append_reports(GString *text, VdSeat *seat)
{
  g_autoptr(GPtrArray) letters =
      seat->inbox != NULL ? vd_inbox_list(seat->inbox) : g_ptr_array_new();
  gboolean older = FALSE;
  g_string_append(text, ",\"reports\":[");
  for (guint i = 0; i < letters->len; i++) {
    const VdLetter *letter = letters->pdata[i];
    if (letter->unread || i + VD_PHONE_LATEST >= letters->len)
      append_letter(text, seat, letter);
    else
      older = TRUE;
  }
  g_string_append_printf(text, "],\"older\":%s", older ? "true" : "false");
}
