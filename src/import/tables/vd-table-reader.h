#pragma once

#include "import/tables/vd-column-map.h"
#include "import/vd-hints.h"
#include "import/vd-oob.h"

/* A roster as Vedette exports it has a column that says what each row is. */
gboolean vd_is_exported_roster(const VdGrid *sheet);
void vd_read_exported_roster(VdOob *oob, const VdGrid *sheet);

/* What the readers of the shapes of table share. */
typedef struct {
  VdOob *oob;
  const VdColumnMap *map;
  const VdHints *hints;
  VdProgress *progress;
  GPtrArray *rows;      /* const VdGridRow *: as vd-table-rows.h describes them */
  GHashTable *commands; /* By their parent and name. */
  VdForce *top;         /* What the table stands beneath, in a document; else the root. */
  GHashTable *earlier;  /* The commands of a document's earlier tables, by rank and name. */
  guint n_indexed;
  GHashTable *hidden; /* The numbers of the hidden rows. */
} VdTableReader;

VdTableReader *vd_table_reader_new(VdOob *oob, const VdHints *hints, VdProgress *progress);
void vd_table_reader_free(VdTableReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdTableReader, vd_table_reader_free)

/* Remembers the commands read so far, so that a later table can name them. */
void vd_table_reader_index(VdTableReader *reader);
/* The one of that rank and name that an earlier table has put beneath the parent, or that is around
 * it; or NULL. */
VdForce *vd_table_reader_recall(const VdTableReader *reader, VdForce *parent, VdRank rank,
                                const char *name);
/* Takes out the hidden rows, and the names that are errors or dates. It comes after the last table.
 */
void vd_table_reader_prune(const VdTableReader *reader);

gboolean vd_read_table(VdTableReader *reader, const VdGrid *sheet, const VdColumnMap *map,
                       VdForce *top, GError **error);

/* The parent's command of that name, in any letter case and with or without a full stop, which is
 * added if it is new. */
VdForce *vd_table_reader_command(VdTableReader *reader, VdForce *parent, const char *name,
                                 int line);

/* Gives it the level that the umpire has chosen for its line, if any. */
void vd_table_reader_take_rank(const VdTableReader *reader, VdForce *force);

/* Whether, in a list of names, commands have rows of their own above their units. */
gboolean vd_list_is_headed(const VdTableReader *reader);
/*
 * Whether a spreadsheet's groups of rows show who is under whom in such a list. If each command
 * stands beneath its group, it is moved above it.
 */
gboolean vd_list_settle_groups(const VdTableReader *reader);

/* Whether the level columns hold numbers, with 0 on the row that bears a command's name. */
gboolean vd_table_is_numbered(const VdTableReader *reader);
gboolean vd_read_numbered(VdTableReader *reader, GError **error);
gboolean vd_read_levels(VdTableReader *reader, GError **error);
gboolean vd_read_parents(VdTableReader *reader, GError **error);
