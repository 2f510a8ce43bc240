#pragma once

#include "commands/vd-command.h"
#include "game/history/vd-history.h"

/* Plays games in tests. A line is a command as in a shell, less the file: `tick Red:7 --count 3`.
 */

/* With the sides Red and Blue, whose ids are 1 and 2. */
VdHistory *play_new(const char *seed);

VdRequest *play_request(const VdGame *game, const char *line, GError **error);

/* NULL, with the error, if it is refused. The history owns the record. */
const VdRecord *play_try(VdHistory *history, const char *line, GError **error);
/* Fails the test if it is refused. */
const VdRecord *play(VdHistory *history, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Fails the test unless it is refused with a message that has these words. */
void play_refused(VdHistory *history, const char *line, const char *words);
void play_undo(VdHistory *history);
void play_redo(VdHistory *history);

const VdPiece *play_piece(const VdHistory *history, const char *name);

/* New strings: what the last record says to a side, a player or (NULL) everyone; its working. */
char *play_said(const VdHistory *history, const char *to);
char *play_working(const VdHistory *history);

#define assert_contains(text, words) play_assert_contains(G_STRLOC, (text), (words), TRUE)
#define assert_lacks(text, words) play_assert_contains(G_STRLOC, (text), (words), FALSE)
void play_assert_contains(const char *place, const char *text, const char *words, gboolean wanted);

/* Of the last record: what it says to someone (NULL: everyone) is exactly this; its working has
 * this. */
#define assert_said(history, to, text) play_assert_said(G_STRLOC, (history), (to), (text), TRUE)
#define assert_says(history, to, words) play_assert_said(G_STRLOC, (history), (to), (words), FALSE)
#define assert_working(history, words) play_assert_working(G_STRLOC, (history), (words))
void play_assert_said(const char *place, const VdHistory *history, const char *to,
                      const char *words, gboolean whole);
void play_assert_working(const char *place, const VdHistory *history, const char *words);

#define assert_state(history, name, wanted)                                                        \
  g_assert_cmpstr(vd_states[play_piece((history), (name))->state].code, ==, (wanted))

/* A new string, such as `tick piece=#6 count=3 | piece=#9 count=2`, in the order of --help. */
char *play_spell(const VdGame *game, const VdRequest *request);
