#include "import/outlines/vd-lines.h"

#include "import/outlines/vd-outline.h"
#include "import/vd-cell.h"
#include "import/vd-words.h"

/* Finds the lines that only go on with the line above, as when a long name is wrapped. */

static gboolean is_link(const char *word, gsize length, gboolean foreign_too)
{
  static const char *const FOREIGN[] = {"de", "du",  "des", "der", "la",
                                        "à",  "von", "et",  "und", NULL};
  g_autofree char *copy = g_strndup(word, length);
  return vd_word_meaning(copy, VD_WORD_LINK) != VD_UNSTATED || g_str_equal(copy, "&") ||
         (foreign_too && g_strv_contains(FOREIGN, copy));
}

static gboolean breaks_off(const char *text, const char *next)
{
  const char *last = strrchr(text, ' ');
  const char *bracket = strrchr(text, '(');
  if (bracket != NULL && strchr(bracket, ')') == NULL)
    return strchr(next, ')') != NULL && strcspn(next, ")") < strcspn(next, "(");
  if (g_str_has_suffix(text, ",") || g_str_has_suffix(text, "-") || g_str_has_suffix(text, "–"))
    return !vd_words_begin_with_ordinal(next) && !g_str_has_suffix(text, "--") &&
           !(g_str_has_suffix(text, ",") && g_str_has_suffix(next, ","));
  return last != NULL && is_link(last + 1, strlen(last + 1), TRUE);
}

/* A regiment has no single, unnumbered part: so that is the rest of its name. */
static gboolean hangs(const VdLine *above, const VdLine *line, const VdLine *next)
{
  g_auto(GStrv) words = vd_words_split(above->text);
  g_auto(GStrv) own = vd_words_split(line->text);
  const VdRank rank = vd_words_rank(words);
  const VdRank own_rank = vd_words_rank(own);
  if (line->indent <= above->indent || vd_line_is_marked(above) ||
      (next != NULL && next->indent >= line->indent) || vd_rank_is_command(rank) ||
      g_strv_length(words) < 3 ||
      !(vd_words_begin_with_ordinal(above->text) || rank != VD_RANK_UNKNOWN ||
        vd_words_find(words, VD_WORD_LINK) != VD_UNSTATED) ||
      strpbrk(above->text, ":(") != NULL || strstr(above->text, " - ") != NULL || own[0] == NULL ||
      g_ascii_isdigit(own[0][0]))
    return FALSE;
  return vd_word_meaning(own[0], VD_WORD_TITLE) != VD_TITLED_OFFICER &&
         !vd_words_begin_with_ordinal(line->text) &&
         (own_rank == VD_RANK_UNKNOWN ||
          (rank == VD_RANK_UNKNOWN && own_rank <= VD_RANK_BATTALION));
}

static gboolean continues(const VdLine *above, const VdLine *line, const VdLine *next)
{
  if (line->chosen)
    return line->role == VD_LINE_CONTINUATION;
  if (line->after_gap || line->hidden || line->indent < above->indent || vd_line_is_marked(line))
    return FALSE;
  g_auto(GStrv) words = vd_words_split(line->text);
  const gboolean foreign_too =
      line->indent > above->indent && !vd_rank_is_command(vd_words_rank(words));
  const gsize first = strcspn(line->text, " ");
  return (line->text[first] == ' ' && is_link(line->text, first, foreign_too)) ||
         breaks_off(above->text, line->text) ||
         (vd_outline_is_only_title(above->text) && !vd_words_mention_troops(line->text)) ||
         (vd_outline_is_detail(line->text) &&
          strpbrk(above->text + strcspn(above->text, " "), "0123456789") == NULL &&
          (next == NULL || next->text == NULL || !vd_outline_is_detail(next->text))) ||
         hangs(above, line, next);
}

static void append(VdLine *above, const VdLine *line)
{
  const gsize length = strlen(above->text);
  const gboolean hyphenated =
      length > 1 && above->text[length - 1] == '-' && above->text[length - 2] != ' ';
  if (hyphenated && g_ascii_islower(line->text[0]))
    above->text[length - 1] = '\0';
  const gboolean is_detail =
      vd_outline_is_detail(line->text) && g_ascii_isalnum(above->text[length - 1]);
  g_autofree char *joined = g_strconcat(above->text,
                                        hyphenated  ? ""
                                        : is_detail ? " - "
                                                    : " ",
                                        line->text, NULL);
  g_free(above->text);
  above->text = vd_cell_clean(joined);
}

void vd_lines_join(const GPtrArray *lines)
{
  VdLine *above = NULL;
  for (guint i = 0; i < lines->len; i++) {
    VdLine *line = lines->pdata[i];
    if (above != NULL && line->text != NULL && continues(above, line, vd_line_at(lines, i + 1))) {
      line->role = VD_LINE_CONTINUATION;
      append(above, line);
    } else {
      above = line->text != NULL && strchr("!#;/", line->text[0]) == NULL ? line : NULL;
    }
  }
}
