#include "document/vd-backups.h"

#include "base/vd-limits.h"
#include "base/vd-terms.h"
#include "base/vd-text.h"
#include "posix/vd-disk.h"
#include "posix/vd-spare.h"
#include "store/vd-scenario.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

static const VdTerm REASONS[] = {{"prepared"}, {"turn"},    {"restored"},
                                 {"replaced"}, {"removed"}, {NULL}};

/* Sorts as time does, and stays within what GDateTime holds. */
#define STAMP_FORMAT "%017" G_GINT64_FORMAT
static const gint64 LAST_STAMP = G_GINT64_CONSTANT(99999999999999999);

const char *vd_backup_reason_code(VdBackupReason reason)
{
  return REASONS[reason].code;
}

char *vd_backup_describe(const VdBackup *backup)
{
  switch (backup->reason) {
  case VD_BACKUP_PREPARED:
    return g_strdup(_("Before play began"));
  case VD_BACKUP_TURN:
    return backup->turn == 0 ? g_strdup(_("End of deployment"))
                             : g_strdup_printf(_("End of turn %d"), backup->turn);
  case VD_BACKUP_RESTORED:
    return g_strdup_printf(_("Turn %d, before a backup was restored"), backup->turn);
  case VD_BACKUP_REMOVED:
    return g_strdup(_("Before a side or a piece was removed"));
  default:
    return g_strdup(_("Before the file was replaced"));
  }
}

char *vd_backup_describe_time(const VdBackup *backup)
{
  /* Translators: a g_date_time_format() pattern, as in "Saturday 4 July 2026, 14:05". */
  /* xgettext:no-c-format */
  return g_date_time_format(backup->time, _("%A %-d %B %Y, %H:%M"));
}

VdHistory *vd_backup_read(const VdBackup *backup, GError **error)
{
  g_autoptr(GBytes) bytes = vd_disk_read(backup->path, error);
  return bytes != NULL ? vd_scenario_read(bytes, NULL, error) : NULL;
}

char *vd_backup_name_other_game(const VdGame *kept, const VdGame *game)
{
  if (g_strcmp0(kept->seed, game->seed) == 0)
    return NULL;
  if (kept->options->title == NULL)
    return g_strdup(_("Another game that had this file name"));
  return g_strdup_printf(_("Another game that had this file name: “%s”"), kept->options->title);
}

static char *root_folder(void)
{
  return g_build_filename(g_get_user_data_dir(), "vedette", "backups", NULL);
}

static char *folder_of(const char *scenario)
{
  g_autofree char *root = root_folder();
  g_autofree char *path = vd_disk_resolve(scenario);
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, path, -1);
  digest[24] = '\0';
  return g_build_filename(root, digest, NULL);
}

static void backup_free(gpointer data)
{
  VdBackup *backup = data;
  g_free(backup->path);
  g_free(backup->game);
  g_date_time_unref(backup->time);
  g_free(backup);
}

/* A name is MICROSECONDS.REASON.TURN[.GAME].vedette, so that listing opens no file. */
static VdBackup *backup_from_name(const char *folder, const char *name)
{
  g_auto(GStrv) words = g_strsplit(name, ".", -1);
  gint64 stamp = 0;
  int turn = 0;
  const guint count = g_strv_length(words);
  if ((count != 4 && count != 5) ||
      !g_ascii_string_to_signed(words[0], 10, 0, LAST_STAMP, &stamp, NULL) ||
      vd_term_find(REASONS, words[1]) < 0 || !vd_text_to_int(words[2], 0, VD_MAX_TURN, &turn, NULL))
    return NULL;

  g_autoptr(GDateTime) second = g_date_time_new_from_unix_local(stamp / G_USEC_PER_SEC);
  VdBackup *backup = g_new(VdBackup, 1);
  *backup = (VdBackup){g_build_filename(folder, name, NULL),
                       g_date_time_add(second, stamp % G_USEC_PER_SEC),
                       vd_term_find(REASONS, words[1]), turn, g_strdup(count == 5 ? words[3] : "")};
  return backup;
}

static int latest_first(gconstpointer a, gconstpointer b)
{
  return strcmp((*(VdBackup *const *)b)->path, (*(VdBackup *const *)a)->path);
}

static GPtrArray *list_folder(const char *folder)
{
  GPtrArray *backups = g_ptr_array_new_with_free_func(backup_free);
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
    VdBackup *backup = backup_from_name(folder, name);
    if (backup != NULL)
      g_ptr_array_add(backups, backup);
  }
  g_ptr_array_sort(backups, latest_first);
  return backups;
}

GPtrArray *vd_backups_list(const char *scenario)
{
  g_autofree char *folder = folder_of(scenario);
  return list_folder(folder);
}

/* How many backups of one game have been counted so far, the latest first. */
typedef struct {
  guint rank; /* How many games have later backups. */
  int held[G_N_ELEMENTS(REASONS)];
} Tally;

static gboolean has_room(Tally *tally, VdBackupReason reason)
{
  if (tally->rank >= VD_MAX_BACKED_UP_GAMES)
    return FALSE;
  /* One place among the turns is set aside for the latest backup from before play. */
  if (reason == VD_BACKUP_PREPARED && tally->held[reason]++ == 0)
    return TRUE;
  if (reason == VD_BACKUP_PREPARED || reason == VD_BACKUP_TURN)
    return ++tally->held[VD_BACKUP_TURN] < VD_MAX_BACKUPS;
  return ++tally->held[reason] <= VD_MAX_BACKUPS;
}

static void prune(const char *folder)
{
  g_autoptr(GPtrArray) backups = list_folder(folder);
  g_autoptr(GHashTable) tallies = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
  VD_EACH (const VdBackup, backup, backups) {
    Tally *tally = g_hash_table_lookup(tallies, backup->game);
    if (tally == NULL) {
      tally = g_memdup2(&(Tally){g_hash_table_size(tallies)}, sizeof(Tally));
      g_hash_table_insert(tallies, backup->game, tally);
    }
    if (!has_room(tally, backup->reason))
      g_unlink(backup->path);
  }
}

/* With a NULL heir, deletes. */
static void empty_folder(const char *folder, const char *heir)
{
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
    g_autofree char *from = g_build_filename(folder, name, NULL);
    g_autofree char *to = heir != NULL ? g_build_filename(heir, name, NULL) : NULL;
    if (to != NULL)
      g_rename(from, to);
    else
      g_unlink(from);
  }
  g_rmdir(folder);
}

/* Before a new game gets a folder, the one that was used longest ago may have to go. */
static void make_room(void)
{
  g_autofree char *root = root_folder();
  g_autoptr(GDir) dir = g_dir_open(root, 0, NULL);
  g_autofree char *oldest = NULL;
  gint64 oldest_time = G_MAXINT64;
  int count = 0;
  for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL; count++) {
    g_autofree char *folder = g_build_filename(root, name, NULL);
    GStatBuf status;
    if (g_stat(folder, &status) == 0 && status.st_mtime < oldest_time) {
      oldest_time = status.st_mtime;
      vd_text_set(&oldest, folder);
    }
  }
  if (count >= VD_MAX_BACKED_UP_GAMES && oldest != NULL)
    empty_folder(oldest, NULL);
}

/* Later than every other, even if the clock has been put back. */
static gint64 next_stamp(const char *folder)
{
  g_autoptr(GPtrArray) backups = list_folder(folder);
  if (backups->len == 0)
    return g_get_real_time();
  GDateTime *latest = ((const VdBackup *)backups->pdata[0])->time;
  return MAX(g_get_real_time(), g_date_time_to_unix(latest) * G_USEC_PER_SEC +
                                    g_date_time_get_microsecond(latest) + 1);
}

static gboolean is_latest(const char *folder, GBytes *const *parts, VdBackupReason reason)
{
  g_autoptr(GPtrArray) backups = list_folder(folder);
  const VdBackup *latest = backups->len > 0 ? backups->pdata[0] : NULL;
  return latest != NULL && latest->reason == reason && vd_disk_holds(latest->path, parts);
}

/* Two games may have been given the same seed by hand. */
static char *digest_game(const VdGame *game)
{
  if (game == NULL)
    return g_strdup("");
  g_autofree char *both = g_strjoin("\n", game->seed, game->options->title, NULL);
  return g_compute_checksum_for_string(G_CHECKSUM_SHA256, both, -1);
}

gboolean vd_backups_keep(const char *scenario, GBytes *const *parts, VdBackupReason reason,
                         const VdGame *game, GError **error)
{
  g_autofree char *folder = folder_of(scenario);
  if (is_latest(folder, parts, reason))
    return TRUE;
  if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
    make_room();
  g_autofree char *digest = digest_game(game);
  g_autofree char *name =
      g_strdup_printf(STAMP_FORMAT ".%s.%d.%.12s.vedette", next_stamp(folder), REASONS[reason].code,
                      game != NULL ? game->turn : 0, digest);
  g_autofree char *path = g_build_filename(folder, name, NULL);
  if (!vd_disk_make_folder_for(path, error) || !vd_spare_create(path, parts, error)) {
    g_autofree char *root = root_folder();
    g_autofree char *shown = g_filename_display_name(root);
    g_prefix_error(error, _("No backup could be kept in “%s”. "), shown);
    return FALSE;
  }
  prune(folder);
  return TRUE;
}

void vd_backups_move(const char *scenario, const char *heir)
{
  g_autofree char *from = folder_of(scenario);
  g_autofree char *to = heir != NULL ? folder_of(heir) : NULL;
  if (!g_file_test(from, G_FILE_TEST_IS_DIR))
    return;
  if (to != NULL)
    g_mkdir_with_parents(to, 0700);
  empty_folder(from, to);
  if (to != NULL)
    prune(to);
}

gboolean vd_backups_copy(const char *scenario, const char *heir, GError **error)
{
  g_autoptr(GPtrArray) backups = vd_backups_list(scenario);
  g_autofree char *folder = folder_of(heir);
  VD_EACH (const VdBackup, backup, backups) {
    g_autofree char *name = g_path_get_basename(backup->path);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
      continue;
    g_autoptr(GBytes) bytes = vd_disk_read(backup->path, error);
    if (bytes == NULL || !vd_disk_make_folder_for(path, error) ||
        !vd_spare_create(path, (GBytes *[]){bytes, NULL}, error)) {
      g_prefix_error(error, "%s ", _("The backups could not be copied."));
      return FALSE;
    }
  }
  prune(folder);
  return TRUE;
}
