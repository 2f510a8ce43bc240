#include "import/tables/vd-table-reader.h"

#include "base/vd-each.h"
#include "base/vd-text.h"
#include "import/tables/vd-entry.h"
#include "import/vd-import-limits.h"
#include "import/vd-words.h"

#include <glib/gi18n.h>

/* A table whose rows name their superiors, by name or by reference, in any order. */

typedef struct {
  VdForce *unit;
  VdForce *top; /* Its side, or else the root. */
  char *superior;
  gboolean has_children;
  gboolean lacks_superior; /* Its superior has no row. */
} Member;

typedef struct {
  VdTableReader *reader;
  GArray *members;
  GHashTable *known; /* For each key, an array of the members that have it, in their order. */
  int answer;
} Parents;

static void clear_member(gpointer data)
{
  g_free(((Member *)data)->superior);
}

/* A name counts within its side; a reference, with no top, in the whole table. */
static char *make_key(const VdForce *top, const char *text)
{
  g_autofree char *folded = vd_text_fold(text);
  return g_strdup_printf("%p %s", (const void *)top, folded);
}

static void remember(Parents *parents, const VdForce *top, const char *text, Member *member)
{
  g_autofree char *key = make_key(top, text);
  GPtrArray *namesakes = g_hash_table_lookup(parents->known, key);
  if (namesakes == NULL) {
    namesakes = g_ptr_array_new();
    g_hash_table_insert(parents->known, g_steal_pointer(&key), namesakes);
  }
  g_ptr_array_add(namesakes, member);
}

static const GPtrArray *recall(const Parents *parents, const VdForce *top, const char *text)
{
  g_autofree char *key = make_key(top, text);
  return g_hash_table_lookup(parents->known, key);
}

static VdForce *find_top(VdTableReader *reader, const VdGridRow *row)
{
  const VdColumnMap *map = reader->map;
  g_autofree char *name = vd_column_map_text(
      map, row, map->columns[VD_ROLE_SIDE] != VD_NO_COLUMN ? VD_ROLE_SIDE : VD_ROLE_ARMY);
  if (name == NULL)
    return reader->top;
  VdForce *side = vd_table_reader_command(reader, reader->oob->root, name, row->line);
  side->rank = VD_RANK_SIDE;
  return side;
}

static void enrol(Parents *parents, const VdGridRow *row)
{
  VdTableReader *reader = parents->reader;
  g_autofree char *name = NULL;
  for (VdRole role = VD_ROLE_NAME; name == NULL && role >= VD_ROLE_CORPS; role--)
    name = vd_entry_name(reader->map, row, role);
  if (name == NULL) {
    vd_oob_skip(reader->oob, row->line, _("It names no unit."));
    return;
  }

  if (vd_entry_is_dummy(reader->map, row, VD_ROLE_NAME)) {
    vd_oob_skip_dummy(reader->oob, row->line);
    return;
  }

  const Member added = {vd_oob_add(reader->oob, NULL, name, row->line), find_top(reader, row),
                        vd_column_map_text(reader->map, row, VD_ROLE_PARENT)};
  g_array_append_val(parents->members, added);
  Member *member = &g_array_index(parents->members, Member, parents->members->len - 1);
  vd_table_reader_take_rank(reader, member->unit);
  vd_entry_describe(reader->oob, member->unit, reader->map, row);

  vd_entry_doubt_name(reader->oob, reader->map, row, VD_ROLE_NAME);

  g_autofree char *id = vd_column_map_text(reader->map, row, VD_ROLE_ID);
  if (id != NULL)
    remember(parents, NULL, id, member);
  remember(parents, member->top, name, member);
  if (member->top != reader->top)
    remember(parents, reader->top, name, member);
}

/* How many of the namesakes stand above the member. */
static guint count_above(const GPtrArray *namesakes, const Member *member)
{
  guint low = 0;
  for (guint high = namesakes->len; low < high;) {
    const guint middle = (low + high) / 2;
    if ((const Member *)namesakes->pdata[middle] < member)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

/*
 * Many divisions have a 1st Brigade. Where each is followed by its own units, the nearest above is
 * meant; where the one before that is still empty, the table is in some other order.
 */
static gboolean choose(const Parents *parents, const GPtrArray *namesakes, const Member *member,
                       Member **chosen, GError **error)
{
  const guint above = count_above(namesakes, member);
  const guint others =
      namesakes->len - (above < namesakes->len && namesakes->pdata[above] == member);
  *chosen = namesakes->pdata[above > 0 ? above - 1 : namesakes->pdata[0] == member && others > 0];
  const gboolean in_order =
      above == 1 || (above > 1 && ((const Member *)namesakes->pdata[above - 2])->has_children);
  if (others <= 1 || in_order || parents->answer == VD_NAMESAKES_NEAREST)
    return TRUE;
  *chosen = NULL;
  return parents->answer == VD_NAMESAKES_SKIP ||
         vd_ask(error, VD_HINT_NAMESAKES,
                _("Line %d names “%s” as its superior, and so are called the units on lines %d and "
                  "%d. Which is meant?"),
                member->unit->line, member->superior,
                ((const Member *)namesakes->pdata[0])->unit->line,
                ((const Member *)namesakes->pdata[1])->unit->line);
}

/* A superior that has no row of its own is a command all the same, unless it is a reference. */
static void link_to_unlisted(Parents *parents, Member *member)
{
  VdTableReader *reader = parents->reader;
  const char *name = member->superior;
  VdForce *parent = member->top;
  if (name != NULL && name[strspn(name, "0123456789")] == '\0') {
    if (!g_str_equal(name, "0"))
      vd_oob_doubt(reader->oob, member->unit->line, _("Its superior, “%s”, is not in the table."),
                   name);
  } else if (name != NULL && !vd_text_same(name, parent->name)) {
    g_auto(GStrv) words = vd_words_split(name);
    parent = vd_table_reader_command(reader, parent, name, member->unit->line);
    member->lacks_superior = !vd_text_same(name, member->unit->name);
    if (parent->rank == VD_RANK_UNKNOWN)
      parent->rank = vd_words_rank(words);
  }
  vd_force_attach(member->unit, parent);
}

static gboolean link_member(Parents *parents, Member *member, GError **error)
{
  const VdForce *scopes[] = {NULL, member->top};
  const GPtrArray *namesakes = NULL;
  for (gsize i = 0; member->superior != NULL && namesakes == NULL && i < G_N_ELEMENTS(scopes); i++)
    namesakes = recall(parents, scopes[i], member->superior);
  Member *chosen = NULL;
  if (namesakes != NULL && !choose(parents, namesakes, member, &chosen, error))
    return FALSE;
  /* Stuart's division may be all that there is of Stuart's corps. */
  if (namesakes == NULL || chosen == member) {
    link_to_unlisted(parents, member);
    return TRUE;
  }
  if (chosen == NULL)
    return TRUE;

  int depth = 0;
  for (const VdForce *above = chosen->unit; above != NULL; above = above->parent) {
    if (above == member->unit)
      return TRUE;
    if (++depth > VD_IMPORT_MAX_LEVELS)
      return vd_oob_too_deep(member->unit->line, error);
  }
  chosen->has_children = TRUE;
  vd_force_attach(member->unit, chosen->unit);
  return TRUE;
}

/* Where most superiors have rows, one that has none and a single unit is likely misspelled. */
static void doubt_unlisted(const Parents *parents)
{
  const GArray *members = parents->members;
  int lead = 0;
  VD_EACH_IN (const Member, member, members)
    lead += member->lacks_superior ? -1 : member->superior != NULL;
  for (guint i = 0; lead > 0 && i < members->len; i++) {
    const Member *member = &g_array_index(members, Member, i);
    if (member->lacks_superior && !member->has_children && member->unit->parent->children->len == 1)
      vd_oob_doubt(parents->reader->oob, member->unit->line,
                   _("Its superior, “%s”, is not in the table."), member->superior);
  }
}

static gboolean skip_if_unattached(VdOob *oob, const VdForce *unit, GError **error)
{
  const VdForce *top = unit;
  for (int depth = 0; top->parent != NULL; top = top->parent)
    if (++depth > VD_IMPORT_MAX_LEVELS)
      return vd_oob_too_deep(unit->line, error);
  if (top != oob->root)
    vd_oob_skip(oob, unit->line,
                _("The superior of “%s” is in doubt, or is one of its own subordinates."),
                top->name);
  return TRUE;
}

gboolean vd_read_parents(VdTableReader *reader, GError **error)
{
  /* Sized at once, so that the members never move. */
  g_autoptr(GArray) members = g_array_sized_new(FALSE, FALSE, sizeof(Member), reader->rows->len);
  g_autoptr(GHashTable) known =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
  g_array_set_clear_func(members, clear_member);
  Parents parents = {reader, members, known};
  if (!vd_hints_get_choice(reader->hints, VD_HINT_NAMESAKES, &parents.answer, error))
    return FALSE;

  for (guint i = 0; i < reader->rows->len; i++) {
    enrol(&parents, reader->rows->pdata[i]);
    if (!vd_progress_step(reader->progress, i, reader->rows->len, error))
      return FALSE;
  }
  for (guint i = 0; i < members->len; i++)
    if (!link_member(&parents, &g_array_index(members, Member, i), error))
      return FALSE;
  VD_EACH_IN (const Member, member, members)
    if (!skip_if_unattached(reader->oob, member->unit, error))
      return FALSE;
  doubt_unlisted(&parents);
  return TRUE;
}
