#pragma once

#include "game/history/vd-history.h"

/*
 * Earlier states of a scenario. They are kept by its path, in the user's data folder, so that they
 * outlive a lost memory stick.
 *
 * A backup makes way only for a later one of the same game, kept for the same reason: twelve are
 * held of each. The one from before play counts among the turns. A hundred paths are held, and a
 * hundred games at a path.
 */

enum { VD_MAX_BACKUPS = 12, VD_MAX_BACKED_UP_GAMES = 100 };

typedef enum {
  VD_BACKUP_PREPARED, /* As play began. The latest of these outlasts all others. */
  VD_BACKUP_TURN,     /* As a turn ended. */
  VD_BACKUP_RESTORED, /* Before another backup was restored. */
  VD_BACKUP_REPLACED, /* Before Save As or another program put something else in its place. */
  VD_BACKUP_REMOVED,  /* Before a side or a piece was removed, while the file had no history. */
} VdBackupReason;

typedef struct {
  char *path;
  GDateTime *time;
  VdBackupReason reason;
  int turn;
  char *game; /* A digest of its seed and title; empty if these are unknown. */
} VdBackup;

/* A new array of VdBackup, the latest first. */
GPtrArray *vd_backups_list(const char *scenario);
/* A new string, such as "End of turn 3". */
char *vd_backup_describe(const VdBackup *backup);
/* A new string: when it was kept. */
char *vd_backup_describe_time(const VdBackup *backup);
/* A new history; NULL if the backup cannot be read. */
VdHistory *vd_backup_read(const VdBackup *backup, GError **error);
/*
 * One file name may have served several games, which differ in their dice. Returns a new string
 * that names the backup's game if that is not the given one, and else NULL.
 */
char *vd_backup_name_other_game(const VdGame *kept, const VdGame *game);
const char *vd_backup_reason_code(VdBackupReason reason);

/*
 * The parts end with NULL. `game` is what they hold, or NULL if they cannot be read. The latest
 * backup is not kept twice.
 */
gboolean vd_backups_keep(const char *scenario, GBytes *const *parts, VdBackupReason reason,
                         const VdGame *game, GError **error);
/* Hands a scenario's backups on to another, or with NULL deletes them. */
void vd_backups_move(const char *scenario, const char *heir);
/* Gives another scenario the same backups. */
gboolean vd_backups_copy(const char *scenario, const char *heir, GError **error);
