#include "import/vd-source.h"

#include "import/vd-import-limits.h"

#include <glib/gi18n.h>

enum { MAX_SHOWN_BYTES = 400 };

const VdTerm vd_line_roles[] = {
    {"formation", N_("Formation")},
    {"unit", N_("Unit")},
    {"officer", N_("Officer")},
    {"prose", N_("Prose"), "skip"},
    {"heading", N_("Heading")},
    {"continuation", N_("Continuation")},
    {NULL},
};

static void clear_line(gpointer data)
{
  VdSourceLine *line = data;
  g_free(line->text);
  g_free(line->why);
}

GArray *vd_source_new(void)
{
  GArray *source = g_array_new(FALSE, FALSE, sizeof(VdSourceLine));
  g_array_set_clear_func(source, clear_line);
  return source;
}

void vd_source_add(GArray *source, int number, const char *text, gsize length)
{
  if (strspn(text, " \t") >= length || source->len > VD_IMPORT_MAX_ROWS + VD_IMPORT_HEADER_ROWS)
    return;
  const char *end = NULL;
  g_utf8_validate_len(text, MIN(length, MAX_SHOWN_BYTES), &end);
  const VdSourceLine line = {number, g_strndup(text, (gsize)(end - text)), VD_LINE_PROSE};
  g_array_append_val(source, line);
}

static int compare_numbers(gconstpointer a, gconstpointer b)
{
  return ((const VdSourceLine *)a)->number - ((const VdSourceLine *)b)->number;
}

VdSourceLine *vd_source_find(const GArray *source, int number)
{
  const VdSourceLine key = {number};
  return source->len > 0 ? bsearch(&key, source->data, source->len, sizeof key, compare_numbers)
                         : NULL;
}

void vd_source_set_role(const GArray *source, int number, VdLineRole role)
{
  VdSourceLine *line = vd_source_find(source, number);
  if (line != NULL)
    line->role = role;
}
