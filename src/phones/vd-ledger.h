#pragma once

#include "access/vd-access.h"

/*
 * What the phones keep from one run to the next: a key file in the user's data folder. It belongs
 * to one game in one file, so a copy of the scenario, or a new game of it, has other keys. Once
 * that file is gone, it passes to the first that is served and carries on from it.
 */
typedef struct {
  GKeyFile *file;
  char *path;
  gboolean unsaved;
} VdLedger;

/* The group for what is no seat's. */
#define VD_LEDGER_SERVER "server"

/* It is blank if there is no such file, or it cannot be read. */
VdLedger *vd_ledger_open(VdAccess *access);
void vd_ledger_free(VdLedger *ledger);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdLedger, vd_ledger_free)

/* If the scenario has been renamed, the file goes with it. */
gboolean vd_ledger_save(VdLedger *ledger, VdAccess *access, GError **error);
/* Whether it has changed, or the scenario has been renamed, since it was saved. */
gboolean vd_ledger_is_behind(const VdLedger *ledger, VdAccess *access);

/* Takes the list, which ends with NULL. */
void vd_ledger_take_list(VdLedger *ledger, const char *group, const char *key, GStrv list);

/*
 * An act is done once, whenever the program dies: its id is saved first, with its command and the
 * end of the journal, and the next run looks there to see whether the scenario was saved too.
 */
gboolean vd_ledger_is_done(const VdLedger *ledger, const char *group, const char *id);
void vd_ledger_begin_act(VdLedger *ledger, VdAccess *access, const char *group, const char *id,
                         const char *command);
void vd_ledger_end_act(VdLedger *ledger, gboolean done);
void vd_ledger_note_done(VdLedger *ledger, const char *group, const char *id);
