#include "browser/page.h"

static const gint64 PATIENCE = 2 * G_TIME_SPAN_MINUTE;

static const char ELEMENT_KEY[] = "element-6066-11e4-a52e-4f735466cecf";

#define SHOWN                                                                                      \
  "[...document.querySelectorAll(arguments[0])]"                                                   \
  ".filter((e) => (e.closest('select') ?? e).checkVisibility())"
#define TEXT_OF_E "(e.matches('input, textarea') ? e.value : e.textContent)"

static gboolean has_run_out(gint64 *wait)
{
  if (*wait == 0)
    *wait = g_get_monotonic_time() + PATIENCE;
  for (int i = 0; i < 40; i++)
    if (!g_main_context_iteration(NULL, FALSE))
      g_usleep(1000);
  return g_get_monotonic_time() > *wait;
}

void keep_waiting(gint64 *wait, const char *what)
{
  if (has_run_out(wait))
    g_error("Waited in vain for %s.", what);
}

static void wait_on_page(Browser *phone, gint64 *wait, const char *place, const char *what)
{
  if (!has_run_out(wait))
    return;
  g_autoptr(JsonNode) text = page_evaluate(phone, "document.body.innerText");
  g_error("Waited in vain for “%s” in %s. The page shows:\n%s", what, place,
          json_node_get_string(text));
}

/* NULL while the page is being loaded afresh. */
static JsonNode *try_script(Browser *phone, const char *script, const char *place,
                            const char *words)
{
  return browser_try(phone, "execute/sync",
                     PARAMETERS("{'script': <%s>, 'args': <[%s, %s]>}", script, place, words),
                     NULL);
}

JsonNode *page_evaluate(Browser *phone, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *expression = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autofree char *script = g_strconcat("return ", expression, NULL);
  return browser_ask(phone, "execute/sync",
                     PARAMETERS("{'script': <%s>, 'args': <@as []>}", script));
}

void page_wait_until(Browser *phone, const char *expression)
{
  g_autofree char *script = g_strdup_printf("return Boolean(%s)", expression);
  for (gint64 wait = 0;; wait_on_page(phone, &wait, "the page", expression)) {
    g_autoptr(JsonNode) holds = try_script(phone, script, "", "");
    if (holds != NULL && json_node_get_boolean(holds))
      return;
  }
}

void page_linger(Browser *phone)
{
  json_node_unref(page_evaluate(phone, "new Promise((done) => setTimeout(done, 1400))"));
}

static void wait_for_page(Browser *phone)
{
  page_wait_until(phone, "document.querySelector('#who:not(:empty), #door-text:not(:empty)')");
}

void page_open(Browser *phone, const char *url)
{
  browser_do(phone, "url", PARAMETERS("{'url': 'about:blank'}"));
  browser_do(phone, "url", PARAMETERS("{'url': %s}", url));
  wait_for_page(phone);
}

void page_reload(Browser *phone)
{
  browser_do(phone, "refresh", NO_PARAMETERS);
  wait_for_page(phone);
}

char *page_read(Browser *phone, const char *place)
{
  g_autoptr(JsonNode) text =
      try_script(phone, "return " SHOWN ".map((e) => " TEXT_OF_E ").join('\\n')", place, "");
  return text != NULL ? json_node_dup_string(text) : g_strdup("");
}

int page_count(Browser *phone, const char *place)
{
  g_autoptr(JsonNode) count = try_script(phone, "return " SHOWN ".length", place, "");
  return count != NULL ? (int)json_node_get_int(count) : -1;
}

void page_wait_for(Browser *phone, const char *place, const char *words)
{
  for (gint64 wait = 0;; wait_on_page(phone, &wait, place, words)) {
    g_autofree char *text = page_read(phone, place);
    if (strstr(text, words) != NULL)
      return;
  }
}

void page_wait_for_count(Browser *phone, const char *place, int count)
{
  g_autofree char *what = g_strdup_printf("%d of them", count);
  for (gint64 wait = 0; page_count(phone, place) != count;)
    wait_on_page(phone, &wait, place, what);
}

static char *element_command(JsonNode *element, const char *command)
{
  const char *id = json_object_get_string_member(json_node_get_object(element), ELEMENT_KEY);
  return g_strdup_printf("element/%s/%s", id, command);
}

static void use(Browser *phone, const char *place, const char *words, const char *action,
                const char *text)
{
  static const char FIND[] = "return " SHOWN ".find((e) => e.textContent.includes(arguments[1]))";
  for (gint64 wait = 0;; wait_on_page(phone, &wait, place, words)) {
    g_autoptr(JsonNode) element = try_script(phone, FIND, place, words);
    if (element == NULL || !JSON_NODE_HOLDS_OBJECT(element))
      continue;
    /* It fails if a new state has just replaced the element. */
    g_autofree char *command = element_command(element, action);
    g_autoptr(JsonNode) done = browser_try(phone, command, PARAMETERS("{'text': %s}", text), NULL);
    if (done != NULL)
      return;
  }
}

void page_tap(Browser *phone, const char *place, const char *words)
{
  use(phone, place, words, "click", "");
}

void page_type(Browser *phone, const char *place, const char *text)
{
  use(phone, place, "", "value", text);
}

void page_choose_file(Browser *phone, const char *place, const char *path)
{
  g_autoptr(JsonNode) input = page_evaluate(phone, "document.querySelector('%s')", place);
  g_autofree char *command = element_command(input, "value");
  browser_do(phone, command, PARAMETERS("{'text': %s}", path));
}

void page_enter(Browser *phone, const char *line)
{
  page_type(phone, "#line", line);
  page_tap(phone, "#quick .main", "");
  page_wait_until(phone, "document.querySelector('#line').value === ''");
}

void page_write_dispatch(Browser *phone, const char *to, const char *text)
{
  page_tap(phone, "#tab-write", "");
  page_tap(phone, "#dispatch-to option", to);
  page_type(phone, "#dispatch-text", text);
}

static void tell_devtools(Browser *phone, const char *method, GVariant *parameters)
{
  json_node_unref(browser_ask_devtools(phone, method, parameters));
}

void page_set_offline(Browser *phone, gboolean offline)
{
  tell_devtools(phone, "Network.enable", NO_PARAMETERS);
  tell_devtools(phone, "Network.emulateNetworkConditions",
                PARAMETERS("{'offline': <%b>, 'latency': <0>, 'downloadThroughput': <-1>,"
                           " 'uploadThroughput': <-1>}",
                           offline));
}

void page_set_dark(Browser *phone, gboolean dark)
{
  tell_devtools(phone, "Emulation.setEmulatedMedia",
                PARAMETERS("{'features': [{'name': 'prefers-color-scheme', 'value': %s}]}",
                           dark ? "dark" : "light"));
}

static void save_screenshot(Browser *phone, const char *folder, const char *name, const char *look)
{
  page_linger(phone);
  g_autoptr(JsonNode) encoded = browser_ask(phone, "screenshot", NULL);
  gsize length = 0;
  g_autofree guchar *png = g_base64_decode(json_node_get_string(encoded), &length);
  g_autofree char *path = g_strdup_printf("%s/%s%s.png", folder, name, look);
  g_assert_true(g_file_set_contents(path, (const char *)png, (gssize)length, NULL));
}

/* A request that fails is logged too, and some tests mean it to. */
static void assert_no_errors(Browser *phone)
{
  g_autoptr(JsonNode) log = browser_ask(phone, "se/log", PARAMETERS("{'type': 'browser'}"));
  JsonArray *entries = json_node_get_array(log);
  for (guint i = 0; i < json_array_get_length(entries); i++) {
    JsonObject *entry = json_array_get_object_element(entries, i);
    if (!g_str_equal(json_object_get_string_member(entry, "source"), "network"))
      g_error("The page logged: %s", json_object_get_string_member(entry, "message"));
  }
}

static void assert_all_named(Browser *phone)
{
  static const char *const NEED_NAMES[] = {
      "button", "textbox", "combobox", "image", "heading", "DisclosureTriangle", NULL};
  g_autoptr(JsonNode) tree =
      browser_ask_devtools(phone, "Accessibility.getFullAXTree", NO_PARAMETERS);
  JsonArray *nodes = json_object_get_array_member(json_node_get_object(tree), "nodes");
  for (guint i = 0; i < json_array_get_length(nodes); i++) {
    JsonObject *node = json_array_get_object_element(nodes, i);
    const char *role =
        json_object_get_string_member(json_object_get_object_member(node, "role"), "value");
    if (g_strv_contains(NEED_NAMES, role) &&
        *json_object_get_string_member(json_object_get_object_member(node, "name"), "value") == 0)
      g_error("A %s has no name.", role);
  }
}

void page_inspect(Browser *phone, const char *name)
{
  const char *folder = g_getenv("VD_SCREENSHOTS");
  if (folder != NULL)
    save_screenshot(phone, folder, name, "");
  if (folder != NULL && browser_is_chromium()) {
    page_set_dark(phone, TRUE);
    save_screenshot(phone, folder, name, "-dark");
    page_set_dark(phone, FALSE);
  }

  g_autoptr(JsonNode) wide =
      try_script(phone, "return " SHOWN ".filter((e) => e.scrollWidth > e.clientWidth).length",
                 "html, #panes, header, nav, .card", "");
  g_assert_cmpint(json_node_get_int(wide), ==, 0);
  g_autoptr(JsonNode) small =
      try_script(phone,
                 "return " SHOWN ".filter((e) => Math.min(e.offsetWidth, e.offsetHeight) < 44)"
                 ".map((e) => e.outerHTML).join()",
                 "button, input, select, textarea, summary", "");
  g_assert_cmpstr(json_node_get_string(small), ==, "");
  if (browser_is_chromium()) {
    assert_no_errors(phone);
    assert_all_named(phone);
  }
}
