/*
 * A libFuzzer harness for the import layer. The first byte says how the rest is wrapped and what
 * the umpire has answered. Whatever is read must make pieces that a scenario can hold.
 */

#include "../support/office.h"
#include "document/vd-document-import.h"
#include "import/vd-reading.h"

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size);

static GBytes *wrap(int form, const guint8 *data, gsize size)
{
  g_autofree char *text = g_strndup((const char *)data, size);
  if (form == 0)
    return office_xlsx_of_xml(text,
                              "<si><t>Unit</t></si><si><t>Brigade</t></si><si><t>Guards</t></si>");
  if (form == 3 || form == 4)
    return form == 3 ? office_docx_of_xml(text) : office_odt_of_xml(text);
  return form == 1 ? office_ods_of_xml(text) : g_bytes_new(data, size);
}

static void check_pieces(const VdOob *oob, guint8 choice)
{
  static VdGame *game;
  if (game == NULL)
    game = vd_game_new_standard("fuzz");
  const VdImportChoices choices = {choice % VD_N_KINDS,
                                   choice & 8 ? VD_RANK_DIVISION : VD_RANK_UNIT,
                                   choice & 16 ? "Red" : NULL};
  g_autoptr(VdImportPlan) plan = vd_import_plan_new(game, oob, &choices, NULL);
  if (plan == NULL)
    return;
  g_autoptr(GError) error = NULL;
  g_autoptr(VdRequest) request = vd_import_plan_request(plan, game, "fuzz", &error);
  /* Only an exported roster's cells are passed on unchecked. */
  if (!oob->exact)
    g_assert_no_error(error);
}

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size)
{
  if (size == 0)
    return 0;
  const guint8 choice = data[0];
  g_autoptr(GBytes) bytes = wrap(choice & 7, data + 1, size - 1);
  g_autoptr(VdHints) hints = vd_hints_new();
  if (choice & 32) {
    hints->answers[VD_HINT_BLANKS] = g_strdup("above");
    hints->answers[VD_HINT_NAMESAKES] = g_strdup("nearest");
    hints->answers[VD_HINT_TOP_LINES] = g_strdup(choice & 64 ? "sides" : "commands");
    vd_hints_add_line(hints, choice & 8 ? "2=division" : "2=continuation", NULL);
    vd_hints_add_line(hints, choice & 16 ? "3-4=unit" : "3=officer", NULL);
    vd_hints_add_line(hints, "5=formation", NULL);
  }
  if (choice & 128) {
    hints->answers[VD_HINT_HEADER] = g_strdup("0");
    g_ptr_array_add(hints->columns, g_strdup("name=2"));
    g_ptr_array_add(hints->columns, g_strdup(choice & 64 ? "parent=1" : "brigade=1"));
  }

  g_autoptr(VdReading) reading = vd_reading_new(bytes, choice & 64 ? "a.csv" : NULL, hints, NULL);
  g_assert_true((reading->oob == NULL || reading->failed->len > 0) == (reading->error != NULL));
  for (guint i = 0; i < reading->source->len; i++)
    g_assert_true(g_utf8_validate(g_array_index(reading->source, VdSourceLine, i).text, -1, NULL));
  if (reading->oob != NULL)
    check_pieces(reading->oob, choice);
  if (reading->error != NULL)
    g_assert_true(g_utf8_validate(reading->error->message, -1, NULL));
  return 0;
}
