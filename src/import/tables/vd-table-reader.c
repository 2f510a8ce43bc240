#include "import/tables/vd-table-reader.h"

#include "base/vd-each.h"
#include "base/vd-text.h"
#include "import/vd-cell.h"
#include "import/vd-words.h"

#include <glib/gi18n.h>

static char *fold(const char *name)
{
  char *folded = vd_text_fold(name);
  for (gsize end = strlen(folded); end > 1 && strchr(".,;:*! ", folded[end - 1]) != NULL;)
    folded[--end] = '\0';
  return folded;
}

VdTableReader *vd_table_reader_new(VdOob *oob, const VdHints *hints, VdProgress *progress)
{
  VdTableReader *reader = g_new(VdTableReader, 1);
  *reader =
      (VdTableReader){oob,
                      .hints = hints,
                      .progress = progress,
                      .commands = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                      .earlier = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                      .n_indexed = oob->all->len,
                      .hidden = g_hash_table_new(NULL, NULL)};
  return reader;
}

void vd_table_reader_free(VdTableReader *reader)
{
  g_hash_table_unref(reader->commands);
  g_hash_table_unref(reader->earlier);
  g_hash_table_unref(reader->hidden);
  g_free(reader);
}

static char *make_rank_key(VdRank rank, const char *name)
{
  g_autofree char *folded = fold(name);
  return g_strdup_printf("%d %s", rank, folded);
}

void vd_table_reader_index(VdTableReader *reader)
{
  for (; reader->n_indexed < reader->oob->all->len; reader->n_indexed++) {
    VdForce *force = reader->oob->all->pdata[reader->n_indexed];
    char *key = vd_rank_is_command(force->rank) && force->name != NULL
                    ? make_rank_key(force->rank, force->name)
                    : NULL;
    /* A name that two commands share finds neither. */
    if (key != NULL)
      g_hash_table_insert(reader->earlier, key,
                          g_hash_table_contains(reader->earlier, key) ? NULL : force);
  }
}

VdForce *vd_table_reader_recall(const VdTableReader *reader, VdForce *parent, VdRank rank,
                                const char *name)
{
  for (VdForce *above = parent; parent == reader->top && above->parent != NULL;
       above = above->parent)
    if (vd_text_same(above->name, name) && (above->rank == rank || rank <= VD_RANK_ARMY))
      return parent;
  g_autofree char *key = g_hash_table_size(reader->earlier) > 0 ? make_rank_key(rank, name) : NULL;
  VdForce *known = key != NULL ? g_hash_table_lookup(reader->earlier, key) : NULL;
  return known != NULL && vd_force_contains(parent, known) ? known : NULL;
}

VdForce *vd_table_reader_command(VdTableReader *reader, VdForce *parent, const char *name, int line)
{
  g_autofree char *folded = fold(name);
  g_autofree char *key = g_strdup_printf("%p %s", (void *)parent, folded);
  VdForce *command = g_hash_table_lookup(reader->commands, key);
  if (command == NULL) {
    g_auto(GStrv) words = vd_words_split(name);
    command = vd_oob_add(reader->oob, parent, name, line);
    command->arm = vd_words_arm(words);
    g_hash_table_insert(reader->commands, g_steal_pointer(&key), command);
  } else if (strlen(name) < strlen(command->name) && g_str_has_prefix(command->name, name)) {
    vd_text_set(&command->name, name);
  }
  return command;
}

void vd_table_reader_take_rank(const VdTableReader *reader, VdForce *force)
{
  const VdLineChoice *choice = vd_hints_find_line(reader->hints, force->line);
  force->rank_chosen = choice != NULL && choice->role == VD_LINE_FORMATION;
  if (force->rank_chosen)
    force->rank = choice->rank != VD_RANK_UNKNOWN ? choice->rank : VD_RANK_BRIGADE;
  else if (choice != NULL)
    force->rank = MAX(force->rank, VD_RANK_REGIMENT);
}

/* A spreadsheet makes 2.2 of "2.20". */
static gboolean is_decimal(const char *name)
{
  return name != NULL && strchr(name, '.') != NULL && name[strspn(name, "0123456789.")] == '\0' &&
         !g_str_has_suffix(name, ".");
}

/* Says whether it stays. `why` is that of a superior that is left out. */
static gboolean prune(const VdTableReader *reader, VdForce *force, const char *why, int depth)
{
  const gboolean chosen = vd_hints_find_line(reader->hints, force->line) != NULL;
  const char *fault = chosen ? NULL : vd_cell_find_fault(force->name);
  g_autofree char *own =
      fault != NULL ? g_strdup_printf(_("“%s” is no name. %s"), force->name, fault) : NULL;
  if (own == NULL && !chosen && vd_force_is_unit(force) && is_decimal(force->name))
    own = g_strdup_printf(_("“%s” is only a number."), force->name);
  why = why != NULL ? why : own;
  GPtrArray *children = force->children;
  if (children->len == 0) {

    if (why == NULL && !chosen &&
        g_hash_table_contains(reader->hidden, GINT_TO_POINTER(force->line)))
      why = _("The row is hidden.");
    if (why != NULL) {
      vd_oob_hold_back(reader->oob, force->line, "%s", why);
      vd_source_set_role(reader->oob->source, force->line, VD_LINE_UNIT);
    }
    return why == NULL;
  }
  guint kept = 0;
  VD_EACH (VdForce, child, children) {
    if (depth > VD_IMPORT_MAX_LEVELS || prune(reader, child, why, depth + 1))
      children->pdata[kept++] = child;
    else
      child->parent = NULL;
  }
  g_ptr_array_set_size(children, (int)kept);
  return kept > 0;
}

void vd_table_reader_prune(const VdTableReader *reader)
{
  prune(reader, reader->oob->root, NULL, 0);
}
