#include "import/vd-hints.h"

#include "base/vd-error.h"
#include "base/vd-text.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK(vd_question, vd_question)

const VdTerm vd_hint_names[] = {
    {"sheet", N_("Sheet")},         {"encoding", N_("Encoding")},
    {"header", N_("Column names")}, {"blanks", N_("Empty cells")},
    {"namesakes", N_("Namesakes")}, {"tops", N_("Top lines")},
    {"scenario", N_("Scenario")},   {"army", N_("Army")},
    {"accept", N_("Checks")},       {NULL},
};

const VdTerm vd_encodings[] = {
    {"windows-1252", N_("Western European")},
    {"windows-1250", N_("Central European")},
    {"windows-1251", N_("Cyrillic")},
    {"windows-1253", N_("Greek")},
    {"windows-1254", N_("Turkish")},
    {"windows-1257", N_("Baltic")},
    {"macintosh", N_("Western European (old Mac)")},
    {"gb18030", N_("Chinese")},
    {"cp932", N_("Japanese")},
    {"cp949", N_("Korean")},
    {"utf-16le", N_("Unicode (UTF-16)")},
    {NULL},
};

const VdTerm vd_blanks[] = {
    {"above", N_("The same as above")},
    {"none", N_("No command at that level")},
    {NULL},
};

const VdTerm vd_namesakes[] = {
    {"nearest", N_("The nearest one above")},
    {"skip", N_("Skip those lines")},
    {NULL},
};

const VdTerm vd_top_lines[] = {
    {"sides", N_("Each is a side")},
    {"commands", N_("Commands of one side")},
    {NULL},
};

VdHints *vd_hints_new(void)
{
  VdHints *hints = g_new0(VdHints, 1);
  hints->columns = g_ptr_array_new_with_free_func(g_free);
  hints->lines = g_array_new(FALSE, FALSE, sizeof(VdLineChoice));
  return hints;
}

VdHints *vd_hints_copy(const VdHints *hints)
{
  VdHints *copy = vd_hints_new();
  for (int hint = 0; hint < VD_N_HINTS; hint++)
    copy->answers[hint] = g_strdup(hints->answers[hint]);
  for (guint i = 0; i < hints->columns->len; i++)
    g_ptr_array_add(copy->columns, g_strdup(hints->columns->pdata[i]));
  g_array_append_vals(copy->lines, hints->lines->data, hints->lines->len);
  return copy;
}

void vd_hints_free(VdHints *hints)
{
  for (int hint = 0; hint < VD_N_HINTS; hint++)
    g_free(hints->answers[hint]);
  g_ptr_array_unref(hints->columns);
  g_array_unref(hints->lines);
  g_free(hints);
}

gboolean vd_hints_add_line(VdHints *hints, const char *text, GError **error)
{
  g_auto(GStrv) halves = g_strsplit(text, "=", 2);
  g_auto(GStrv) ends = g_strsplit(vd_text_or_empty(halves[0]), "-", 2);
  VdLineChoice choice = {0};
  const gboolean numbered =
      ends[0] != NULL && halves[1] != NULL &&
      vd_text_to_int(ends[0], 1, G_MAXINT, &choice.first, NULL) &&
      vd_text_to_int(ends[ends[1] != NULL], choice.first, G_MAXINT, &choice.last, NULL);
  const int role = numbered ? vd_term_find(vd_line_roles, halves[1]) : -1;
  const int rank = numbered && role < 0 ? vd_term_find(vd_ranks, halves[1]) : VD_RANK_UNKNOWN;
  if (role < 0 && rank <= VD_RANK_UNKNOWN)
    return vd_fail(error, VD_ERROR_USAGE,
                   _("“%s” should be a line and its role, such as 12=officer or 12-15=brigade. The "
                     "roles are formation, unit, officer, prose, heading and continuation, or a "
                     "level from side to platoon."),
                   text);
  choice.role = role < 0 ? VD_LINE_FORMATION : (VdLineRole)role;
  choice.rank = (VdRank)rank;
  g_array_append_val(hints->lines, choice);
  return TRUE;
}

const VdLineChoice *vd_hints_find_line(const VdHints *hints, int number)
{
  for (guint i = hints->lines->len; i-- > 0;) {
    const VdLineChoice *choice = &g_array_index(hints->lines, VdLineChoice, i);
    if (number >= choice->first && number <= choice->last)
      return choice;
  }
  return NULL;
}

const VdTerm *vd_hint_choices(VdHint hint)
{
  static const VdTerm *const CHOICES[VD_N_HINTS] = {[VD_HINT_ENCODING] = vd_encodings,
                                                    [VD_HINT_BLANKS] = vd_blanks,
                                                    [VD_HINT_NAMESAKES] = vd_namesakes,
                                                    [VD_HINT_TOP_LINES] = vd_top_lines};
  return CHOICES[hint];
}

gboolean vd_hints_get_choice(const VdHints *hints, VdHint hint, int *choice, GError **error)
{
  *choice = -1;
  return hints->answers[hint] == NULL ||
         vd_term_parse(vd_hint_choices(hint), hints->answers[hint], choice, error);
}

gboolean vd_ask(GError **error, VdHint hint, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_propagate_error(error, g_error_new_valist(VD_QUESTION, (int)hint, format, arguments));
  va_end(arguments);
  return FALSE;
}
