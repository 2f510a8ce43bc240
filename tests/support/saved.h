#pragma once

#include "document/vd-document.h"
#include "support/joined.h"
#include "support/play.h"

/* Scenario files in tests. All strings and histories returned are new. */

/* A path in this test's own folder. It needs G_TEST_OPTION_ISOLATE_DIRS. */
char *saved_path(const char *name);
char *saved_read(const char *path);
/* Writes in place, as an editor might. */
void saved_write(const char *path, const char *text);

/* Fails the test unless the text holds to the schema; test-schema holds the shipped one to that. */
void saved_assert_valid(const char *text);
gboolean saved_is_valid(const char *text);

/* The history as a file's text, which is held to the schema. */
char *saved_text(const VdHistory *history);
VdHistory *saved_parse(const char *text, GError **error);
/* Fails the test unless the file holds to the schema, and opens. */
VdHistory *saved_load(const char *path);

/* The same game, and all of the history that a file keeps. */
void saved_assert_same(const VdHistory *a, const VdHistory *b);

/* The text with the first `old` replaced. Fails the test if there is none. */
char *saved_edit(const char *text, const char *old, const char *replacement);
/* The line on which these words first stand. */
int saved_line_of(const char *text, const char *words);

/* A document on a new file, before play, with the cards Red:Guard and Blue:Line. */
VdDocument *saved_document(const char *path, VdSaving saving);
gboolean saved_try(VdDocument *document, const char *line, GError **error);
/* Fails the test if it is refused. */
void saved_play(VdDocument *document, const char *line);
/* The ticks on Red:Guard. */
int saved_ticks(const VdHistory *history);

/* Runs vedette-cli with a line as in a shell, and the file after its first word. Gives the exit
 * status, and in `output`, if that is not NULL, all that it printed. */
int saved_cli(const char *path, const char *line, GSpawnChildSetupFunc setup, char **output);
