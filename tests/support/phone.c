#include "support/phone.h"

#include "base/vd-each.h"
#include "support/table.h"

#define LOOPBACK "127.0.0.1"

static void attach(Served *served, VdDocument *document)
{
  served->document = document;
  served->access = vd_access_new(document, VD_UMPIRE);
  served->phones = vd_phones_new(served->access);
}

static void detach(Served *served)
{
  g_assert_finalize_object(served->phones);
  g_object_unref(served->access);
  g_assert_finalize_object(served->document);
}

Served *served_new(const char *name, VdHistory *history)
{
  Served *served = g_new(Served, 1);
  g_autofree char *path = saved_path(name);
  g_autoptr(GError) error = NULL;
  VdDocument *document = vd_document_create(path, history, VD_SAVING_STRICT, &error);
  g_assert_no_error(error);
  attach(served, document);
  return served;
}

Served *served_table(gboolean umpire)
{
  VdHistory *history = play_new("phones");
  for (const char *const *line = table_setup; *line != NULL; line++)
    play(history, "%s", *line);
  play(history, "player Red Hood");
  play(history, "set umpire=%s", umpire ? "yes" : "no");
  play(history, "next");
  Served *served = served_new("table.vedette", history);
  served_start(served);
  return served;
}

void served_start(Served *served)
{
  g_autoptr(GError) error = NULL;
  vd_phones_start(served->phones, LOOPBACK, VD_PHONES_FREE_PORT, &error);
  g_assert_no_error(error);
}

void served_restart(Served *served)
{
  g_autofree char *path = g_strdup(vd_document_get_path(served->document));
  detach(served);
  attach(served, vd_document_open(path, VD_SAVING_STRICT, NULL));
  served_start(served);
}

void served_free(Served *served)
{
  detach(served);
  g_free(served);
}

const char *served_key(const Served *served, const char *who)
{
  g_autoptr(GPtrArray) seats = vd_phones_list_seats(served->phones);
  VD_EACH (const VdSeatInfo, seat, seats)
    if (g_str_equal(seat->name, who))
      return g_intern_string(strchr(seat->url, '#') + 1);
  g_error("There is no seat for %s", who);
}

Talk *talk_open(const Served *served, const char *from)
{
  Talk *talk = g_new(Talk, 1);
  *talk =
      (Talk){g_socket_new(G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, NULL), g_string_new(NULL)};
  g_autoptr(GSocketAddress) here = g_inet_socket_address_new_from_string(from, 0);
  g_autoptr(GSocketAddress) there = g_inet_socket_address_new_from_string(
      vd_phones_get_address(served->phones), (guint)vd_phones_get_port(served->phones));
  g_assert_true(g_socket_bind(talk->socket, here, FALSE, NULL));
  g_assert_true(g_socket_connect(talk->socket, there, NULL, NULL));
  return talk;
}

/* The server may hang up first. */
void talk_write(Talk *talk, const char *text)
{
  gsize left = strlen(text);
  for (gssize sent; left > 0 && (sent = g_socket_send(talk->socket, text, left, NULL, NULL)) > 0;) {
    text += sent;
    left -= (gsize)sent;
  }
}

Talk *talk_begin(const Served *served, const char *key, const char *path, const char *body)
{
  g_autoptr(GString) request = g_string_new(NULL);
  g_string_printf(request, "%s %s HTTP/1.1\r\nHost: %s:%d\r\nConnection: close\r\n",
                  body != NULL ? "POST" : "GET", path, vd_phones_get_address(served->phones),
                  vd_phones_get_port(served->phones));
  if (key != NULL)
    g_string_append_printf(request, "Vedette-Key: %s\r\n", key);
  if (body != NULL)
    g_string_append_printf(request, "Content-Length: %zu\r\n", strlen(body));
  g_string_append(g_string_append(request, "\r\n"), body != NULL ? body : "");
  Talk *talk = talk_open(served, LOOPBACK);
  talk_write(talk, request->str);
  return talk;
}

static gboolean on_readable(GSocket *socket, GIOCondition condition, gpointer data)
{
  Talk *talk = data;
  char part[16384];
  const gssize size = g_socket_receive(socket, part, sizeof part, NULL, NULL);
  if (size > 0) {
    g_string_append_len(talk->received, part, size);
    return G_SOURCE_CONTINUE;
  }
  const char *text = talk->received->str;
  const char *gap = strstr(text, "\r\n\r\n");
  talk->status = gap != NULL ? (int)g_ascii_strtoll(text + strlen("HTTP/1.1"), NULL, 10) : -1;
  talk->body = gap != NULL ? gap + strlen("\r\n\r\n") : text;
  talk->size = talk->received->len - (gsize)(talk->body - text);
  return G_SOURCE_REMOVE;
}

int talk_finish(Talk *talk)
{
  g_autoptr(GSource) source = g_socket_create_source(talk->socket, G_IO_IN, NULL);
  g_source_set_callback(source, G_SOURCE_FUNC(on_readable), talk, NULL);
  g_source_attach(source, NULL);
  while (talk->status == 0)
    g_main_context_iteration(NULL, TRUE);
  g_source_destroy(source);
  return talk->status;
}

void talk_free(Talk *talk)
{
  g_object_unref(talk->socket);
  g_string_free(talk->received, TRUE);
  g_free(talk);
}

int phone_status(const Served *served, const char *key, const char *path, const char *body)
{
  g_autoptr(Talk) talk = talk_begin(served, key, path, body);
  return talk_finish(talk);
}

/* A test asks faster than any phone, so it too must try again when it is told to. */
static char *fetch(const Served *served, const char *who, const char *path, const char *body)
{
  for (;; g_usleep(G_TIME_SPAN_MILLISECOND * 20)) {
    g_autoptr(Talk) talk = talk_begin(served, served_key(served, who), path, body);
    if (talk_finish(talk) == 429)
      continue;
    g_assert_cmpint(talk->status, ==, 200);
    return g_strdup(talk->body);
  }
}

char *phone_get(const Served *served, const char *who, const char *path)
{
  return fetch(served, who, path, NULL);
}

char *phone_act(const Served *served, const char *who, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *act = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  return fetch(served, who, "/act", g_strdelimit(act, "`", '"'));
}

char *json_find(const char *json, const char *path)
{
  g_autoptr(JsonNode) root = json_from_string(json, NULL);
  g_autoptr(JsonNode) found = json_path_query(path, root, NULL);
  JsonArray *values = json_node_get_array(found);
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < json_array_get_length(values); i++) {
    JsonNode *value = json_array_get_element(values, i);
    g_autofree char *spelt = json_node_get_value_type(value) == G_TYPE_STRING
                                 ? json_node_dup_string(value)
                                 : json_to_string(value, FALSE);
    g_string_append_printf(text, "%s%s", i > 0 ? "|" : "", spelt);
  }
  return g_string_free(text, FALSE);
}
