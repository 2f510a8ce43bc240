#pragma once

#include "document/vd-document-import.h"
#include "gui/common/vd-open-game.h"

/*
 * Makes the pieces and the new file's text in a thread, and then saves. The order of battle must
 * stay as it is until the callback, which comes even if this is cancelled.
 */
void vd_import_add_async(VdOpenGame *open_game, const VdOob *oob, const VdImportChoices *choices,
                         const char *source, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer data);
/* The game changes only now, and not at all if it was cancelled. */
gboolean vd_import_add_finish(VdOpenGame *open_game, GAsyncResult *result, GError **error);
