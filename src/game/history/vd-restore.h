#pragma once

#include "game/history/vd-history.h"

/* Whether the backup is of this very game, and the game is sealed, so that no record may vanish. */
gboolean vd_restore_keeps_records(const VdHistory *history, const VdHistory *backup);

/*
 * A new history in which the game stands as in that backup. It gets there by undoing and redoing,
 * so what is taken back stays in the journal, and the running codes given out still hold.
 */
VdHistory *vd_restore_by_undoing(const VdHistory *history, const VdHistory *backup, GError **error);
