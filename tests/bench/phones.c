#include "base/vd-each.h"
#include "phones/vd-phones.h"
#include "support/saved.h"

#include <stdio.h>

/*
 * Usage: phones FILE. It serves the game, which it changes, to 16 phones on the loopback, each in a
 * thread. It prints medians in seconds: a ruling in a copy with no phones, and with them waiting; a
 * bare request; from the start of a private ruling until its reader has it; the same for a public
 * one, and the last phone; and then the kilobytes of a first load.
 */

enum { PHONES = 16, ROUNDS = 21 };

typedef struct {
  GSocketConnection *connection;
  GDataInputStream *input;
  char *host;
  char *key;
  GThread *thread;
  gint64 answered;
} Phone;

static int answers;

static Phone *phone_new(const char *url)
{
  g_autoptr(GUri) uri = g_uri_parse(url, 0, NULL);
  g_autoptr(GSocketClient) client = g_socket_client_new();
  g_socket_client_set_enable_proxy(client, FALSE);
  Phone *phone = g_new0(Phone, 1);
  phone->host = g_strdup_printf("%s:%d", g_uri_get_host(uri), g_uri_get_port(uri));
  phone->key = g_strdup(g_uri_get_fragment(uri));
  phone->connection = g_socket_client_connect_to_host(client, phone->host, 0, NULL, NULL);
  phone->input =
      g_data_input_stream_new(g_io_stream_get_input_stream(G_IO_STREAM(phone->connection)));
  return phone;
}

/* The body; NULL once the server has stopped. It adds all that came to *bytes. */
static char *get(const Phone *phone, const char *path, gsize *bytes)
{
  g_output_stream_printf(g_io_stream_get_output_stream(G_IO_STREAM(phone->connection)), NULL, NULL,
                         NULL,
                         "GET %s HTTP/1.1\r\nHost: %s\r\nVedette-Key: %s\r\n"
                         "Accept-Encoding: gzip\r\n\r\n",
                         path, phone->host, phone->key);
  gsize size = 0;
  for (gboolean ended = FALSE; !ended;) {
    g_autofree char *line = g_data_input_stream_read_line(phone->input, NULL, NULL, NULL);
    if (line == NULL || g_str_has_prefix(line, "HTTP/1.1 5"))
      return NULL;
    if (g_str_has_prefix(line, "Content-Length:"))
      size = g_ascii_strtoull(line + strlen("Content-Length:"), NULL, 10);
    *bytes += strlen(line) + 1;
    ended = line[0] == '\r';
  }
  char *body = g_malloc0(size + 1);
  g_input_stream_read_all(G_INPUT_STREAM(phone->input), body, size, NULL, NULL, NULL);
  *bytes += size;
  return body;
}

static gpointer wait_for_news(gpointer data)
{
  Phone *phone = data;
  char path[64] = "/state?since=0";
  gsize bytes = 0;
  for (char *state; (state = get(phone, path, &bytes)) != NULL; g_free(state)) {
    if (state[0] == '\0')
      continue;
    phone->answered = g_get_monotonic_time();
    const char *cursor = state + strlen("{\"cursor\":\"");
    g_snprintf(path, sizeof path, "/state?since=%.*s", (int)strcspn(cursor, "\""), cursor);
    g_atomic_int_inc(&answers);
    g_main_context_wakeup(NULL);
  }
  return NULL;
}

static void set_flag(gpointer flag)
{
  *(gboolean *)flag = TRUE;
}

/* Waits for so many answers, and then as an umpire would before the next ruling. */
static void settle(int wanted)
{
  while (g_atomic_int_get(&answers) < wanted)
    g_main_context_iteration(NULL, TRUE);
  gboolean rested = FALSE;
  g_timeout_add_once(100, set_flag, &rested);
  while (!rested)
    g_main_context_iteration(NULL, TRUE);
  g_atomic_int_set(&answers, 0);
}

static int compare_times(const void *a, const void *b)
{
  return (*(const gint64 *)a > *(const gint64 *)b) - (*(const gint64 *)a < *(const gint64 *)b);
}

static void print_median(gint64 *times)
{
  qsort(times, ROUNDS, sizeof *times, compare_times);
  const gint64 median = times[ROUNDS / 2];
  printf("%f ", (double)median / G_USEC_PER_SEC);
}

static gint64 time_ruling(VdDocument *document, const char *line)
{
  const gint64 start = g_get_monotonic_time();
  saved_play(document, line);
  return g_get_monotonic_time() - start;
}

static gint64 time_delivery(VdDocument *document, const char *line, Phone **phones, int readers)
{
  const gint64 start = g_get_monotonic_time();
  saved_play(document, line);
  settle(readers);
  gint64 last = 0;
  for (int i = 0; i < PHONES; i++)
    last = MAX(last, phones[i]->answered);
  return last - start;
}

/* Each phone has a seat of its own, since that is the most work. */
static void add_players(VdDocument *document)
{
  for (int i = 0; i < PHONES; i++) {
    g_autofree char *line = g_strdup_printf("player '#%d' Phone%d", 1 + i % 2, i);
    saved_play(document, line);
  }
  saved_play(document, "next");
  g_autoptr(VdRecord) told = vd_record_new(VD_RECORD_TOLD);
  vd_document_push(document, told, NULL);
}

static void connect_phones(VdPhones *server, Phone **phones)
{
  g_autoptr(GPtrArray) seats = vd_phones_list_seats(server);
  guint next = 0;
  for (int i = 0; i < PHONES; i++) {
    const VdSeatInfo *seat = seats->pdata[next++];
    while (!g_str_has_prefix(seat->name, "Phone"))
      seat = seats->pdata[next++];
    phones[i] = phone_new(seat->url);
    phones[i]->thread = g_thread_new("phone", wait_for_news, phones[i]);
  }
  settle(PHONES);
}

/* Once the waiting phones have had it, the state needs nothing more of the main thread. */
static gsize measure_first_load(const Phone *phone)
{
  gsize bytes = 0;
  g_auto(GStrv) names = g_resources_enumerate_children("/org/vedette/Vedette/phone", 0, NULL);
  for (char **name = names; *name != NULL; name++) {
    g_autofree char *path = g_strconcat("/", g_str_equal(*name, "index.html") ? "" : *name, NULL);
    g_free(get(phone, path, &bytes));
  }
  g_free(get(phone, "/words", &bytes));
  g_free(get(phone, "/state", &bytes));
  return bytes;
}

int main(int argc, char **argv)
{
  g_autoptr(VdDocument) document = vd_document_open(argv[1], VD_SAVING_STRICT, NULL);
  g_autoptr(VdAccess) access = vd_access_new(document, VD_UMPIRE);
  g_autoptr(VdPhones) server = vd_phones_new(access);
  add_players(document);

  gint64 times[5][ROUNDS];
  gsize bytes = 0;
  g_autofree char *copy = g_strconcat(argv[1], ".unserved", NULL);
  g_autofree char *text = saved_read(argv[1]);
  saved_write(copy, text);
  g_autoptr(VdDocument) unserved = vd_document_open(copy, VD_SAVING_STRICT, NULL);
  Phone *phones[PHONES];
  g_assert_true(vd_phones_start(server, "127.0.0.1", VD_PHONES_FREE_PORT, NULL));
  connect_phones(server, phones);
  g_autofree char *url = g_strdup_printf("http://%s/#%s", phones[0]->host, phones[0]->key);
  for (int round = 0; round < ROUNDS; round++) {
    times[0][round] = time_ruling(unserved, "note Rain --to all");
    settle(0);
    times[1][round] = time_ruling(document, "note Rain --to all");
    settle(PHONES);
    g_autofree char *line = g_strdup_printf("note Dust --to Phone%d", round % PHONES);
    times[3][round] = time_delivery(document, line, phones, 1);
    times[4][round] = time_delivery(document, "note Rain --to all", phones, PHONES);
  }
  const Phone *newcomer = phone_new(url);
  for (int round = 0; round < ROUNDS; round++) {
    const gint64 start = g_get_monotonic_time();
    g_free(get(newcomer, "/icon.svg", &bytes));
    times[2][round] = g_get_monotonic_time() - start;
  }
  for (gsize i = 0; i < G_N_ELEMENTS(times); i++)
    print_median(times[i]);
  printf("%f\n", (double)measure_first_load(newcomer) / 1000);
  vd_phones_stop(server);
  for (int i = 0; i < PHONES; i++)
    g_thread_join(phones[i]->thread);
  return 0;
}
