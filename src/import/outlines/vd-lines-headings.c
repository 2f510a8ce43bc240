#include "import/outlines/vd-lines.h"

#include "base/vd-each.h"
#include "import/outlines/vd-outline.h"
#include "import/vd-words.h"

#include <glib/gi18n.h>

/* Some lines show that they are no troops only by their place in the finished tree. */

static gboolean shows_troops(const VdForce *force)
{
  for (guint i = 0; i < force->children->len; i++)
    if (shows_troops(force->children->pdata[i]))
      return TRUE;
  return force->rank != VD_RANK_UNKNOWN || force->arm != VD_UNSTATED ||
         vd_force_has_strength(force) || vd_words_begin_with_ordinal(force->name) ||
         vd_words_name_a_side(force->name);
}

static VdRank find_highest_child(const VdForce *force)
{
  VdRank highest = VD_RANK_UNIT;
  VD_EACH (const VdForce, child, force->children) {
    if (child->rank != VD_RANK_UNKNOWN)
      highest = MIN(highest, child->rank);
    else if (!vd_force_is_unit(child) && vd_words_name_a_side(child->name))
      highest = VD_RANK_SIDE;
  }
  return highest;
}

/* "Corps Reserves" above divisions, or above nothing, is no command; nor is a title above armies.
 */
static gboolean is_only_heading(const VdLine *line, const VdLine *next)
{
  const VdForce *force = line->force;
  const VdRank highest = find_highest_child(force);
  const gboolean is_empty =
      vd_force_is_unit(force) && force->commander == NULL && !vd_force_has_strength(force);
  g_auto(GStrv) words = vd_words_split(force->name);
  if (force->rank == VD_RANK_BRIGADE && vd_words_asset_of(words) != VD_RANK_UNKNOWN)
    return highest <= VD_RANK_DIVISION ||
           (is_empty && (force->arm == VD_UNSTATED ||
                         (next != NULL && !next->after_gap && next->level == line->level)));
  if (force->rank == VD_RANK_UNKNOWN && highest <= VD_RANK_ARMY && !vd_line_names_side(line))
    return force->parent->parent == NULL && (vd_line_is_marked(line) || highest == VD_RANK_SIDE) &&
           force->commander == NULL;
  return is_empty && !vd_line_shows_troops(line) &&
         (vd_line_is_marked(line) || line->role == VD_LINE_FORMATION) && !vd_line_names_side(line);
}

/* Takes the headings out from beneath the force, and puts their children in their places. */
static void dissolve(VdForce *force, GHashTable *headings, VdForce *heir, GPtrArray *kept)
{
  g_autoptr(GPtrArray) children = g_steal_pointer(&force->children);
  force->children = g_ptr_array_new();
  VD_EACH (VdForce, child, children) {
    if (g_hash_table_contains(headings, child)) {
      child->parent = NULL;
      dissolve(child, headings, heir, kept != NULL ? kept : force->children);
    } else {
      child->parent = heir;
      g_ptr_array_add(kept != NULL ? kept : force->children, child);
      dissolve(child, headings, child, NULL);
    }
  }
}

/* A line with no sign of troops may be a regiment in a brigade, but is no card of its own unasked.
 */
static gboolean is_stray(const VdLine *line)
{
  const VdForce *force = line->force;
  const VdForce *parent = force->parent;
  return line->indent <= VD_OUTLINE_MARGIN && vd_force_is_unit(force) &&
         !vd_line_shows_troops(line) && !vd_line_names_side(line) &&
         (parent->parent == NULL ||
          (parent->rank != VD_RANK_UNKNOWN && parent->rank <= VD_RANK_CORPS));
}

/* "IR 14", "Coldstream Guards" and "Left Wing" do, though they have no rank, arm or strength. */
static gboolean looks_like_unit(const VdForce *force)
{
  g_auto(GStrv) words = vd_words_split(force->name);
  for (GStrv word = words; *word != NULL; word++)
    if (g_ascii_isdigit(**word) || g_str_has_prefix(*word, "guard") ||
        g_str_has_prefix(*word, "gard"))
      return TRUE;
  /* A letter is as good as a number, and a remark with a number in it is about the game. */
  if (strlen(force->name) == 1 ||
      (force->notes != NULL && strpbrk(force->notes, "0123456789") != NULL))
    return TRUE;
  return !vd_force_is_unit(force) || shows_troops(force) || force->commander != NULL ||
         force->arrives > 0 || force->quality != VD_UNSTATED ||
         vd_words_find(words, VD_WORD_QUALITY) != VD_UNSTATED ||
         vd_words_find(words, VD_WORD_BODY) != VD_UNSTATED;
}

/*
 * Gathers those that look like no unit among others that do: "Jean Dupont", "Back to top". Where
 * bare names are the rule, or stand only beside guns, they are the units.
 */
static void find_odd_ones(const VdForce *force, gboolean units_are_plain, GHashTable *odd)
{
  enum { FEW = 2 };
  g_autoptr(GPtrArray) bare = g_ptr_array_new();
  guint units = 0;
  VD_EACH (VdForce, child, force->children) {
    find_odd_ones(child, units_are_plain, odd);
    if (looks_like_unit(child))
      units += child->arm != VD_ARM_ARTILLERY;
    else if (!child->is_listed)
      g_ptr_array_add(bare, child);
  }
  /* A line that is alone in its command is held against the rest of the file. */
  units += units_are_plain && force->children->len == 1;
  for (guint i = 0; units > 0 && bare->len <= MAX(units, FEW) && i < bare->len; i++)
    g_hash_table_add(odd, bare->pdata[i]);
}

/* "Artillery", after the last of several divisions that have none, may well be the corps'. */
static gboolean may_be_of_corps(const VdLine *line, const VdLine *next)
{
  const VdForce *force = line->force;
  const VdForce *corps = force->parent->parent;
  if (line->indent != VD_OUTLINE_MARGIN || !vd_force_is_unit(force) ||
      force->arm != VD_ARM_ARTILLERY || !vd_words_name_an_arm(force->name) || corps == NULL ||
      corps->rank != VD_RANK_CORPS || corps->children->len < 2 ||
      (next != NULL && vd_force_contains(corps, next->force)))
    return FALSE;
  for (guint d = 0; d + 1 < corps->children->len; d++) {
    const GPtrArray *units = ((const VdForce *)corps->children->pdata[d])->children;
    VD_EACH (const VdForce, each, units)
      if (each->arm == VD_ARM_ARTILLERY)
        return FALSE;
  }
  return TRUE;
}

void vd_lines_drop_headings(VdOob *oob, const GPtrArray *lines)
{
  g_autoptr(GHashTable) headings = g_hash_table_new(NULL, NULL);
  const gboolean has_troops = shows_troops(oob->root);
  g_autoptr(GHashTable) odd = g_hash_table_new(NULL, NULL);
  int lead = 0; /* Of the units that look like units, over those that do not. */
  guint plain = 0;
  gboolean has_commands = FALSE;
  VD_EACH (const VdLine, line, lines) {
    plain += vd_line_shows_troops(line);
    if (line->role == VD_LINE_UNIT && vd_force_is_unit(line->force))
      lead += looks_like_unit(line->force) ? 1 : -1;
    has_commands |= line->level >= VD_RANK_DIVISION && vd_rank_is_command(line->level);
  }
  find_odd_ones(oob->root, lead > 0, odd);
  for (guint i = 0; i < lines->len; i++) {
    VdLine *line = lines->pdata[i];
    VdForce *force = line->force;
    if (line->chosen || line->text == NULL)
      continue;
    const gboolean in_prose = g_hash_table_lookup(headings, force->parent) == force->parent;
    if (in_prose ||
        (has_troops && vd_line_is_marked(line) && force->parent->rank == VD_RANK_UNKNOWN &&
         !vd_words_name_a_side(force->parent->name) && !shows_troops(force))) {
      vd_line_doubt(line, in_prose ? VD_LINE_PROSE : VD_LINE_HEADING,
                    _("“%s” does not look like troops."));
      g_hash_table_insert(headings, force, force);
    } else if (is_only_heading(line, vd_line_at(lines, i + 1))) {
      vd_line_leave_out(line, VD_LINE_HEADING, _("“%s” is taken for a title."));
      g_hash_table_insert(headings, force, NULL);
    } else if (has_commands &&
               ((plain * 2 > lines->len && is_stray(line)) || g_hash_table_contains(odd, force))) {
      vd_line_doubt(line, VD_LINE_PROSE, _("“%s” does not look like troops."));
      g_hash_table_insert(headings, force, NULL);
    } else if (may_be_of_corps(line, vd_line_at(lines, i + 1))) {
      vd_line_doubt(
          line, VD_LINE_UNIT,
          _("“%s” may belong to the last division, as a unit, or to the corps, as a division."));
      g_hash_table_insert(headings, force, NULL);
    } else if (line->level < force->rank && line->level > VD_RANK_ARMY &&
               find_highest_child(force) == VD_RANK_BRIGADE) {
      force->rank = VD_RANK_DIVISION;
    }
  }
  dissolve(oob->root, headings, oob->root, NULL);
}
