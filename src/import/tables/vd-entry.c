#include "import/tables/vd-entry.h"

#include "base/vd-limits.h"
#include "base/vd-text.h"
#include "import/outlines/vd-outline.h"
#include "import/vd-cell.h"
#include "import/vd-import-limits.h"
#include "import/vd-words.h"

#include <glib/gi18n.h>

/* Where the first word that begins with a digit ends; 0 if there is none. */
static int find_end_of_ordinal(const char *name)
{
  for (const char *p = name; *p != '\0'; p++)
    if (g_ascii_isdigit(*p) && (p == name || p[-1] == ' '))
      return (int)(p - name) + (int)strcspn(p, " ,");
  return 0;
}

char *vd_entry_name(const VdColumnMap *map, const VdGridRow *row, VdRole role)
{
  g_autofree char *name = vd_column_map_text(map, row, role);
  g_autofree char *state = vd_column_map_text(map, row, VD_ROLE_STATE);
  if (name == NULL || state == NULL || strstr(name, state) != NULL ||
      vd_cell_find_fault(name) != NULL)
    return g_steal_pointer(&name);
  /* 19th Indiana; 2nd US Sharpshooters; Battery A, 4th US; Purnell Legion (Maryland) */
  const int end = find_end_of_ordinal(name);
  return end > 0 ? g_strdup_printf("%.*s %s%s", end, name, state, name + end)
                 : g_strdup_printf("%s (%s)", name, state);
}

/* "84th New York, 14th Brooklyn" is one regiment. */
static gboolean lists_units(const char *cell)
{
  return vd_words_count_units(cell, ";") > 1 || vd_words_count_units(cell, ",;") > 2;
}

void vd_entry_doubt_name(VdOob *oob, const VdColumnMap *map, const VdGridRow *row, VdRole role)
{
  const char *cell = vd_grid_row_cell(row, map->columns[role]);
  if (cell == NULL || !lists_units(cell))
    return;
  g_autofree char *name = vd_entry_name(map, row, role);
  if (name != NULL)
    vd_oob_doubt(
        oob, row->line,
        _("“%s” is taken for one name. If these are several units, give each a row of its own."),
        name);
}

char *vd_entry_commander(const VdColumnMap *map, const VdGridRow *row, VdRole role)
{
  g_autofree char *text = vd_column_map_text(map, row, role);
  return text != NULL ? vd_cell_clean(vd_outline_skip_label(text)) : NULL;
}

gboolean vd_entry_is_dummy(const VdColumnMap *map, const VdGridRow *row, VdRole role)
{
  const VdRole roles[] = {role, VD_ROLE_ARM, VD_ROLE_KIND};
  for (gsize i = 0; i < G_N_ELEMENTS(roles); i++)
    if (vd_words_name_a_dummy(vd_grid_row_cell(row, map->columns[roles[i]])))
      return TRUE;
  return FALSE;
}

typedef struct {
  VdOob *oob;
  const VdColumnMap *map;
  const VdGridRow *row;
} Entry;

static void doubt(const Entry *entry, VdRole role, const char *text)
{
  vd_oob_doubt(entry->oob, entry->row->line, _("“%s” is not understood, and is left out (%s)."),
               text, vd_term_label(vd_roles, role));
}

static void take_text(const Entry *entry, VdRole role, char **slot)
{
  if (*slot == NULL)
    *slot = vd_column_map_text(entry->map, entry->row, role);
}

static void take_count(const Entry *entry, VdRole role, int max, int *slot)
{
  g_autofree char *text = vd_column_map_text(entry->map, entry->row, role);

  if (text != NULL && !vd_cell_count(text, max, slot))
    doubt(entry, role, text);
}

static void take_word(const Entry *entry, VdRole role, VdWordClass class, int *slot)
{
  g_autofree char *text = vd_column_map_text(entry->map, entry->row, role);
  if (text == NULL)
    return;
  g_auto(GStrv) words = vd_words_split(text);
  *slot = vd_words_find(words, class);
  if (*slot == VD_UNSTATED)
    doubt(entry, role, text);
}

static void take_switch(const Entry *entry, VdRole role, gboolean *slot)
{
  int answer = FALSE;
  take_word(entry, role, VD_WORD_YES, &answer);
  *slot = answer == TRUE;
}

static int read_initial(const char *text)
{
  static const char INITIALS[] = "icav";
  const char *found = text[1] == '\0' ? strchr(INITIALS, g_ascii_tolower(text[0])) : NULL;
  return found != NULL ? (int)(found - INITIALS) : VD_UNSTATED;
}

/* The marks above a map symbol. */
static VdRank read_echelon(const char *text)
{
  static const char *const MARKS[] = {"XXXX", "XXX", "XX", "X", "III", "II", "I"};
  for (gsize i = 0; text != NULL && i < G_N_ELEMENTS(MARKS); i++)
    if (g_ascii_strcasecmp(text, MARKS[i]) == 0)
      return (VdRank)(VD_RANK_ARMY + i);
  return VD_RANK_UNKNOWN;
}

/* A column of types may hold arms, levels, qualities or kinds of piece: "Militia brigade". */
static void take_type(const Entry *entry, VdRole role, VdForce *unit)
{
  g_autofree char *text = vd_column_map_text(entry->map, entry->row, role);
  if (text == NULL)
    return;
  g_auto(GStrv) words = vd_words_split(text);
  const int arm = role == VD_ROLE_ARM && text[1] == '\0' ? read_initial(text) : vd_words_arm(words);
  VdRank rank = vd_term_find(vd_ranks, text) == VD_RANK_SIDE ? VD_RANK_SIDE : vd_words_rank(words);
  if (rank == VD_RANK_UNKNOWN && (role == VD_ROLE_RANK || role == VD_ROLE_MEN))
    rank = read_echelon(text);
  const int kind = vd_term_find(vd_kinds, text);
  const int quality = vd_words_find(words, VD_WORD_QUALITY);
  if (quality != VD_UNSTATED)
    unit->quality = quality;
  if (arm != VD_UNSTATED)
    unit->arm = arm;
  if (rank != VD_RANK_UNKNOWN && unit->rank == VD_RANK_UNKNOWN)
    unit->rank = rank;
  if (kind != VD_UNSTATED)
    unit->kind = kind;
  /* Levels may be numbered, which the caller reads. */
  if (arm == VD_UNSTATED && rank == VD_RANK_UNKNOWN && kind == VD_UNSTATED &&
      quality == VD_UNSTATED && !(role == VD_ROLE_RANK && g_ascii_isdigit(text[0])))
    doubt(entry, role, text);
}

/* A column headed Size or Strength may say "4 bases", "6 guns" or "Brigade". */
static void take_strength(const Entry *entry, VdForce *unit)
{
  g_auto(GStrv) words =
      vd_words_split(vd_grid_row_cell(entry->row, entry->map->columns[VD_ROLE_MEN]));
  const int counted = vd_words_find(words, VD_WORD_COUNT);
  if (counted == VD_COUNTED_STANDS)
    take_count(entry, VD_ROLE_MEN, VD_MAX_COUNT, &unit->stands);
  else if (words[0] != NULL && words[1] == NULL &&
           (vd_words_rank(words) != VD_RANK_UNKNOWN || read_echelon(words[0]) != VD_RANK_UNKNOWN))
    take_type(entry, VD_ROLE_MEN, unit);
  else if (counted != VD_COUNTED_GUNS)
    take_count(entry, VD_ROLE_MEN, VD_IMPORT_MAX_MEN, &unit->men);
}

/* Guns beside men are attached, so they make artillery only of a row that has no other arm. */
static void take_arms(const Entry *entry, VdForce *unit)
{
  int foot = 0;
  int horse = 0;
  int guns = 0;
  take_count(entry, VD_ROLE_INFANTRY, VD_IMPORT_MAX_MEN, &foot);
  take_count(entry, VD_ROLE_CAVALRY, VD_IMPORT_MAX_MEN, &horse);
  take_count(entry, VD_ROLE_GUNS, VD_IMPORT_MAX_MEN, &guns);
  const gboolean by_arm = entry->map->columns[VD_ROLE_INFANTRY] != VD_NO_COLUMN;
  if (unit->arm == VD_UNSTATED && foot + horse > 0)
    unit->arm = horse > foot ? VD_ARM_CAVALRY : VD_ARM_INFANTRY;
  else if (unit->arm == VD_UNSTATED && guns > 0 && by_arm)
    unit->arm = VD_ARM_ARTILLERY;
  if (unit->men == 0)
    unit->men = MIN(foot + horse, VD_IMPORT_MAX_MEN);
}

void vd_entry_describe(VdOob *oob, VdForce *unit, const VdColumnMap *map, const VdGridRow *row)
{
  const Entry entry = {oob, map, row};
  take_type(&entry, VD_ROLE_RANK, unit);
  take_type(&entry, VD_ROLE_KIND, unit);
  take_type(&entry, VD_ROLE_ARM, unit);
  if (unit->commander == NULL)
    unit->commander = vd_entry_commander(map, row, VD_ROLE_COMMANDER);
  take_text(&entry, VD_ROLE_NATIONALITY, &unit->nationality);
  take_text(&entry, VD_ROLE_AREA, &unit->area);
  take_text(&entry, VD_ROLE_NOTES, &unit->notes);
  take_text(&entry, VD_ROLE_PLAYER, &unit->player);
  take_switch(&entry, VD_ROLE_DUG_IN, &unit->dug_in);
  take_switch(&entry, VD_ROLE_CAMOUFLAGED, &unit->camouflaged);
  take_strength(&entry, unit);
  take_count(&entry, VD_ROLE_STANDS, VD_MAX_COUNT, &unit->stands);
  take_arms(&entry, unit);
  take_count(&entry, VD_ROLE_WAVE, VD_MAX_WAVES, &unit->wave);
  take_count(&entry, VD_ROLE_ARRIVES, VD_MAX_TURN, &unit->arrives);
  take_word(&entry, VD_ROLE_QUALITY, VD_WORD_QUALITY, &unit->quality);
  take_word(&entry, VD_ROLE_MOBILITY, VD_WORD_MOBILITY, &unit->mobility);

  if (unit->arm != VD_UNSTATED && unit->rank != VD_RANK_UNKNOWN)
    return;
  g_auto(GStrv) words = vd_words_split(unit->name);
  if (unit->arm == VD_UNSTATED)
    unit->arm = vd_words_arm(words);
  if (unit->rank == VD_RANK_UNKNOWN)
    unit->rank = vd_words_rank(words);
}
