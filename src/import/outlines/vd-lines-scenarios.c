#include "import/outlines/vd-lines.h"

#include "base/vd-each.h"
#include "base/vd-text.h"

#include <glib/gi18n.h>

/* A page may give several scenarios, each under a title. */

static gboolean says_scenario(const VdLine *line)
{
  return line->role == VD_LINE_HEADING && line->text != NULL &&
         g_regex_match_simple("^(s[cz][eé]nario\\b|(the )?battle of )", line->text,
                              G_REGEX_CASELESS, 0);
}

static gboolean may_be_title(const VdLine *line, const VdLine *side, gboolean is_first)
{
  return line->text != NULL && !line->chosen &&
         (line->role == VD_LINE_HEADING ||
          (line->role == VD_LINE_UNIT && !vd_line_shows_troops(line) &&
           (is_first || line->after_gap || line->indent < side->indent)));
}

/* A new set: the lines that say so, and those beneath which one and the same side begins again. */
static GHashTable *find_titles(const GPtrArray *lines)
{
  GHashTable *titles = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) by_side = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  VdLine *said = NULL;
  VdLine *above = NULL;
  VD_EACH (VdLine, line, lines) {
    if (line->role == VD_LINE_PROSE || line->role == VD_LINE_CONTINUATION)
      continue;
    if (says_scenario(line)) {
      said = line;
    } else if (said != NULL && vd_line_has_troops(line)) {
      g_hash_table_add(titles, g_steal_pointer(&said));
    } else if (above != NULL && vd_line_names_side(line) &&
               may_be_title(above, line, above == lines->pdata[0])) {
      char *side = vd_text_fold(line->force->name);
      VdLine *earlier = g_hash_table_lookup(by_side, side);
      g_hash_table_insert(by_side, side, above);
      if (earlier != NULL) {
        g_hash_table_add(titles, earlier);
        g_hash_table_add(titles, above);
      }
    }
    above = line;
  }
  return titles;
}

/* "Scenario 2: The Ridge" is The Ridge. */
static const char *name_scenario(const char *title)
{
  const char *colon = strstr(title, ": ");
  const char *dash = strstr(title, " - ");
  if (g_ascii_tolower(title[0]) != 's' || strstr(title, "nario") == NULL)
    return title;
  return colon != NULL ? colon + strlen(": ") : dash != NULL ? dash + strlen(" - ") : title;
}

void vd_lines_choose_scenario(VdOob *oob, const GPtrArray *lines, const char *scenario)
{
  g_autoptr(GHashTable) titles = find_titles(lines);
  gboolean wanted = TRUE;
  for (guint i = 0; g_hash_table_size(titles) > 1 && i < lines->len; i++) {
    VdLine *line = lines->pdata[i];
    const gboolean is_title = g_hash_table_contains(titles, line);
    if (is_title)
      wanted = vd_oob_enter_scenario(oob, name_scenario(line->text), scenario);
    if (!wanted)
      vd_line_leave_out(line, VD_LINE_PROSE, _("It belongs to another scenario."));
    else if (is_title)
      vd_line_leave_out(line, VD_LINE_HEADING, _("“%s” is taken for a title."));
  }
}
