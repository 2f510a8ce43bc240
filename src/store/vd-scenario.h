#pragma once

#include "game/history/vd-history.h"

/*
 * The bytes of a scenario file, with what is needed to make the next ones cheaply. It never
 * changes. The bytes come in two parts, so that adding a record does not copy the whole game.
 */
typedef struct VdScenarioText VdScenarioText;
enum { VD_TEXT_PARTS = 2 };

/* Cheap: it shares the bytes. */
VdScenarioText *vd_scenario_text_copy(const VdScenarioText *text);
void vd_scenario_text_free(VdScenarioText *text);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdScenarioText, vd_scenario_text_free)

/* Borrowed: VD_TEXT_PARTS of them, then NULL. */
GBytes *const *vd_scenario_text_parts(const VdScenarioText *text);

/*
 * A new history. If `text` is not NULL it receives the file's text, to write on from.
 * An error is VD_ERROR_DAMAGED, VD_ERROR_LIMIT or VD_ERROR_NEWER.
 */
VdHistory *vd_scenario_read(GBytes *bytes, VdScenarioText **text, GError **error);

/*
 * Refuses a history that could not be read back. `earlier`, which may be NULL, lends its comments;
 * and if this history has only grown since then, just the new records are checked and written.
 */
VdScenarioText *vd_scenario_write(const VdHistory *history, const VdScenarioText *earlier,
                                  GError **error);

/* Refuses a file that is too large. */
gboolean vd_scenario_check_size(guint64 size, GError **error);
