#include "orders.h"

#include "commands/vd-command.h"

VdReading *orders_read_bytes(GBytes *bytes, const char *hints)
{
  g_autoptr(VdHints) given = vd_hints_new();
  g_auto(GStrv) words = g_strsplit(hints != NULL ? hints : "", " ", -1);
  for (GStrv word = words; *word != NULL; word++) {
    g_auto(GStrv) halves = g_strsplit(*word, "=", 2);
    const int hint = vd_term_find(vd_hint_names, halves[0]);
    if (hint >= 0)
      given->answers[hint] = g_strdelimit(g_strdup(halves[1]), "_", ' ');
    else if (g_ascii_isdigit(**word))
      g_assert_true(vd_hints_add_line(given, *word, NULL));
    else
      g_ptr_array_add(given->columns, g_strdup(*word));
  }
  return vd_import_read(bytes, NULL, given, NULL);
}

VdReading *orders_read(const char *text, const char *hints)
{
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  return orders_read_bytes(bytes, hints);
}

static void spell_children(GString *out, const VdForce *force)
{
  for (guint i = 0; i < force->children->len; i++) {
    const VdForce *child = force->children->pdata[i];
    g_string_append_printf(out, "%s%s", i > 0 ? ", " : "", child->name);
    if (vd_force_is_unit(child))
      continue;
    spell_children(g_string_append_c(out, '{'), child);
    g_string_append_c(out, '}');
  }
}

static void spell_lines(GString *out, const char *heading, const GPtrArray *notes)
{
  for (guint i = 0; i < notes->len; i++)
    g_string_append_printf(out, "%s %d", i == 0 ? heading : "",
                           ((const VdLineNote *)notes->pdata[i])->line);
}

char *orders_spell(const VdReading *reading)
{
  if (reading->error != NULL)
    return g_strdup(reading->error->message);
  GString *out = g_string_new(NULL);
  spell_children(out, reading->oob->root);
  spell_lines(out, " skips", reading->oob->skipped);
  spell_lines(out, " doubts", reading->oob->doubts);
  return g_string_free(out, FALSE);
}

void orders_expect(const char *place, const char *text, const char *hints, const char *expected)
{
  g_autoptr(VdReading) reading = orders_read(text, hints);
  g_autofree char *spelled = orders_spell(reading);
  if (!g_str_equal(spelled, expected)) {
    g_printerr("%s: read as “%s”, not “%s”\n", place, spelled, expected);
    g_test_fail();
  }
}

const VdForce *orders_find(const VdReading *reading, const char *path)
{
  g_assert_no_error(reading->error);
  g_autoptr(GError) error = NULL;
  const VdForce *force = vd_force_find(reading->oob->root, path, &error);
  g_assert_no_error(error);
  return force;
}

gboolean orders_import(VdHistory *history, const VdOob *oob, VdImportChoices choices,
                       GError **error)
{
  g_autoptr(VdImportPlan) plan = vd_import_plan_new(history->game, oob, &choices, error);
  g_autoptr(VdRequest) request =
      plan != NULL ? vd_import_plan_request(plan, history->game, "orders.csv", error) : NULL;
  g_autoptr(VdRecord) record =
      request != NULL ? vd_command_run(history->game, request, NULL, error) : NULL;
  return record != NULL && vd_history_push(history, record, error);
}
