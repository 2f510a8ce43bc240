#include "phones/vd-seat-acts.h"

#include "access/vd-news.h"
#include "access/vd-phone-line.h"
#include "access/vd-seat-view.h"
#include "base/vd-each.h"
#include "base/vd-error.h"
#include "base/vd-text.h"
#include "phones/vd-replies.h"
#include "phones/vd-seat-map.h"
#include "phones/vd-seat-state.h"
#include "phones/vd-seat-undo.h"

#include <glib/gi18n.h>

/* JSON is read by recursion, and no act nests deeply. */
enum { MOST_BRACKETS = 16 };

typedef struct {
  VdSeat *seat;
  JsonObject *asked;
  JsonBuilder *answer;
  VdActResult *result;
} Call;

/* NULL if it is missing, or of another type. */
static JsonNode *member(const Call *call, const char *name, GType type)
{
  JsonNode *node = json_object_get_member(call->asked, name);
  return node != NULL && json_node_get_value_type(node) == type ? node : NULL;
}

static const char *text_of(const Call *call, const char *name)
{
  JsonNode *node = member(call, name, G_TYPE_STRING);
  return node != NULL ? json_node_get_string(node) : "";
}

static gboolean check_length(const char *text, int most, GError **error)
{
  return vd_text_check(text, TRUE, error) &&
         (g_utf8_strlen(text, -1) <= most ||
          vd_refuse(error, _("That is too long. Keep it to %d characters."), most));
}

static gboolean run_once(Call *call, VdRequest *request, GError **error)
{
  VdSeat *seat = call->seat;
  VdLedger *ledger = seat->all->ledger;
  vd_ledger_begin_act(ledger, seat->access, seat->group, text_of(call, "id"), request->command);
  g_autoptr(VdRecord) record = vd_phone_line_run(seat->access, request, error);
  vd_ledger_end_act(ledger, record != NULL);
  if (record == NULL || record->events->len == 0)
    return record != NULL;
  call->result->acted = TRUE;
  if (g_strcmp0(record->command, request->command) == 0)
    call->result->record = vd_value_ref(record);
  if (record->type == VD_RECORD_ACTION) {
    vd_record_unref(seat->last_ruling);
    seat->last_ruling = vd_value_ref(record);
    vd_access_disown_records(seat->all->laptop);
  }
  return TRUE;
}

/* Adds the member of that name, as typed. An empty one is left out. */
static gboolean read_argument(Call *call, VdRequest *request, const char *name, GError **error)
{
  const char *text = text_of(call, name);
  return text[0] == '\0' || (check_length(text, VD_PHONE_TEXT, error) &&
                             vd_request_read(request, vd_access_get_asker(call->seat->access)->game,
                                             name, text, error));
}

static gboolean hand_in(Call *call, VdRequest *request, GError **error)
{
  if (text_of(call, "text")[0] == '\0')
    return vd_refuse(error, _("Write something first."));
  return read_argument(call, request, "id", error) && read_argument(call, request, "text", error) &&
         run_once(call, request, error);
}

static gboolean do_dispatch(Call *call, GError **error)
{
  const VdSeat *reader = vd_seats_find_who_id(call->seat->all, text_of(call, "to"));
  if (reader == NULL)
    return vd_refuse(error, _("A dispatch goes to one side or one player."));
  g_autoptr(VdRequest) request = vd_request_new("dispatch");
  g_autoptr(VdArgument) to = vd_argument_new(vd_param_find(request->params, "to"));
  to->who = reader->actor.who;
  vd_request_add_argument(request, to);
  return read_argument(call, request, "distance", error) && hand_in(call, request, error);
}

static gboolean do_orders(Call *call, GError **error)
{
  g_autoptr(VdRequest) request = vd_request_new("orders");
  return hand_in(call, request, error);
}

static gboolean do_plot(Call *call, GError **error)
{
  const int piece = vd_seat_find_plottable(call->seat, text_of(call, "piece"));
  if (piece == 0)
    return vd_refuse(error, _("Your forces have changed. Choose the piece again."));
  g_autoptr(VdRequest) request = vd_request_new("plot");
  vd_request_add_id(request, "piece", piece);
  if (text_of(call, "at")[0] == '\0')
    vd_request_add_flag(request, "off", TRUE);
  return read_argument(call, request, "at", error) &&
         read_argument(call, request, "facing", error) && run_once(call, request, error);
}

/* The side's own seat can hear its words; or else each of its players must. */
static gboolean have_all_seen(const VdSeats *seats, VdWho side)
{
  VD_EACH (const VdSeat, seat, seats->list)
    if (seat->actor.kind == VD_ACTOR_PLAYER && seat->actor.who.side == side.side &&
        !vd_inbox_has_seen_untold(seat->inbox, side))
      return FALSE;
  return TRUE;
}

static gboolean has_unread(VdSeat *seat)
{
  g_autoptr(GPtrArray) letters = vd_inbox_list(seat->inbox);
  VD_EACH (const VdLetter, letter, letters)
    if (letter->unread)
      return TRUE;
  return FALSE;
}

static gboolean mark_told(VdSeat *seat, GError **error)
{
  const VdWho reader = seat->actor.who;
  const VdWho side = {reader.side};
  /* Otherwise the laptop would show it all again, as news, to whoever takes it for this side. */
  if (!vd_access_has_umpire(seat->access) && reader.player == 0 && !has_unread(seat) &&
      vd_access_count_untold(seat->access, reader) > 0)
    return vd_access_mark_news_read(seat->access, error);
  if (vd_inbox_has_seen_untold(seat->inbox, reader) &&
      !vd_access_mark_told(seat->access, reader, error))
    return FALSE;
  return reader.player == 0 || !have_all_seen(seat->all, side) ||
         vd_access_mark_told(vd_seats_find(seat->all, vd_actor_of(side))->access, side, error);
}

static gboolean do_read(Call *call, GError **error)
{
  VdSeat *seat = call->seat;
  JsonNode *list = member(call, "ids", JSON_TYPE_ARRAY);
  JsonArray *ids = list != NULL ? json_node_get_array(list) : NULL;
  gboolean is_news = FALSE;
  for (guint i = 0; ids != NULL && i < json_array_get_length(ids); i++) {
    JsonNode *id = json_array_get_element(ids, i);
    if (json_node_get_value_type(id) == G_TYPE_STRING)
      is_news |= vd_inbox_mark_seen(seat->inbox, json_node_get_string(id));
  }
  if (is_news) {
    vd_ledger_take_list(seat->all->ledger, seat->group, "seen", vd_inbox_list_seen(seat->inbox));
    vd_exchange_outdate(seat->all->exchange, seat->id);
  }
  return mark_told(seat, error);
}

static gboolean do_older(Call *call, GError **error)
{
  vd_state_add_all_reports(call->answer, call->seat);
  return TRUE;
}

static void add_completion(JsonBuilder *json, gconstpointer value)
{
  const VdCompletion *completion = value;
  vd_json_text(json, "label", completion->label);
  vd_json_text(json, "line", completion->line);
}

static VdPhoneLine *read_line(Call *call, GError **error)
{
  const char *text = text_of(call, "line");
  if (!check_length(text, VD_PHONE_LINE, error))
    return NULL;
  VdPhoneLine *line = vd_phone_line_read(call->seat->access, text);
  vd_json_text(call->answer, "reading", line->reading);
  vd_json_text(call->answer, "warning", line->warning);
  return line;
}

static gboolean do_preview(Call *call, GError **error)
{
  g_autoptr(VdPhoneLine) line = read_line(call, error);
  if (line == NULL)
    return FALSE;
  vd_json_text(call->answer, "remark", line->obstacle != NULL ? line->obstacle->message : NULL);
  vd_json_flag(call->answer, "ready", line->obstacle == NULL);
  vd_json_list(call->answer, "completions", line->completions, add_completion);
  return TRUE;
}

static gboolean do_line(Call *call, GError **error)
{
  g_autoptr(VdPhoneLine) line = read_line(call, error);
  if (line == NULL)
    return FALSE;
  if (line->obstacle != NULL)
    return vd_refuse(error, "%s", line->obstacle->message);
  return line->request == NULL || run_once(call, line->request, error);
}

static gboolean do_undo(Call *call, GError **error)
{
  VdSeat *seat = call->seat;
  JsonNode *agree = member(call, "agree", G_TYPE_BOOLEAN);
  if (!vd_seat_vote_undo(seat, agree != NULL && json_node_get_boolean(agree), &call->result->acted,
                         error))
    return FALSE;
  vd_ledger_note_done(seat->all->ledger, seat->group, text_of(call, "id"));
  return TRUE;
}

static gboolean do_told(Call *call, GError **error)
{
  const VdSeat *listener = vd_seats_find_who_id(call->seat->all, text_of(call, "to"));
  return listener == NULL || vd_access_mark_told(call->seat->access, listener->actor.who, error);
}

typedef enum { PLAYERS = 1 << 0, REMOTE = 1 << 1, ONCE = 1 << 2 } Flags;

typedef struct {
  const char *name;
  gboolean (*run)(Call *call, GError **error);
  Flags flags;
} Act;

static const Act ACTS[] = {
    {"read", do_read, PLAYERS},
    {"older", do_older, PLAYERS},
    {"dispatch", do_dispatch, PLAYERS | ONCE},
    {"orders", do_orders, PLAYERS | ONCE},
    {"plot", do_plot, PLAYERS | ONCE},
    {"preview", do_preview, PLAYERS | REMOTE},
    {"line", do_line, PLAYERS | REMOTE | ONCE},
    {"undo", do_undo, PLAYERS | ONCE},
    {"told", do_told, REMOTE},
};

static const Act *find_act(const Call *call)
{
  const Flags who = vd_seat_is_remote(call->seat) ? REMOTE : PLAYERS;
  for (gsize i = 0; i < G_N_ELEMENTS(ACTS); i++)
    if (g_str_equal(ACTS[i].name, text_of(call, "act")) && (ACTS[i].flags & who))
      return &ACTS[i];
  return NULL;
}

static gboolean is_id(const char *id)
{
  const gsize length = strspn(id, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_");
  return length > 0 && length <= VD_PHONE_ID && id[length] == '\0';
}

/* An act that was held up by lost Wi-Fi must not count for a later turn. */
static gboolean check_turn(const Call *call, GError **error)
{
  JsonNode *turn = member(call, "turn", G_TYPE_INT64);
  g_autoptr(VdView) view = vd_access_project_present(call->seat->access);
  return turn == NULL || json_node_get_int(turn) == view->turn ||
         vd_refuse(error, _("The turn has changed, so that was not done."));
}

/* 1 for an escape that is the first half of a surrogate pair, 2 for the second half; else 0. */
static int find_half(const char *text, gsize size)
{
  if (size < 6 || text[0] != '\\' || text[1] != 'u' || g_ascii_tolower(text[2]) != 'd' ||
      !g_ascii_isxdigit(text[4]) || !g_ascii_isxdigit(text[5]))
    return 0;
  const int digit = g_ascii_xdigit_value(text[3]);
  return (digit >= 0x8) + (digit >= 0xc);
}

static gboolean is_safe_to_parse(const char *text, gsize size)
{
  int brackets = 0;
  gboolean quoted = FALSE;
  for (gsize i = 0; i < size; i++) {
    if (quoted && text[i] == '\\') {
      /* json-glib 1.6 leaks memory on a pair that does not match. */
      const int half = find_half(text + i, size - i);
      if (half == 2 || (half == 1 && find_half(text + i + 6, size - i - 6) != 2))
        return FALSE;
      i += half == 1 ? 11 : 1;
    } else if (text[i] == '"') {
      quoted = !quoted;
    } else if (!quoted && (text[i] == '\'' || text[i] == '/' || text[i] == '#')) {
      return FALSE; /* The parser would take other quotes, and comments, to hide brackets in. */
    } else if (!quoted) {
      brackets += text[i] == '[' || text[i] == '{';
    }
  }
  return brackets <= MOST_BRACKETS;
}

/* A new reference; NULL unless it is an object. */
static JsonObject *parse(GBytes *body)
{
  gsize size = 0;
  const char *text = g_bytes_get_data(body, &size);
  g_autoptr(JsonParser) parser = json_parser_new();
  if (size == 0 || !is_safe_to_parse(text, size) ||
      !json_parser_load_from_data(parser, text, (gssize)size, NULL))
    return NULL;
  JsonNode *root = json_parser_get_root(parser);
  return root != NULL && JSON_NODE_HOLDS_OBJECT(root) ? json_node_dup_object(root) : NULL;
}

VdReply vd_seat_act(VdSeat *seat, GBytes *body, VdActResult *result)
{
  g_autoptr(JsonObject) asked = parse(body);
  g_autoptr(JsonBuilder) answer = json_builder_begin_object(json_builder_new());
  Call call = {seat, asked, answer, result};
  const Act *act = asked != NULL ? find_act(&call) : NULL;
  if (act == NULL || ((act->flags & ONCE) && !is_id(text_of(&call, "id"))))
    return vd_reply_status(VD_STATUS_MALFORMED);

  vd_json_flag(answer, "ok", TRUE);
  if (act->flags & ONCE) {
    if (vd_ledger_is_done(seat->all->ledger, seat->group, text_of(&call, "id")))
      return vd_reply_json(VD_STATUS_OK, answer);
    if (!vd_seat_is_remote(seat) && !vd_allowance_take(&seat->changes, VD_PHONE_CHANGE_RATE))
      return vd_reply_status(VD_STATUS_TOO_MANY);
  }
  g_autoptr(GError) error = NULL;
  if (((act->flags & ONCE) && !check_turn(&call, &error)) || !act->run(&call, &error))
    return vd_reply_error(VD_STATUS_OK, error->message);
  return vd_reply_json(VD_STATUS_OK, answer);
}
