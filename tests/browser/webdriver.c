#include "browser/webdriver.h"

#include <signal.h>
#include <sys/prctl.h>
#include <unistd.h>

struct Browser {
  GSubprocess *driver;
  guint16 port;
  char *session;
};

gboolean browser_is_chromium(void)
{
  return g_strcmp0(g_getenv("VD_BROWSER"), "webkit") != 0;
}

static GSocketConnection *connect_to(guint16 port, GError **error)
{
  g_autoptr(GSocketClient) client = g_socket_client_new();
  g_autoptr(GSocketAddress) address = g_inet_socket_address_new_from_string("127.0.0.1", port);
  g_socket_client_set_enable_proxy(client, FALSE);
  return g_socket_client_connect(client, G_SOCKET_CONNECTABLE(address), NULL, error);
}

static void run_main_context(void)
{
  if (!g_main_context_iteration(NULL, FALSE))
    g_usleep(1000);
}

static char *read_body(GSocketConnection *connection)
{
  while (g_socket_condition_check(g_socket_connection_get_socket(connection), G_IO_IN) == 0)
    run_main_context();

  g_autoptr(GDataInputStream) input =
      g_data_input_stream_new(g_io_stream_get_input_stream(G_IO_STREAM(connection)));
  g_data_input_stream_set_newline_type(input, G_DATA_STREAM_NEWLINE_TYPE_CR_LF);
  static const char LENGTH[] = "content-length:";
  gsize length = 0;
  for (gboolean in_head = TRUE; in_head;) {
    g_autofree char *line = g_data_input_stream_read_line(input, NULL, NULL, NULL);
    g_assert_nonnull(line);
    if (g_ascii_strncasecmp(line, LENGTH, strlen(LENGTH)) == 0)
      length = g_ascii_strtoull(line + strlen(LENGTH), NULL, 10);
    in_head = line[0] != '\0';
  }
  char *body = g_malloc0(length + 1);
  g_assert_true(g_input_stream_read_all(G_INPUT_STREAM(input), body, length, NULL, NULL, NULL));
  return body;
}

static JsonNode *request(const Browser *browser, const char *method, const char *path,
                         const char *body, GError **error)
{
  g_autoptr(GSocketConnection) connection = connect_to(browser->port, error);
  if (connection == NULL)
    return NULL;
  g_assert_true(g_output_stream_printf(
      g_io_stream_get_output_stream(G_IO_STREAM(connection)), NULL, NULL, NULL,
      "%s %s HTTP/1.1\r\nHost: 127.0.0.1:%u\r\nContent-Type: application/json\r\n"
      "Content-Length: %zu\r\n\r\n%s",
      method, path, browser->port, strlen(body), body));

  g_autofree char *text = read_body(connection);
  g_autoptr(JsonNode) reply = json_from_string(text, NULL);
  g_assert_nonnull(reply);
  JsonNode *value = json_object_get_member(json_node_get_object(reply), "value");
  if (JSON_NODE_HOLDS_OBJECT(value) &&
      json_object_has_member(json_node_get_object(value), "error")) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, "%s: %s", path,
                json_object_get_string_member(json_node_get_object(value), "message"));
    return NULL;
  }
  return json_node_copy(value);
}

static char *to_json(GVariant *parameters)
{
  g_autoptr(GVariant) held = g_variant_ref_sink(parameters);
  return json_gvariant_serialize_data(held, NULL);
}

JsonNode *browser_try(Browser *browser, const char *command, GVariant *parameters, GError **error)
{
  g_autofree char *path = g_strconcat(browser->session, "/", command, NULL);
  g_autofree char *body = parameters != NULL ? to_json(parameters) : g_strdup("");
  return request(browser, parameters != NULL ? "POST" : "GET", path, body, error);
}

JsonNode *browser_ask(Browser *browser, const char *command, GVariant *parameters)
{
  g_autoptr(GError) error = NULL;
  JsonNode *value = browser_try(browser, command, parameters, &error);
  g_assert_no_error(error);
  return value;
}

void browser_do(Browser *browser, const char *command, GVariant *parameters)
{
  json_node_unref(browser_ask(browser, command, parameters));
}

JsonNode *browser_ask_devtools(Browser *browser, const char *method, GVariant *parameters)
{
  return browser_ask(browser, "goog/cdp/execute",
                     PARAMETERS("{'cmd': <%s>, 'params': %v}", method, parameters));
}

static guint16 find_free_port(void)
{
  g_autoptr(GSocket) socket =
      g_socket_new(G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL);
  g_autoptr(GSocketAddress) any = g_inet_socket_address_new_from_string("127.0.0.1", 0);
  g_assert_true(g_socket_bind(socket, any, FALSE, NULL));
  g_autoptr(GSocketAddress) bound = g_socket_get_local_address(socket, NULL);
  return g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(bound));
}

/* A test that fails must leave no driver behind. Chromium ends when the driver's pipe closes. */
static void end_with_parent(gpointer unused G_GNUC_UNUSED)
{
  prctl(PR_SET_PDEATHSIG, SIGTERM);
}

static void start_driver(Browser *browser)
{
  browser->port = find_free_port();
  g_autofree char *port = g_strdup_printf("--port=%u", browser->port);
  g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(
      G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_subprocess_launcher_unsetenv(launcher, "G_DEBUG");
  g_subprocess_launcher_set_child_setup(launcher, end_with_parent, NULL, NULL);
  g_autoptr(GError) error = NULL;
  browser->driver = g_subprocess_launcher_spawn(
      launcher, &error, browser_is_chromium() ? "chromedriver" : "WebKitWebDriver", port, NULL);
  g_assert_no_error(error);

  for (;;) {
    g_autoptr(GSocketConnection) connection = connect_to(browser->port, NULL);
    if (connection != NULL)
      return;
    g_assert_nonnull(g_subprocess_get_identifier(browser->driver));
    g_usleep(10000);
  }
}

static GVariant *describe_chromium(void)
{
  /* Chromium without its window's parts starts in a fraction of the time. */
  g_autofree char *program = g_find_program_in_path("chromium-headless-shell");
  if (program == NULL)
    g_error("These tests need chromium-headless-shell on the PATH.");
  /* Chromium refuses to start as root with its sandbox, so only then does that go. */
  const char *const arguments[] = {"--disable-gpu",
                                   "--disable-quic",
                                   "--no-first-run",
                                   "--disable-background-networking",
                                   "--disable-component-update",
                                   "--disable-sync",
                                   "--disable-dev-shm-usage",
                                   "--no-proxy-server",
                                   "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                                   "--remote-debugging-pipe",
                                   geteuid() == 0 ? "--no-sandbox" : NULL,
                                   NULL};
  return PARAMETERS("{'goog:loggingPrefs': <{'browser': 'SEVERE'}>,"
                    " 'goog:chromeOptions': <{'binary': <%s>, 'args': <%^as>, 'mobileEmulation': "
                    "<{'deviceMetrics':"
                    "   {'width': <%i>, 'height': <%i>, 'pixelRatio': <%d>}}>}>}",
                    program, arguments, BROWSER_WIDTH, BROWSER_HEIGHT,
                    g_getenv("VD_SCREENSHOTS") != NULL ? 2.0 : 1.0);
}

Browser *browser_new(void)
{
  Browser *browser = g_new0(Browser, 1);
  start_driver(browser);
  g_autofree char *wishes =
      to_json(PARAMETERS("{'capabilities': {'alwaysMatch': %v}}",
                         browser_is_chromium() ? describe_chromium() : NO_PARAMETERS));
  g_autoptr(GError) error = NULL;
  g_autoptr(JsonNode) session = request(browser, "POST", "/session", wishes, &error);
  g_assert_no_error(error);
  browser->session = g_strconcat(
      "/session/", json_object_get_string_member(json_node_get_object(session), "sessionId"), NULL);
  if (!browser_is_chromium())
    browser_do(browser, "window/rect",
               PARAMETERS("{'width': %i, 'height': %i}", BROWSER_WIDTH, BROWSER_HEIGHT + 60));
  return browser;
}

void browser_free(Browser *browser)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(JsonNode) ended = request(browser, "DELETE", browser->session, "", &error);
  g_assert_no_error(error);
  g_subprocess_send_signal(browser->driver, SIGTERM);
  g_subprocess_wait(browser->driver, NULL, NULL);
  g_object_unref(browser->driver);
  g_free(browser->session);
  g_free(browser);
}
