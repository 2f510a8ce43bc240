#pragma once

#include "browser/webdriver.h"

/*
 * What a player does with the page. A place is a CSS selector. Only what is shown counts, and each
 * step waits for it; a wait that lasts two minutes fails the test, and prints the page's text.
 */

/* It waits until the page shows the game, or why it cannot. */
void page_open(Browser *phone, const char *url);
void page_reload(Browser *phone);

/* A new string: the text of every element there that is shown, a line for each. */
char *page_read(Browser *phone, const char *place);
int page_count(Browser *phone, const char *place);
void page_wait_for(Browser *phone, const char *place, const char *words);
void page_wait_for_count(Browser *phone, const char *place, int count);

/* The first element there that has these words; with "", the first. */
void page_tap(Browser *phone, const char *place, const char *words);
void page_type(Browser *phone, const char *place, const char *text);
/* For an input that takes a file. */
void page_choose_file(Browser *phone, const char *place, const char *path);
/* Enters a quick-entry line, and waits until it has been done. */
void page_enter(Browser *phone, const char *line);
void page_write_dispatch(Browser *phone, const char *to, const char *text);

/* The value of a JavaScript expression, which may be a promise. */
JsonNode *page_evaluate(Browser *phone, const char *format, ...) G_GNUC_PRINTF(2, 3);
void page_wait_until(Browser *phone, const char *expression);
/* Lets time pass on the page's own clock, to show that something does not happen. */
void page_linger(Browser *phone);

/* These two need Chromium. */
void page_set_offline(Browser *phone, gboolean offline);
void page_set_dark(Browser *phone, gboolean dark);

/*
 * Fails the test if the page has logged an error, is wider than the screen, or has a control that
 * is too small for a thumb or has no name. With VD_SCREENSHOTS set to a folder, saves NAME.png.
 */
void page_inspect(Browser *phone, const char *name);

/* For `while (!condition) keep_waiting(&wait, "what for");`, where wait begins as 0. */
void keep_waiting(gint64 *wait, const char *what);
