#include "import/vd-oob.h"

#include "base/vd-error.h"
#include "base/vd-text.h"
#include "import/vd-import-limits.h"

#include <glib/gi18n.h>

static void free_formation(gpointer data)
{
  VdForce *formation = data;
  g_free(formation->name);
  g_free(formation->commander);
  g_free(formation->nationality);
  g_free(formation->area);
  g_free(formation->player);
  g_free(formation->notes);
  g_clear_pointer(&formation->fields, g_hash_table_unref);
  g_clear_pointer(&formation->marks, g_ptr_array_unref);
  g_ptr_array_unref(formation->children);
  g_free(formation);
}

static void free_note(gpointer data)
{
  VdLineNote *note = data;
  g_free(note->why);
  g_free(note);
}

VdOob *vd_oob_new(void)
{
  VdOob *oob = g_new0(VdOob, 1);
  oob->all = g_ptr_array_new_with_free_func(free_formation);
  oob->skipped = g_ptr_array_new_with_free_func(free_note);
  oob->doubts = g_ptr_array_new_with_free_func(free_note);
  oob->source = vd_source_new();
  oob->totals = g_array_new(FALSE, FALSE, sizeof(VdStatedTotal));
  oob->scenarios = g_ptr_array_new_with_free_func(g_free);
  oob->root = vd_oob_add(oob, NULL, NULL, 0);
  return oob;
}

void vd_oob_free(VdOob *oob)
{
  g_ptr_array_unref(oob->all);
  g_ptr_array_unref(oob->skipped);
  g_ptr_array_unref(oob->doubts);
  g_array_unref(oob->source);
  g_array_unref(oob->totals);
  g_ptr_array_unref(oob->scenarios);
  g_free(oob);
}

VdForce *vd_oob_add(VdOob *oob, VdForce *parent, const char *name, int line)
{
  VdForce *formation = g_new0(VdForce, 1);
  vd_text_set(&formation->name, name);
  formation->arm = formation->quality = formation->mobility = formation->kind = VD_UNSTATED;
  formation->line = line;
  formation->children = g_ptr_array_new();
  vd_force_attach(formation, parent);
  g_ptr_array_add(oob->all, formation);
  return formation;
}

G_GNUC_PRINTF(3, 0)
static void add_note(GPtrArray *notes, int line, const char *format, va_list arguments)
{
  VdLineNote *note = g_new(VdLineNote, 1);
  *note = (VdLineNote){line, g_strdup_vprintf(format, arguments)};
  g_ptr_array_add(notes, note);
}

void vd_oob_skip(VdOob *oob, int line, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  add_note(oob->skipped, line, format, arguments);
  va_end(arguments);
}

void vd_oob_hold_back(VdOob *oob, int line, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  add_note(oob->skipped, line, format, arguments);
  va_end(arguments);
  ((VdLineNote *)oob->skipped->pdata[oob->skipped->len - 1])->doubtful = TRUE;
}

void vd_oob_skip_total(VdOob *oob, int line, int men)
{
  const VdStatedTotal total = {line, men};
  g_array_append_val(oob->totals, total);
  vd_oob_skip(oob, line, _("It is a total."));
}

gboolean vd_oob_enter_scenario(VdOob *oob, const char *name, const char *chosen)
{
  guint i = 0;
  while (i < oob->scenarios->len && !vd_text_same(oob->scenarios->pdata[i], name))
    i++;
  if (i == oob->scenarios->len && i < VD_IMPORT_MAX_SHEETS)
    g_ptr_array_add(oob->scenarios, g_strdup(name));
  return chosen != NULL ? vd_text_same(name, chosen) : i == 0;
}

void vd_oob_skip_dummy(VdOob *oob, int line)
{
  vd_oob_skip(
      oob, line,
      _("It is a dummy, and would come in as a real piece. Allocate the dummies after importing."));
}

void vd_oob_doubt(VdOob *oob, int line, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  add_note(oob->doubts, line, format, arguments);
  va_end(arguments);
}

gboolean vd_oob_too_deep(int line, GError **error)
{
  vd_fail(error, VD_ERROR_LIMIT, _("There can be no more than %d levels of command."),
          VD_IMPORT_MAX_LEVELS);
  if (line > 0)
    g_prefix_error(error, _("Line %d: "), line);
  return FALSE;
}

gboolean vd_oob_too_long(GError **error)
{
  return vd_fail(error, VD_ERROR_LIMIT,
                 _("The file has more than 100,000 rows, which is the most that can be imported."));
}
