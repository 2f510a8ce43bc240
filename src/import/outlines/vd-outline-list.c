#include "import/outlines/vd-outline.h"

#include "import/vd-words.h"

/* Books often give a brigade and its regiments in one line. */

static gboolean begins_unit(const char *text)
{
  const gsize digits = strspn(text, "0123456789IVX");
  return !vd_outline_is_detail(text) &&
         (vd_words_begin_with_ordinal(text) ||
          (digits > 0 && (text[digits] == '/' || (text[digits] == '.' && g_ascii_isdigit(text[0]) &&
                                                  !g_ascii_isdigit(text[digits + 1])))));
}

/* At commas, semicolons and "and", but not within brackets or numbers. */
static GPtrArray *split_list(const char *text)
{
  GPtrArray *parts = g_ptr_array_new_with_free_func(g_free);
  int depth = 0;
  for (const char *start = text, *p = text;; p++) {
    depth += (*p == '(' || *p == '[') - (depth > 0 && (*p == ')' || *p == ']'));
    const gboolean joins = (g_str_has_prefix(p, " and ") && begins_unit(p + 5)) ||
                           (g_str_has_prefix(p, " & ") && begins_unit(p + 3)) ||
                           (g_str_has_prefix(p, " et ") && begins_unit(p + 4));
    if (*p != '\0' && (depth > 0 || !(joins || (strchr(",;", *p) != NULL && p[1] == ' '))))
      continue;
    char *part = g_strstrip(g_strndup(start, (gsize)(p - start)));
    if (part[0] != '\0')
      g_ptr_array_add(parts, part);
    else
      g_free(part);
    if (*p == '\0')
      return parts;
    start = joins ? strchr(p + 1, ' ') : p + 1;
  }
}

/* In "2nd, 6th, 7th Ohio", each takes the words of the last. */
static void complete_numbers(GPtrArray *units)
{
  const char *words = NULL;
  for (guint i = units->len; i-- > 0;) {
    char *unit = units->pdata[i];
    if (strchr(unit, ' ') != NULL) {
      words = begins_unit(unit) ? strchr(unit, ' ') : NULL;
    } else if (words != NULL && strchr(unit, '/') == NULL && begins_unit(unit)) {
      g_autofree char *name = g_strndup(words, strcspn(words, "(["));
      units->pdata[i] = g_strconcat(unit, g_strchomp(name), NULL);
      g_free(unit);
    }
  }
}

static const char *find_list(const char *line)
{
  for (const char *p = line; *p != '\0'; p++) {
    const gsize mark = g_str_has_prefix(p, ": ")    ? 2
                       : g_str_has_prefix(p, " - ") ? 3
                       : g_str_has_prefix(p, " – ") ? strlen(" – ")
                                                    : 0;
    if (mark > 0 && begins_unit(p + mark))
      return p + mark;
  }
  return NULL;
}

/* Details and officers stay with the unit before them. */
static GPtrArray *list_units(const char *list, int *numbered)
{
  g_autoptr(GPtrArray) parts = split_list(list);
  GPtrArray *units = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < parts->len; i++) {
    const char *part = parts->pdata[i];
    g_auto(GStrv) own = vd_words_split(part);
    *numbered += begins_unit(part);
    g_autofree char *last = i > 0 && (vd_outline_is_detail(part) ||
                                      vd_word_meaning(own[0], VD_WORD_TITLE) == VD_TITLED_OFFICER)
                                ? g_ptr_array_steal_index(units, units->len - 1)
                                : NULL;
    g_ptr_array_add(units, last != NULL ? g_strconcat(last, ", ", part, NULL) : g_strdup(part));
  }
  complete_numbers(units);
  return units;
}

static GStrv finish(GPtrArray *units)
{
  g_ptr_array_add(units, NULL);
  return (GStrv)g_ptr_array_free(units, FALSE);
}

static VdRank find_highest_rank(const char *text)
{
  g_auto(GStrv) words = vd_words_split(text);
  VdRank highest = VD_RANK_UNIT;
  for (GStrv word = words; *word != NULL; word++)
    if (vd_word_meaning(*word, VD_WORD_RANK) != VD_UNSTATED)
      highest = MIN(highest, (VdRank)vd_word_meaning(*word, VD_WORD_RANK));
  return highest;
}

GStrv vd_outline_split_list(const char *text)
{
  if (strpbrk(text, ",;") == NULL || strchr(text, ':') != NULL || !begins_unit(text))
    return NULL;
  int numbered = 0;
  g_autoptr(GPtrArray) units = list_units(text, &numbered);
  /* "1st Battalion, 2nd Brigade, 3rd Division" is one unit, and so is "84th Ohio, 14th Militia". */
  const int alike = vd_words_count_units(text, ",;");
  const gboolean is_list = (numbered > 2 && alike > 1) ||
                           (numbered > 3 && !vd_rank_is_command(find_highest_rank(text))) ||
                           (numbered > 1 && strchr(text, ';') != NULL);
  return is_list && units->len > 1 ? finish(g_steal_pointer(&units)) : NULL;
}

/* "Union: III Corps" */
static GStrv split_side(const char *line)
{
  const char *colon = strstr(line, ": ");
  g_autofree char *side = colon != NULL ? g_strchomp(g_strndup(line, (gsize)(colon - line))) : NULL;
  if (side == NULL || !vd_words_name_a_side(side))
    return NULL;
  g_autofree char *name = g_strndup(colon, strcspn(colon, "(,"));
  g_auto(GStrv) words = vd_words_split(name);
  return vd_rank_is_command(vd_words_rank(words))
             ? g_strdupv((char *[]){side, (char *)colon + 2, NULL})
             : NULL;
}

GStrv vd_outline_split_units(const char *line)
{
  const char *list = find_list(line);
  GStrv side = split_side(line);
  if (list == NULL || side != NULL)
    return side;
  g_autofree char *head = g_strchomp(g_strndup(line, (gsize)(list - line)));
  g_auto(GStrv) words = vd_words_split(head);
  g_auto(GStrv) listed = vd_words_split(list);
  const gboolean is_ranked = vd_rank_is_command(vd_words_rank(words));
  const gboolean may_be_one = is_ranked && g_str_has_suffix(head, ":") &&
                              !vd_rank_is_command(vd_words_rank(listed)) &&
                              vd_word_meaning(listed[1], VD_WORD_TITLE) == VD_UNSTATED;
  *g_utf8_prev_char(head + strlen(head)) = '\0';
  int numbered = 0;
  g_autoptr(GPtrArray) units = list_units(list, &numbered);
  if (!(is_ranked || vd_words_find(words, VD_WORD_TITLE) != VD_UNSTATED) ||
      numbered < 2 - may_be_one)
    return NULL;
  g_ptr_array_insert(units, 0, g_strdup(g_strchomp(head)));
  return finish(g_steal_pointer(&units));
}
