#pragma once

#include <json-glib/json-glib.h>

/*
 * A browser at a phone's size, driven by the W3C's WebDriver protocol on loopback. It is Chromium's
 * headless shell, through the chromedriver on the PATH; with VD_BROWSER=webkit, it is WebKitGTK's
 * MiniBrowser. Each has its own storage, as a phone has. The main context runs while a command is
 * awaited.
 */
typedef struct Browser Browser;

enum { BROWSER_WIDTH = 360, BROWSER_HEIGHT = 640 };

/* Call it before g_test_init(), which leaves a child no home folder. */
Browser *browser_new(void);
void browser_free(Browser *browser);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Browser, browser_free)

gboolean browser_is_chromium(void);

/*
 * A command of the session, such as `url`, with its parameters in GVariant's text form, as for
 * g_variant_new_parsed(); or with NULL, a GET. Returns its new value, or NULL with the error.
 */
JsonNode *browser_try(Browser *browser, const char *command, GVariant *parameters, GError **error);
/* The same, but it fails the test on an error. */
JsonNode *browser_ask(Browser *browser, const char *command, GVariant *parameters);
void browser_do(Browser *browser, const char *command, GVariant *parameters);
/* A method of Chromium's DevTools protocol. Returns its new result. */
JsonNode *browser_ask_devtools(Browser *browser, const char *method, GVariant *parameters);

#define PARAMETERS(...) g_variant_new_parsed(__VA_ARGS__)
#define NO_PARAMETERS PARAMETERS("@a{sv} {}")
