#include "import/tables/vd-cell-lines.h"

#include "base/vd-each.h"
#include "base/vd-text.h"
#include "import/outlines/vd-outline.h"
#include "import/vd-cell.h"
#include "import/vd-words.h"

#include <glib/gi18n.h>

enum { MAX_LINES = 500 };

/* A new array of clean lines. "General" on a line of its own goes with the name beneath it. */
static GPtrArray *split(const char *cell)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
  g_auto(GStrv) parts = g_strsplit(vd_text_or_empty(cell), "\n", MAX_LINES);
  for (GStrv part = parts; *part != NULL; part++) {
    int indent = 0;
    g_autofree char *line = vd_outline_clean(*part, &indent);
    const char *last = lines->len > 0 ? lines->pdata[lines->len - 1] : NULL;
    if (line != NULL && last != NULL &&
        (vd_outline_is_only_title(last) || line[0] == '(' || g_str_has_prefix(line, "of ") ||
         g_str_has_suffix(last, " of") || g_str_has_suffix(last, ","))) {
      g_autofree char *start = g_ptr_array_steal_index(lines, lines->len - 1);
      g_ptr_array_add(lines, g_strconcat(start, " ", line, NULL));
    } else if (line != NULL) {
      g_ptr_array_add(lines, g_steal_pointer(&line));
    }
  }
  return lines;
}

static const VdForce *describe(const VdCellLines *self, const char *line)
{
  VdForce *force = vd_oob_add(self->scratch, NULL, NULL, 0);
  vd_outline_describe(force, line);
  return force;
}

static void fill(const VdCellLines *self, VdGridRow *row, VdRole role, const char *text)
{
  if (role != VD_ROLE_IGNORED && row->cells[role] == NULL && text != NULL)
    row->cells[role] = g_string_chunk_insert_const(self->texts, text);
}

static void fill_count(const VdCellLines *self, VdGridRow *row, VdRole role, int count)
{
  g_autofree char *text = count > 0 ? g_strdup_printf("%d", count) : NULL;
  fill(self, row, role, text);
}

/* The role of that level's commander or men. */
static VdRole find_own(const VdCellLines *self, VdRole level, VdRole of_unit, VdRole of_corps)
{
  if (level == self->lowest)
    return of_unit;
  return level >= VD_ROLE_CORPS && level <= VD_ROLE_BRIGADE ? of_corps + (level - VD_ROLE_CORPS)
                                                            : VD_ROLE_IGNORED;
}

static void take_line(const VdCellLines *self, VdGridRow *row, VdRole level, const char *line,
                      int indent)
{
  const VdForce *force = describe(self, line);
  g_autofree char *name = g_strdup_printf("%*s%s", indent, "", force->name);
  row->cells[level] = g_string_chunk_insert_const(self->texts, name);
  fill(self, row, find_own(self, level, VD_ROLE_COMMANDER, VD_ROLE_CORPS_COMMANDER),
       force->commander);
  fill_count(self, row, find_own(self, level, VD_ROLE_MEN, VD_ROLE_CORPS_MEN), force->men);
  if (level != self->lowest)
    return;
  fill_count(self, row, VD_ROLE_STANDS, force->stands);
  fill(self, row, VD_ROLE_NOTES, force->notes);
  fill(self, row, VD_ROLE_ARM, force->arm != VD_UNSTATED ? vd_arms[force->arm].code : NULL);
  fill(self, row, VD_ROLE_QUALITY,
       force->quality != VD_UNSTATED ? vd_qualities[force->quality].code : NULL);
}

static gboolean is_officer(const VdCellLines *self, const char *line)
{
  const VdForce *force = describe(self, line);
  return vd_outline_find_officer(force) != NULL || vd_outline_is_staff(force);
}

/* The first line is the name. Of the rest, the first officer is the commander. */
static void read_one_name(const VdCellLines *self, VdGridRow *row, VdRole level)
{
  const char *cell = row->cells[level];
  if (cell == NULL || (!self->is_document && strchr(cell, '\n') == NULL) ||
      vd_cell_is_nothing(cell))
    return;
  g_autoptr(GPtrArray) lines = split(cell);
  if (lines->len == 0)
    return;
  g_autoptr(GString) name = g_string_new(lines->pdata[0]);
  const char *commander = NULL;
  for (guint i = 1; i < lines->len; i++) {
    const char *line = lines->pdata[i];
    if (vd_outline_is_detail(line))
      vd_text_append(name, " - ", line);
    else if (commander == NULL && (is_officer(self, line) ||
                                   (vd_words_mention_troops(name->str) &&
                                    level <= VD_ROLE_BRIGADE && !vd_words_mention_troops(line))))
      commander = line;
    else if (commander == NULL)
      vd_text_append(name, " ", line);
  }
  if (commander == NULL && is_officer(self, name->str))
    commander = name->str;
  fill(self, row, find_own(self, level, VD_ROLE_COMMANDER, VD_ROLE_CORPS_COMMANDER), commander);
  take_line(self, row, level, name->str, vd_cell_measure_indent(cell));
}

/* A new array of the units that the lowest cell lists; NULL if it has one, which may be wrapped. */
static GPtrArray *list_units(const VdCellLines *self, const VdGridRow *row)
{
  const char *cell = row->cells[self->lowest];
  if (cell == NULL || strpbrk(cell, "\n,;") == NULL)
    return NULL;
  g_autoptr(GPtrArray) lines = split(cell);
  g_autoptr(GPtrArray) units = g_ptr_array_new_with_free_func(g_free);
  g_auto(GStrv) listed = lines->len == 1 && self->lowest > VD_ROLE_BRIGADE
                             ? vd_outline_split_list(lines->pdata[0])
                             : NULL;
  for (GStrv unit = listed; listed != NULL && *unit != NULL; unit++)
    g_ptr_array_add(units, g_strdup(*unit));
  if (listed != NULL)
    return g_steal_pointer(&units);
  VD_EACH (const char, line, lines) {
    g_autofree char *last = units->len > 0 && (is_officer(self, line) || vd_outline_is_detail(line))
                                ? g_ptr_array_steal_index(units, units->len - 1)
                                : NULL;
    g_ptr_array_add(units, last != NULL ? g_strconcat(last, " - ", line, NULL) : g_strdup(line));
  }
  g_autoptr(GPtrArray) strengths = split(row->cells[VD_ROLE_MEN]);
  const gboolean is_list =
      units->len > 2 || strengths->len == 2 || vd_words_count_units(cell, "\n") > 1 ||
      (units->len == 2 && self->is_document && self->lowest > VD_ROLE_BRIGADE &&
       vd_words_mention_troops(units->pdata[1]));
  return units->len > 1 && is_list ? g_steal_pointer(&units) : NULL;
}

static VdRole find_command(const VdCellLines *self, const VdGridRow *row)
{
  VdRole level = MIN(self->lowest - 1, VD_ROLE_BRIGADE);
  while (level >= VD_ROLE_CORPS && vd_cell_is_nothing(row->cells[level]))
    level--;
  return level >= VD_ROLE_CORPS ? level : VD_ROLE_IGNORED;
}

static gboolean goes_on(const VdCellLines *self, const VdGridRow *row)
{
  const VdGridRow *above = self->rows->len > 0 ? self->rows->pdata[self->rows->len - 1] : NULL;
  const VdRole level = find_command(self, row);
  return level == VD_ROLE_IGNORED ||
         (above != NULL && g_strcmp0(above->cells[level], row->cells[level]) == 0);
}

/* One strength beside several units is their command's, if it has no other rows. */
static gboolean share_strength(const VdCellLines *self, VdGridRow *row, guint n_units)
{
  g_autoptr(GPtrArray) strengths = split(row->cells[VD_ROLE_MEN]);
  if (strengths->len == 0 || strengths->len == n_units)
    return FALSE;
  const VdRole role = find_own(self, find_command(self, row), VD_ROLE_MEN, VD_ROLE_CORPS_MEN);
  const gboolean shared = strengths->len == 1 && !goes_on(self, row) && row->cells[role] == NULL;
  if (shared)
    fill(self, row, role, strengths->pdata[0]);
  else
    vd_oob_doubt(self->oob, row->line,
                 _("It has more or fewer strengths than units, so they are left out."));
  row->cells[VD_ROLE_MEN] = NULL;
  return shared;
}

static void add_units(VdCellLines *self, VdGridRow *row, const GPtrArray *units)
{
  const gboolean shared = share_strength(self, row, units->len);
  const guint first = self->rows->len;
  for (guint i = 0; i < units->len; i++) {
    VdGridRow *copy = g_memdup2(row, sizeof *row);
    copy->cells = g_memdup2(row->cells, VD_N_ROLES * sizeof *row->cells);
    g_ptr_array_add(self->rows, copy);
    for (VdRole role = VD_ROLE_CORPS_MEN; i > 0 && role <= VD_ROLE_BRIGADE_MEN; role++)
      copy->cells[role] = NULL;
  }
  for (VdRole role = VD_ROLE_STATE; role <= VD_ROLE_NOTES; role++) {
    g_autoptr(GPtrArray) values = split(row->cells[role]);
    for (guint i = 0; values->len == units->len && i < units->len; i++)
      ((VdGridRow *)self->rows->pdata[first + i])->cells[role] =
          g_string_chunk_insert_const(self->texts, values->pdata[i]);
  }
  for (guint i = 0; i < units->len; i++)
    take_line(self, self->rows->pdata[first + i], self->lowest, units->pdata[i], 0);
  self->sharer = shared ? self->rows->pdata[first] : NULL;
}

void vd_cell_lines_add(VdCellLines *self, VdGridRow *row)
{
  g_autoptr(GPtrArray) units = list_units(self, row);
  for (VdRole role = VD_ROLE_COMMANDER + (units != NULL); role <= VD_ROLE_BRIGADE_COMMANDER;
       role++) {
    g_autoptr(GPtrArray) officers =
        row->cells[role] != NULL && strchr(row->cells[role], '\n') != NULL ? split(row->cells[role])
                                                                           : NULL;
    if (officers != NULL && officers->len > 0)
      row->cells[role] = g_string_chunk_insert_const(self->texts, officers->pdata[0]);
  }
  for (VdRole level = VD_ROLE_SIDE; level < self->lowest + (units == NULL); level++)
    read_one_name(self, row, level);
  if (self->sharer != NULL && goes_on(self, row)) {
    self->sharer
        ->cells[find_own(self, find_command(self, self->sharer), VD_ROLE_MEN, VD_ROLE_CORPS_MEN)] =
        NULL;
    vd_oob_doubt(self->oob, self->sharer->line,
                 _("It has more or fewer strengths than units, so they are left out."));
  }
  self->sharer = NULL;
  if (units == NULL) {
    g_ptr_array_add(self->rows, row);
    return;
  }
  add_units(self, row, units);
  g_free(row->cells);
  g_free(row);
}
