#pragma once

#include "browser/webdriver.h"

/*
 * What a player does with the page. A place is a CSS selector. Only what is shown counts, and each
 * step waits for it; a wait that lasts two minutes fails the test, and prints the page's text.
 */

/* It waits until the page shows the game, or why it cannot. */
void phone_open(Browser *phone, const char *url);
void phone_reload(Browser *phone);

/* A new string: the text of every element there that is shown, a line for each. */
char *phone_read(Browser *phone, const char *place);
int phone_count(Browser *phone, const char *place);
void phone_wait_for(Browser *phone, const char *place, const char *words);
void phone_wait_for_count(Browser *phone, const char *place, int count);

/* The first element there that has these words; with "", the first. */
void phone_tap(Browser *phone, const char *place, const char *words);
void phone_type(Browser *phone, const char *place, const char *text);
/* For an input that takes a file. */
void phone_choose_file(Browser *phone, const char *place, const char *path);
/* Enters a quick-entry line, and waits until it has been done. */
void phone_enter(Browser *phone, const char *line);
void phone_write_dispatch(Browser *phone, const char *to, const char *text);

/* The value of a JavaScript expression, which may be a promise. */
JsonNode *phone_evaluate(Browser *phone, const char *format, ...) G_GNUC_PRINTF(2, 3);
void phone_wait_until(Browser *phone, const char *expression);
/* Lets time pass on the page's own clock, to show that something does not happen. */
void phone_linger(Browser *phone);

/* These two need Chromium. */
void phone_set_offline(Browser *phone, gboolean offline);
void phone_set_dark(Browser *phone, gboolean dark);

/*
 * Fails the test if the page has logged an error, is wider than the screen, or has a control that
 * is too small for a thumb or has no name. With VD_SCREENSHOTS set to a folder, saves NAME.png.
 */
void phone_inspect(Browser *phone, const char *name);

/* For `while (!condition) keep_waiting(&wait, "what for");`, where wait begins as 0. */
void keep_waiting(gint64 *wait, const char *what);
