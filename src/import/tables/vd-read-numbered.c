#include "import/tables/vd-table-reader.h"

#include "base/vd-each.h"
#include "base/vd-text.h"
#include "import/tables/vd-entry.h"
#include "import/vd-words.h"

#include <glib/gi18n.h>

/*
 * A table whose level columns hold numbers, as computer games have them. The numbers are a row's
 * place in the tree: 1, 2, 0 is the headquarters of the second division of the first corps, and
 * bears its name. The rows may come in any order.
 */

static gboolean is_zero(const char *cell)
{
  return cell == NULL || cell[strspn(cell, " 0")] == '\0';
}

static VdRole find_level(const VdGridRow *row)
{
  VdRole level = VD_ROLE_PLATOON;
  while (level > VD_ROLE_IGNORED && is_zero(row->cells[level]))
    level--;
  return level;
}

/* With no column of names, a command goes by its commander's. */
static VdRole find_name_role(const VdTableReader *reader)
{
  return reader->map->columns[VD_ROLE_NAME] != VD_NO_COLUMN ? VD_ROLE_NAME : VD_ROLE_COMMANDER;
}

/* Empty cells stand for zeros if a row such as "1, , I Corps" shows it, and none means "as above".
 */
static gboolean has_blanks_for_zeros(const VdTableReader *reader)
{
  VdRole highest = VD_ROLE_CORPS;
  while (highest < VD_ROLE_PLATOON && reader->map->columns[highest] == VD_NO_COLUMN)
    highest++;
  gboolean shown = FALSE;
  VD_EACH (const VdGridRow, row, reader->rows) {
    const VdRole level = find_level(row);
    if (level > highest && row->cells[highest] == NULL)
      return FALSE;
    g_auto(GStrv) words = vd_words_split(row->cells[VD_ROLE_NAME]);
    shown |= level >= highest && vd_words_rank(words) == (VdRank)level &&
             vd_rank_is_command((VdRank)level);
  }
  return shown;
}

gboolean vd_table_is_numbered(const VdTableReader *reader)
{
  gboolean has_zero = FALSE;
  gboolean has_name = FALSE;
  VD_EACH (const VdGridRow, row, reader->rows) {
    has_name |= row->cells[find_name_role(reader)] != NULL;
    for (VdRole role = VD_ROLE_CORPS; role < VD_ROLE_NAME; role++) {
      const char *cell = row->cells[role];
      if (cell != NULL && cell[strspn(cell, " 0123456789")] != '\0')
        return FALSE;
      has_zero |= cell != NULL && is_zero(cell);
    }
  }
  return has_name && (has_zero || has_blanks_for_zeros(reader));
}

/* The command at the row's place. Until its own row is read, it is called after its number. */
static VdForce *descend(VdTableReader *reader, const VdGridRow *row, GHashTable *unnamed)
{
  const gboolean has_sides = reader->map->columns[VD_ROLE_SIDE] != VD_NO_COLUMN;
  VdForce *parent = reader->top;
  for (VdRole role = VD_ROLE_SIDE; role < VD_ROLE_NAME; role++) {
    g_autofree char *cell = vd_column_map_text(reader->map, row, role);
    if (cell == NULL || (is_zero(cell) && role != VD_ROLE_SIDE))
      continue;
    const gboolean is_number = g_ascii_isdigit(cell[0]);
    /* Translators: a numeral and a level of command, as in "IV Corps" or "2nd Division". */
    g_autofree char *name =
        is_number ? g_strdup_printf(C_("formation", "%s %s"), cell, vd_term_label(vd_ranks, role))
                  : g_strdup(cell);
    parent = vd_table_reader_command(reader, parent, name, row->line);
    if (parent->rank == VD_RANK_UNKNOWN && is_number)
      g_hash_table_add(unnamed, parent);
    parent->rank = role == VD_ROLE_ARMY && !has_sides && parent->parent == reader->oob->root
                       ? VD_RANK_SIDE
                       : (VdRank)role;
  }
  return parent;
}

/* At the lowest level, several rows with one place are its units, unless one is called for it. */
static gboolean is_headquarters(const VdTableReader *reader, const VdGridRow *row,
                                const VdForce *command, int n_rows)
{
  g_auto(GStrv) words = vd_words_split(row->cells[VD_ROLE_NAME]);
  gboolean has_lower = FALSE;
  for (VdRole role = find_level(row) + 1; role < VD_ROLE_NAME; role++)
    has_lower |= reader->map->columns[role] != VD_NO_COLUMN;
  return n_rows == 1 || vd_words_rank(words) == command->rank ||
         (has_lower && vd_words_rank(words) <= command->rank);
}

static gboolean names_army(const char *name, const VdForce *side)
{
  g_auto(GStrv) words = vd_words_split(name);
  return vd_text_same(side->name, name) || vd_words_rank(words) == VD_RANK_ARMY ||
         vd_words_name_a_side(name);
}

static void drop_staff(VdForce *force)
{
  for (guint i = 0; i < force->children->len; i++)
    drop_staff(force->children->pdata[i]);
  /* A headquarters counts only its own few men. */
  if (force->men * 2 < vd_force_count_men(force))
    force->men = force->stands = 0;
}

gboolean vd_read_numbered(VdTableReader *reader, GError **error)
{
  g_autoptr(GHashTable) unnamed = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) places = g_ptr_array_new();
  for (guint i = 0; i < reader->rows->len; i++) {
    VdForce *command = descend(reader, reader->rows->pdata[i], unnamed);
    g_ptr_array_add(places, command);
    g_hash_table_insert(counts, command,
                        GINT_TO_POINTER(GPOINTER_TO_INT(g_hash_table_lookup(counts, command)) + 1));
  }
  for (guint i = 0; i < reader->rows->len; i++) {
    const VdGridRow *row = reader->rows->pdata[i];
    VdForce *command = places->pdata[i];
    g_autofree char *name = vd_entry_name(reader->map, row, find_name_role(reader));
    if (name == NULL) {
      vd_oob_skip(reader->oob, row->line, _("It names no unit."));
    } else if (g_hash_table_contains(unnamed, command) &&
               is_headquarters(reader, row, command,
                               GPOINTER_TO_INT(g_hash_table_lookup(counts, command)))) {
      g_hash_table_remove(unnamed, command);
      vd_text_set(&command->name, name);
      command->line = row->line;
      vd_entry_describe(reader->oob, command, reader->map, row);
    } else if (vd_entry_is_dummy(reader->map, row, VD_ROLE_NAME)) {
      vd_oob_skip_dummy(reader->oob, row->line);
    } else if (command->rank == VD_RANK_SIDE && find_level(row) <= VD_ROLE_ARMY &&
               names_army(name, command)) {
      command->line = row->line;
    } else {
      vd_entry_describe(reader->oob, vd_oob_add(reader->oob, command, name, row->line), reader->map,
                        row);
    }
    if (!vd_progress_step(reader->progress, i, reader->rows->len, error))
      return FALSE;
  }
  drop_staff(reader->top);
  return TRUE;
}
