#include "import/outlines/vd-lines.h"

#include "base/vd-each.h"
#include "base/vd-text.h"
#include "import/outlines/vd-outline.h"
#include "import/tables/vd-headings.h"
#include "import/vd-cell.h"
#include "import/vd-words.h"

#include <glib/gi18n.h>

/* The role that a line has by its own words, and by the part of the page that it is in. */

enum { MOST_IN_AN_ENTRY = 20 }; /* words */

static gboolean is_phrase(GStrv words, const char *list)
{
  g_autofree char *phrase = g_strjoinv(" ", words);
  g_autofree char *key = g_strconcat("|", phrase, "|", NULL);
  return strstr(list, key) != NULL;
}

/* What follows one of these is no part of the order of battle. */
static const char SECTIONS[] =
    "|note|notes|nb|n "
    "b|source|sources|remarks|quelle|quellen|anmerkung|anmerkungen|remarque|references|footnotes|"
    "citations|bibliography|"
    "further reading|see also|external links|contents|key|legend|abbreviations|abbreviations "
    "used|glossary|special rules|"
    "scenario rules|rules|victory "
    "conditions|terrain|background|introduction|deployment|weather|aftermath|author|copyright|"
    "credits|";
/* These only sort the troops beneath them. */
static const char SORTINGS[] =
    "|armies|corps|divisions|brigades|regiments|battalions|units|formations|forces|opposing "
    "forces|the forces|the armies|troops|roster|organization|organisation|composition|";

/* "16 June 1815", "July 1-3, 1863" */
static gboolean is_date(GStrv words)
{
  gboolean has_year = FALSE;
  for (GStrv word = words; *word != NULL; word++) {
    if (!g_ascii_isdigit(**word) && vd_word_meaning(*word, VD_WORD_MONTH) == VD_UNSTATED)
      return FALSE;
    has_year |= strspn(*word, "0123456789") == 4;
  }
  return has_year && vd_words_find(words, VD_WORD_MONTH) != VD_UNSTATED;
}

/* "Unit  Commander  Strength", pasted along with a list. */
static gboolean names_columns(GStrv words)
{
  int others = 0;
  int levels = 0;
  for (GStrv word = words; *word != NULL; word++) {
    const VdRole role = vd_heading_read(*word).role;
    if (role == VD_ROLE_IGNORED && vd_word_meaning(*word, VD_WORD_LINK) == VD_UNSTATED &&
        !g_str_equal(*word, "others"))
      return FALSE;
    levels += role >= VD_ROLE_CORPS && role <= VD_ROLE_REGIMENT;
    others += role == VD_ROLE_NAME || role == VD_ROLE_COMMANDER || role == VD_ROLE_MEN ||
              role == VD_ROLE_ARM || role == VD_ROLE_QUALITY;
  }
  return (levels > 2 || others > (words[1] != NULL && words[2] == NULL)) &&
         vd_words_asset_of(words) == VD_RANK_UNKNOWN;
}

static gboolean has_phrase(GStrv words, const char *const *phrases)
{
  g_autofree char *joined = g_strjoinv(" ", words);
  g_autofree char *text = g_strconcat(" ", joined, " ", NULL);
  while (*phrases != NULL && strstr(text, *phrases) == NULL)
    phrases++;
  return *phrases != NULL;
}

static gboolean is_title(GStrv words)
{
  static const char *const TITLES[] = {" order of battle ",
                                       " orders of battle ",
                                       " battle of ",
                                       " orbat ",
                                       " oob ",
                                       " scenario ",
                                       " szenario ",
                                       " forces for ",
                                       " forces at ",
                                       " army list ",
                                       " ordre de bataille ",
                                       " bataille de ",
                                       " schlacht ",
                                       " kriegsgliederung ",
                                       NULL};
  return has_phrase(words, TITLES);
}

/* "French order of battle" names its side, unless it is "French and Austrian order of battle". */
static gboolean take_side_from_title(VdLine *line)
{
  g_auto(GStrv) parts = g_strsplit(line->force->name, " ", -1);
  const char *side = NULL;
  for (GStrv part = parts; *part != NULL; part++) {
    if (vd_words_name_a_side(*part) && side != NULL)
      return FALSE;
    side = vd_words_name_a_side(*part) ? *part : side;
  }
  if (side != NULL) {
    vd_text_set(&line->force->name, side);
    line->force->rank = VD_RANK_UNKNOWN;
    vd_text_set(&line->force->commander, NULL);
  }
  return side != NULL;
}

static gboolean is_citation(GStrv words, const char *text)
{
  static const char *const SIGNS[] = {" isbn ",        " pp ",
                                      " retrieved ",   " copyright ",
                                      " compiled by ", " prepared by ",
                                      " based on ",    " adapted from ",
                                      " taken from ",  " all rights ",
                                      " wikipedia ",   " last updated ",
                                      " posted by ",   NULL};
  const gboolean is_page =
      g_str_equal(words[0], "page") && words[1] != NULL && g_ascii_isdigit(words[1][0]);
  return is_page || strstr(text, "://") != NULL || g_str_has_prefix(text, "www.") ||
         strstr(text, "©") != NULL || has_phrase(words, SIGNS);
}

/* "1,577", "800 men", or losses such as "K-104, W-467, M-9". */
static gboolean is_only_numbers(const VdLine *line, GStrv words)
{
  int numbers = 0;
  int letters = 0;
  for (GStrv word = words; *word != NULL; word++) {
    numbers += (*word)[strspn(*word, "0123456789")] == '\0';
    letters += g_ascii_isalpha((*word)[0]) && (*word)[1] == '\0';
  }
  const int count = (int)g_strv_length(words);
  return ((numbers == count || (numbers > 2 && numbers + letters == count)) &&
          strchr(line->text, '/') == NULL) ||
         (vd_outline_is_detail(line->text) &&
          vd_words_find(words, VD_WORD_COUNT) == VD_COUNTED_MEN &&
          vd_words_arm(words) == VD_UNSTATED);
}

/* `!French 1806` names the side of all that follows. */
static void read_directive(VdLine *line)
{
  g_autofree char *word = g_strndup(line->text + 1, strcspn(line->text + 1, " "));
  if (!vd_words_name_a_side(word)) {
    vd_line_leave_out(line, VD_LINE_PROSE, _("It is a setting for another program."));
    return;
  }
  vd_text_set(&line->force->name, word);
  line->force->rank = VD_RANK_SIDE;
  line->role = VD_LINE_FORMATION;
  line->indent = 0;
}

/* The line may be a sentence as a whole, or a formation with a remark after its name. */
static gboolean is_prose(const VdLine *line)
{
  const VdForce *force = line->force;
  const gboolean is_named = vd_line_shows_troops(line) || vd_line_names_side(line);
  return vd_words_make_a_sentence(force->name) ||
         (!is_named && vd_words_make_a_sentence(line->text));
}

static void sort_out(VdOob *oob, VdLine *line, GStrv words, GStrv name)
{
  const char *text = line->text;
  const VdForce *force = line->force;
  const gboolean is_officer = vd_outline_find_officer(force) != NULL ||
                              vd_outline_is_staff(force) ||
                              g_ascii_strncasecmp(text, "led by ", 7) == 0;
  const gboolean is_bracketed = text[0] == '(' && strchr(text, ')') == text + strlen(text) - 1;
  const char *fault = vd_cell_find_fault(force->name);
  if (line->hidden) {
    vd_line_doubt(line, VD_LINE_UNIT, _("The row is hidden."));
  } else if (fault != NULL) {
    vd_line_doubt(line, VD_LINE_UNIT, fault);
  } else if (g_str_has_prefix(text, "//") || g_str_has_prefix(text, "[^") || text[0] == ';' ||
             (text[0] == '#' && !g_ascii_isdigit(text[1])) || g_str_has_prefix(text, "```") ||
             (is_bracketed && !is_officer) ||
             (is_phrase(name, SECTIONS) && words[g_strv_length(name)] != NULL)) {
    vd_line_leave_out(line, VD_LINE_PROSE, _("It is a comment."));
  } else if (is_only_numbers(line, words)) {
    vd_line_doubt(line, VD_LINE_PROSE, _("“%s” is only a number."));
  } else if ((vd_words_name_a_total(force->name) && !names_columns(words)) ||
             vd_word_meaning(words[0], VD_WORD_TOTAL) == 0) {
    vd_line_leave_out(line, VD_LINE_PROSE, NULL);
    vd_oob_skip_total(oob, line->number, force->men);
  } else if (is_prose(line) || (is_citation(words, text) && !vd_force_has_strength(force) &&
                                !vd_words_begin_with_ordinal(text))) {
    vd_line_leave_out(line, VD_LINE_PROSE, _("It is taken for prose."));
  } else if (g_strv_length(words) > MOST_IN_AN_ENTRY && !vd_words_mention_troops(force->name) &&
             vd_words_make_a_sentence(text)) {
    vd_line_doubt(line, VD_LINE_PROSE, _("It is taken for prose."));
  } else if (names_columns(words)) {
    vd_line_leave_out(line, VD_LINE_HEADING, _("It is taken for the names of columns."));
  } else if (is_date(words) || is_phrase(words, SORTINGS) || is_phrase(words, SECTIONS) ||
             (is_title(name) && !take_side_from_title(line)) ||
             (is_title(words) && !vd_line_shows_troops(line) && !vd_line_names_side(line))) {
    vd_line_leave_out(line, VD_LINE_HEADING, _("“%s” is taken for a title."));
  } else if (is_officer || (vd_outline_tells_fate(text) && !vd_line_shows_troops(line))) {
    line->role = VD_LINE_OFFICER;
  } else {
    line->role = vd_rank_is_command(force->rank) || vd_line_names_side(line) ? VD_LINE_FORMATION
                                                                             : VD_LINE_UNIT;
  }
}

/* With no indentation to go by, a formation ends the notes, unless it is in a book's title. */
static gboolean ends_section(const VdLine *line)
{
  return vd_line_is_marked(line) ||
         (line->role == VD_LINE_FORMATION &&
          strchr(line->text, '.') != line->text + strlen(line->text) - 1 &&
          !g_regex_match_simple("[(, ](19|20)\\d\\d\\b", line->text, 0, 0));
}

static void leave_out_section(const GPtrArray *lines, guint *index)
{
  const VdLine *heading = vd_line_at(lines, *index);
  const VdLine *first = vd_line_at(lines, *index + 1);
  const gboolean indented = first != NULL && first->indent > heading->indent;
  for (VdLine *line; (line = vd_line_at(lines, *index + 1)) != NULL; ++*index) {
    if (indented ? line->indent <= heading->indent
                 : line->text == NULL || line->indent < heading->indent || ends_section(line))
      return;
    if (line->role == VD_LINE_CONTINUATION || line->role == VD_LINE_PROSE)
      continue;
    const gboolean may_be_troops = line->text == NULL || vd_force_has_strength(line->force) ||
                                   (!indented && vd_words_begin_with_ordinal(line->text));
    (may_be_troops ? vd_line_doubt : vd_line_leave_out)(line, VD_LINE_PROSE,
                                                        _("It stands among the notes."));
  }
}

static void leave_out_dummy(const GPtrArray *lines, guint *index)
{
  const int indent = vd_line_at(lines, *index)->indent;
  const char *why =
      _("It is a dummy, and would come in as a real piece. Allocate the dummies after importing.");
  vd_line_leave_out(vd_line_at(lines, *index), VD_LINE_PROSE, why);
  for (VdLine *line; (line = vd_line_at(lines, *index + 1)) != NULL && line->indent > indent;
       ++*index)
    vd_line_leave_out(line, VD_LINE_PROSE, why);
}

/* A paragraph may be broken into lines, of which some have no verb. */
static gboolean goes_on_with_prose(const VdLine *above, const VdLine *line)
{
  enum { SHORTEST_FULL_LINE = 50 };
  return above != NULL && above->role == VD_LINE_PROSE && above->text != NULL && !line->after_gap &&
         line->text != NULL && line->indent <= above->indent &&
         strlen(above->text) > SHORTEST_FULL_LINE &&
         strchr(".!?:)", above->text[strlen(above->text) - 1]) == NULL &&
         (g_unichar_islower(g_utf8_get_char(line->text)) || g_str_has_suffix(line->text, ".") ||
          strlen(line->text) > SHORTEST_FULL_LINE) &&
         !vd_force_has_strength(line->force);
}

void vd_lines_find_roles(VdOob *oob, const GPtrArray *lines)
{
  const VdLine *above = NULL;
  VD_EACH (VdLine, line, lines) {
    if (line->role == VD_LINE_CONTINUATION)
      continue;
    g_auto(GStrv) words = vd_words_split(line->text);
    g_auto(GStrv) name = vd_words_split(line->force->name);
    const gboolean is_open = !line->chosen && line->text != NULL;
    if (is_open && line->text[0] == '!')
      read_directive(line);
    else if (is_open && goes_on_with_prose(above, line))
      vd_line_leave_out(line, VD_LINE_PROSE, _("It is taken for prose."));
    else if (is_open)
      sort_out(oob, line, words, name);
    above = line;
  }
  for (guint i = 0; i < lines->len; i++) {
    const VdLine *line = lines->pdata[i];
    g_auto(GStrv) words =
        line->role == VD_LINE_HEADING && !line->chosen ? vd_words_split(line->text) : NULL;
    if (words != NULL && is_phrase(words, SECTIONS))
      leave_out_section(lines, &i);
    else if (vd_line_has_troops(line) && !line->chosen && vd_words_name_a_dummy(line->force->name))
      leave_out_dummy(lines, &i);
  }
}
