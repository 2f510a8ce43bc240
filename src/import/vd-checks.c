#include "import/vd-checks.h"

#include "base/vd-each.h"
#include "base/vd-limits.h"
#include "base/vd-text.h"
#include "import/vd-words.h"

#include <glib/gi18n.h>

enum { FEWEST_REPEATS = 4, FEWEST_LOOSE = 4, MOST_BARE_CORPS = 16, MAX_TOTALS = 200 };

typedef struct {
  const VdOob *oob;
  GStrv closed; /* The codes that the umpire has accepted. */
  GArray *failed;
} Checker;

static gboolean is_open(const Checker *self, const char *code)
{
  VD_EACH_IN (const VdFailedCheck, check, self->failed)
    if (g_str_equal(check->code, code))
      return FALSE;
  return !g_strv_contains((const char *const *)self->closed, code) &&
         !g_strv_contains((const char *const *)self->closed, "all");
}

G_GNUC_PRINTF(4, 5)
static void fail(const Checker *self, const char *code, int line, const char *format, ...)
{
  if (!is_open(self, code))
    return;
  va_list arguments;
  va_start(arguments, format);
  const VdFailedCheck check = {code, line, g_strdup_vprintf(format, arguments)};
  va_end(arguments);
  g_array_append_val(self->failed, check);
}

static gboolean has_letter(const char *text)
{
  while (*text != '\0' && !g_unichar_isalpha(g_utf8_get_char(text)))
    text = g_utf8_next_char(text);
  return *text != '\0';
}

/* "Corps morale", or "The cavalry deploys behind the ridge": too unsure to leave out unasked. */
static gboolean reads_like_rule(const char *name)
{
  enum { FEWEST_SMALL = 4 };
  static const char *const OF_RULES[] = {"morale",     "breakpoint", "break",  "initiative",
                                         "activation", "dice",       "reroll", "turn",
                                         "turns",      "point",      "points", NULL};
  static const char *const OF_SENTENCES[] = {"on",     "in",  "at",    "until",  "from", "behind",
                                             "within", "per", "after", "before", "as",   NULL};
  g_auto(GStrv) parts = g_strsplit(name, " ", -1);
  int small = 0;
  gboolean is_linked = FALSE;
  for (GStrv part = parts; *part != NULL; part++) {
    /* West Point is a place. */
    g_autofree char *word =
        g_str_has_prefix(*part, "Point") ? g_strdup(*part) : g_ascii_strdown(*part, -1);
    if (g_strv_contains(OF_RULES, word))
      return TRUE;
    small += g_ascii_islower(**part);
    is_linked |= g_strv_contains(OF_SENTENCES, *part);
  }
  return is_linked && small >= FEWEST_SMALL;
}

/* A column of sizes, such as "Bde", has been taken for the names of commands. */
static gboolean is_only_a_size(const Checker *self, const VdForce *force)
{
  if (self->oob->is_outline || force->line == 0 || force->children->len < 2 ||
      force->rank <= VD_RANK_CORPS)
    return FALSE;
  g_auto(GStrv) words = vd_words_split(force->name);
  const int rank = vd_word_meaning(words[0], VD_WORD_RANK);
  return rank >= VD_RANK_BRIGADE && words[1] == NULL;
}

static void check_name(const Checker *self, const VdForce *force)
{
  const char *name = force->name;
  const gboolean has_digit = strpbrk(name, "0123456789") != NULL;
  if (has_letter(name)) {
    if (vd_words_make_a_sentence(name))
      fail(self, "names", force->line, _("“%s” is a sentence, and hardly a name."), name);
    else if (reads_like_rule(name))
      fail(self, "names", force->line, _("“%s” reads like a rule, and is hardly a name."), name);
    else if (is_only_a_size(self, force))
      fail(self, "repeats", force->line, _("Many pieces would have the same name, such as “%s”."),
           name);
    else if (g_str_has_prefix(name, "0 ") && vd_rank_is_command(force->rank))
      fail(self, "names", force->line, _("“%s” is only a number, and hardly a name."), name);
  } else if (!has_digit && strlen(name) > 1) {
    fail(self, "names", force->line, _("“%s” has no letters, and is hardly a name."), name);
  } else if (has_digit && force->rank != VD_RANK_SIDE && strchr(name, '/') == NULL &&
             (force->parent->rank <= VD_RANK_SIDE || !vd_force_is_unit(force)
                  ? force->rank < VD_RANK_BATTALION
                  : strchr(name, ',') != NULL)) {
    fail(self, "names", force->line, _("“%s” is only a number, and hardly a name."), name);
  }
}

static void check_repeats(const Checker *self, const VdForce *parent)
{
  const GPtrArray *children = parent->children;
  if (children->len < 2 || parent->rank > VD_RANK_DIVISION)
    return;
  g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
  const VdForce *repeated = NULL;
  VD_EACH (const VdForce, child, children) {
    if (g_hash_table_add(names, child->name))
      continue;
    repeated = repeated != NULL ? repeated : child;
    g_auto(GStrv) words = vd_words_split(child->name);
    /* A column of troop types has been taken for the names. */
    if (!self->oob->is_outline && parent->rank <= VD_RANK_SIDE &&
        (vd_words_name_an_arm(child->name) ||
         (strlen(child->name) <= strlen("Arty") && vd_words_arm(words) != VD_UNSTATED)))
      fail(self, "repeats", child->line, _("Many pieces would have the same name, such as “%s”."),
           child->name);
    if (vd_rank_is_command(child->rank) && vd_words_begin_with_ordinal(child->name))
      fail(self, "repeats", child->line,
           _("“%s” comes twice under one superior, so a level above it may be missing."),
           child->name);
  }
  /* A table may list a division's regiments once for each day of a battle. */
  if (repeated != NULL && children->len >= FEWEST_REPEATS &&
      (parent->rank <= VD_RANK_CORPS ||
       (!self->oob->is_outline && vd_words_begin_with_ordinal(repeated->name))) &&
      g_hash_table_size(names) * 2 <= children->len + 1)
    fail(self, "repeats", repeated->line, _("Many pieces would have the same name, such as “%s”."),
         repeated->name);
}

/* 0 unless every unit's strength is known. */
static gint64 add_up(const VdForce *force)
{
  gint64 sum = 0;
  VD_EACH (const VdForce, child, force->children) {
    const gint64 men = child->men > 0 ? child->men : add_up(child);
    /* Gunners are seldom counted. */
    if ((men == 0 && child->arm != VD_ARM_ARTILLERY) || child->is_own_troops)
      return 0;
    sum += men;
  }
  return sum;
}

static gboolean is_near(gint64 sum, gint64 total)
{
  return ABS(sum - total) * 10 <= total;
}

/* Beside whole commands, most of the pieces would be single units. */
static void check_loose(const Checker *self, const VdForce *parent)
{
  const VdForce *first = NULL;
  guint loose = 0;
  guint commands = 0;
  for (guint i = 0; parent->rank <= VD_RANK_CORPS && i < parent->children->len; i++) {
    const VdForce *child = parent->children->pdata[i];
    commands += vd_rank_is_command(child->rank);
    if (vd_force_is_unit(child) && !vd_rank_is_command(child->rank) &&
        child->arm != VD_ARM_ARTILLERY && loose++ == 0)
      first = child;
  }
  if (self->oob->is_outline && commands > 0 && loose >= FEWEST_LOOSE && loose > commands)
    fail(self, "loose", first->line, _("Many units, such as “%s”, are in no brigade or division."),
         first->name);
}

static void check_tree(const Checker *self, const VdForce *force)
{
  if (force->parent != NULL)
    check_name(self, force);
  check_repeats(self, force);
  check_loose(self, force);
  const gint64 sum = force->men > 0 ? add_up(force) : 0;
  if (sum > 0 && !is_near(sum, force->men))
    fail(self, "totals", force->line, _("“%s” is said to have %d men, but its units add up to %d."),
         force->name, force->men, (int)MIN(sum, G_MAXINT));
  for (guint i = 0; i < force->children->len; i++)
    check_tree(self, force->children->pdata[i]);
}

/* A total may be of any command around the line above it, or of all since the last total. */
static void check_total(const Checker *self, const VdStatedTotal *total, int since)
{
  const VdForce *last = NULL;
  gint64 run = 0;
  gint64 all = 0;
  VD_EACH (const VdForce, force, self->oob->all) {
    if (force->parent == NULL || !vd_force_is_unit(force) || force->line >= total->line)
      continue;
    if (force->men == 0 && force->arm != VD_ARM_ARTILLERY)
      return;
    last = last == NULL || force->line > last->line ? force : last;
    run += force->line > since ? force->men : 0;
    all += force->men;
  }
  gboolean fits = all == 0 || is_near(run, total->men) || is_near(all, total->men);
  for (; !fits && last != NULL; last = last->parent)
    fits = is_near(add_up(last), total->men);
  if (!fits)
    fail(self, "totals", total->line,
         _("The total is %d men, but the units above it add up to %d."), total->men,
         (int)MIN(run > 0 ? run : all, G_MAXINT));
}

static int count_rank(const VdForce *force, VdRank rank)
{
  int count = force->rank == rank;
  for (guint i = 0; i < force->children->len; i++)
    count += count_rank(force->children->pdata[i], rank);
  return count;
}

static void check_corps(const Checker *self, const VdForce *side)
{
  const int corps = count_rank(side, VD_RANK_CORPS);
  const int divisions = count_rank(side, VD_RANK_DIVISION);
  if (corps > (divisions > 0 ? divisions : MOST_BARE_CORPS))
    fail(self, "corps", side->line,
         _("There would be more corps (%d) than divisions (%d), and corps count for the dummy "
           "roll."),
         corps, divisions);
}

/* "Frnech", "Frenh" and "France" for "French"; but not "Team A" for "Team B". */
static gboolean looks_like_slip(const char *a, const char *b)
{
  enum { SHORTEST = 5 };
  const gsize length = MIN(strlen(a), strlen(b));
  gsize same = 0;
  while (same < length && g_ascii_tolower(a[same]) == g_ascii_tolower(b[same]))
    same++;
  gsize tail = 0;
  while (same + tail < length && a[strlen(a) - 1 - tail] == b[strlen(b) - 1 - tail])
    tail++;
  const gsize differing = MAX(strlen(a), strlen(b)) - same - tail;
  return length >= SHORTEST && same > 0 && a[same - 1] != ' ' &&
         (differing <= 2 || same == length) && strpbrk(a + same, "0123456789") == NULL;
}

static void check_sides(const Checker *self)
{
  const GPtrArray *top_forces = self->oob->root->children;
  gboolean has_sides = FALSE;
  for (guint i = 0; i < top_forces->len; i++) {
    const VdForce *side = top_forces->pdata[i];
    if (side->rank != VD_RANK_SIDE)
      continue;
    has_sides = TRUE;
    check_corps(self, side);
    for (guint j = 0; top_forces->len > 2 && top_forces->len <= 2 * VD_MAX_SIDES && j < i; j++) {
      const VdForce *other = top_forces->pdata[j];
      if (other->rank == VD_RANK_SIDE && looks_like_slip(side->name, other->name))
        fail(self, "sides", side->line, _("“%s” and “%s” would be two sides."), other->name,
             side->name);
    }
  }
  if (!has_sides)
    check_corps(self, self->oob->root);
}

static void check_troops(const Checker *self)
{
  const VdSourceLine *first = NULL;
  int lost = 0;
  VD_EACH_IN (const VdSourceLine, line, self->oob->source)
    if (line->doubtful && line->role != VD_LINE_UNIT && line->role != VD_LINE_OFFICER &&
        vd_words_mention_troops(line->text) && lost++ == 0)
      first = line;
  if (lost > 1 && lost * 10 > vd_force_count_units(self->oob->root, FALSE))
    fail(self, "troops", first->number,
         ngettext("%d line seems to name troops that would be on no card.",
                  "%d lines seem to name troops that would be on no card.", (gulong)lost),
         lost);
}

static void clear_check(gpointer data)
{
  g_free(((VdFailedCheck *)data)->why);
}

GArray *vd_checks_run(const VdOob *oob, const VdHints *hints)
{
  g_auto(GStrv) accepted =
      g_strsplit_set(vd_text_or_empty(hints->answers[VD_HINT_ACCEPT]), ", ", -1);
  const Checker self = {oob, accepted, g_array_new(FALSE, FALSE, sizeof(VdFailedCheck))};
  g_array_set_clear_func(self.failed, clear_check);
  if (oob->exact)
    return self.failed;
  check_tree(&self, oob->root);
  check_sides(&self);
  check_troops(&self);
  for (guint i = 0; i < MIN(oob->totals->len, MAX_TOTALS); i++) {
    const VdStatedTotal *total = &g_array_index(oob->totals, VdStatedTotal, i);
    if (total->men > 0)
      check_total(&self, total, i > 0 ? total[-1].line : 0);
  }
  return self.failed;
}
