#include "import/outlines/vd-lines.h"

#include "base/vd-each.h"
#include "base/vd-text.h"
#include "import/outlines/vd-outline.h"
#include "import/vd-words.h"

#include <glib/gi18n.h>

/*
 * Indentation shows who is under whom. Where it does not, the levels do: those of the rank words,
 * and those that headings with no rank have by their place.
 */

static gboolean is_bare(const VdLine *line)
{
  return !vd_line_shows_troops(line) && !vd_line_names_side(line);
}

static gboolean has_body_word(const VdLine *line)
{
  g_auto(GStrv) words = vd_words_split(line->force->name);
  return vd_words_find(words, VD_WORD_BODY) != VD_UNSTATED ||
         (g_strv_length(words) == 2 && g_str_equal(words[1], "guard") &&
          (g_str_equal(words[0], "rear") || g_str_equal(words[0], "advanced")));
}

static gboolean heads_next(const VdLine *line, const VdLine *next)
{
  return next != NULL && next->indent > line->indent;
}

/* "The Fight at the Mill, 1809" has no strength. */
static gboolean has_only_a_year(const VdLine *line)
{
  g_autofree char *year = g_strdup_printf("%d", line->force->men);
  return line->text != NULL && line->force->men > 1000 && line->force->men < 2100 &&
         strstr(line->text, year) != NULL && !vd_words_mention_troops(line->text);
}

/* The bare lines before the first command. */
static void drop_titles(const GPtrArray *lines)
{
  guint count = 0;
  for (; count + 1 < lines->len; count++) {
    const VdLine *line = lines->pdata[count];
    if (line->role == VD_LINE_FORMATION || heads_next(line, vd_line_at(lines, count + 1)) ||
        (has_body_word(line) && count + 2 < lines->len))
      break;
    if (!(is_bare(line) || has_only_a_year(line)) || line->chosen)
      return;
  }
  const VdLine *first = vd_line_at(lines, count);
  for (guint i = 0;
       first != NULL && (count + 1 < lines->len || first->role == VD_LINE_FORMATION) && i < count;
       i++)
    vd_line_doubt(lines->pdata[i], VD_LINE_HEADING, _("“%s” is taken for a title."));
}

/* An army's name may also be the page's title, with no troops before it comes again. */
static void drop_army_titles(const GPtrArray *lines)
{
  for (guint i = 0; i < lines->len; i++) {
    VdLine *line = lines->pdata[i];
    if (!vd_line_names_side(line))
      continue;
    guint end = i + 1;
    while (end < lines->len && is_bare(lines->pdata[end]))
      end++;
    const VdLine *again = vd_line_at(lines, end);
    if (again == NULL || !vd_line_names_side(again))
      continue;
    const gboolean same = vd_text_same(line->force->name, again->force->name);
    const gboolean is_empty_army = end == i + 1 && again->force->rank == line->force->rank &&
                                   !heads_next(line, again) && !vd_force_has_strength(line->force);
    if (!same && !is_empty_army)
      continue;
    vd_line_leave_out(line, VD_LINE_HEADING, _("“%s” is taken for a title."));
    for (guint between = i + 1; between < end; between++)
      vd_line_doubt(lines->pdata[between], VD_LINE_PROSE, _("“%s” does not look like troops."));
  }
}

static int find_margin(const GPtrArray *lines)
{
  int margin = G_MAXINT;
  for (guint i = 0; i < lines->len; i++)
    if (!vd_line_is_marked(lines->pdata[i]))
      margin = MIN(margin, vd_line_at(lines, i)->indent);
  return margin;
}

static gboolean is_side_by_words(const VdLine *line)
{
  return line->force->rank == VD_RANK_UNKNOWN && vd_line_names_side(line);
}

/* Whether the line seems to hold the next one, though that is indented no further. */
static gboolean leads_flush(const VdLine *line, const VdLine *next, gboolean at_margin)
{
  if (next == NULL || next->indent != line->indent || line->role != VD_LINE_FORMATION ||
      line->level <= VD_RANK_ARMY)
    return FALSE;
  if (vd_rank_is_command(next->level))
    return next->level > line->level && (at_margin || (!vd_force_has_strength(line->force) &&
                                                       next->force->arm != VD_ARM_ARTILLERY));
  return !vd_force_has_strength(line->force) && next->force->arm != VD_ARM_ARTILLERY &&
         (at_margin || vd_words_begin_with_ordinal(next->force->name));
}

/* A new set of the indents at which the lines nest by their levels. */
static GHashTable *find_flat_indents(const GPtrArray *lines)
{
  GHashTable *flat = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) once = g_hash_table_new(NULL, NULL);
  const int margin = find_margin(lines);
  gboolean indented = FALSE;
  for (guint i = 0; i < lines->len; i++) {
    const VdLine *line = lines->pdata[i];
    const VdLine *next = vd_line_at(lines, i + 1);
    const gboolean at_margin = line->indent <= margin;
    indented |= !vd_line_is_marked(line) && heads_next(line, next) && !next->force->is_listed;
    if (leads_flush(line, next, at_margin) &&
        (at_margin || !g_hash_table_add(once, GINT_TO_POINTER(line->indent))))
      g_hash_table_add(flat, GINT_TO_POINTER(line->indent));
  }
  if (!indented)
    g_hash_table_add(flat, GINT_TO_POINTER(margin));
  return flat;
}

/* "Artillery:", "Left Wing", or after a gap "Guard Cavalry - Morel". */
static gboolean is_unranked_head(const VdLine *line, const VdLine *next)
{
  const VdForce *force = line->force;
  if (line->chosen || line->text == NULL || force->rank != VD_RANK_UNKNOWN)
    return line->chosen && line->role == VD_LINE_FORMATION;
  const gboolean has_next =
      next != NULL && next->indent >= line->indent && !vd_line_names_side(next);
  const gboolean is_numbered = vd_words_begin_with_ordinal(force->name);
  if ((g_str_has_suffix(line->text, ":") && !is_numbered) ||
      (vd_words_name_an_arm(force->name) &&
       (force->commander != NULL || (has_next && !vd_force_has_strength(force)))))
    return TRUE;
  if (has_body_word(line) && force->arm != VD_ARM_ARTILLERY &&
      (force->commander != NULL || (has_next && !vd_force_has_strength(force))) &&
      !(is_numbered && force->arm != VD_UNSTATED))
    return TRUE;
  if (!line->after_gap || is_numbered)
    return FALSE;
  if (force->commander != NULL && (!has_next || next->after_gap || next->force->commander == NULL ||
                                   next->role == VD_LINE_FORMATION))
    return TRUE;
  return has_next && !next->after_gap && !vd_force_has_strength(force) &&
         (vd_force_has_strength(next->force) || vd_words_begin_with_ordinal(next->force->name) ||
          vd_rank_is_command(next->level) || force->arm != VD_UNSTATED);
}

/* A heading ranks above the command that follows it, or else like the last that began a block. */
static VdRank find_head_level(const VdLine *line, const VdLine *next, VdRank block)
{
  if (next != NULL && !next->after_gap && next->level > VD_RANK_CORPS &&
      vd_rank_is_command(next->level) && (line->after_gap || line->chosen || has_body_word(line)))
    return next->level - 1;
  return line->after_gap || has_body_word(line) ? block : VD_RANK_BRIGADE;
}

static void find_heads(const GPtrArray *lines, GHashTable *flat)
{
  VdRank block = VD_RANK_BRIGADE;
  for (guint i = 0; i < lines->len; i++) {
    VdLine *line = lines->pdata[i];
    const VdLine *next = vd_line_at(lines, i + 1);
    const gboolean is_flat = g_hash_table_contains(flat, GINT_TO_POINTER(line->indent));
    if (line->level == VD_RANK_DIVISION || (line->level == VD_RANK_BRIGADE && line->after_gap))
      block = line->level;
    if ((is_flat || line->chosen) && line->level == VD_RANK_UNKNOWN &&
        is_unranked_head(line, next)) {
      line->role = VD_LINE_FORMATION;
      line->level = find_head_level(line, next, block);
      if (line->level >= VD_RANK_DIVISION && !heads_next(line, next))
        line->force->rank = line->level;
    }
    line->flush = line->role == VD_LINE_FORMATION &&
                  (line->chosen || (is_flat && next != NULL && next->force->is_listed));
    if (next != NULL && next->indent == line->indent)
      line->flush |= is_flat || (vd_line_names_side(line) && !vd_force_has_strength(line->force));
    else
      line->flush |= is_flat && line->level != VD_RANK_UNKNOWN && line->level <= VD_RANK_CORPS;
    if (line->flush && is_side_by_words(line))
      line->force->rank = VD_RANK_SIDE;
  }
}

/* In a list where nearly all is plainly troops, a bare line that stands apart or runs on is not. */
static void doubt_strays(const GPtrArray *lines)
{
  guint bare = 0;
  for (guint i = 0; i < lines->len; i++)
    bare += is_bare(lines->pdata[i]);
  for (guint i = 1; bare * 2 < lines->len && i < lines->len; i++) {
    VdLine *line = lines->pdata[i];
    const VdLine *above = lines->pdata[i - 1];
    const VdLine *next = vd_line_at(lines, i + 1);
    if (line->role != VD_LINE_UNIT || vd_line_names_side(line) ||
        vd_force_has_strength(line->force) || heads_next(line, next))
      continue;
    g_auto(GStrv) words = vd_words_split(line->force->name);
    const gboolean stands_apart =
        line->after_gap && line->indent <= above->indent &&
        (next == NULL || next->after_gap || vd_line_names_side(next) || is_bare(next));
    const gboolean runs_on =
        g_strv_length(words) > 7 ||
        (g_strv_length(words) > 2 && strchr("!?", line->text[strlen(line->text) - 1]) != NULL);
    const gboolean follows_stray = above->doubtful && !line->after_gap;
    if (is_bare(line) && (stands_apart || runs_on || follows_stray))
      vd_line_doubt(line, VD_LINE_PROSE, _("“%s” does not look like troops."));
  }
}

void vd_lines_find_levels(const GPtrArray *all)
{
  g_autoptr(GPtrArray) first = vd_lines_select(all, FALSE);
  drop_army_titles(first);
  g_autoptr(GPtrArray) second = vd_lines_select(all, FALSE);
  drop_titles(second);
  g_autoptr(GPtrArray) lines = vd_lines_select(all, FALSE);
  VD_EACH (VdLine, line, lines) {
    g_auto(GStrv) words = vd_words_split(line->force->name);
    const gboolean may_be_owned =
        (line->force->rank == VD_RANK_BRIGADE || line->force->rank == VD_RANK_COMPANY) &&
        !line->force->rank_chosen;
    const VdRank owner = may_be_owned ? vd_words_asset_of(words) : VD_RANK_UNKNOWN;
    if (owner != VD_RANK_UNKNOWN)
      line->level = owner + 1;
    else if (line->level == VD_RANK_UNKNOWN)
      line->level = is_side_by_words(line) ? VD_RANK_SIDE : line->force->rank;
  }
  g_autoptr(GHashTable) flat = find_flat_indents(lines);
  find_heads(lines, flat);
  doubt_strays(lines);
}
