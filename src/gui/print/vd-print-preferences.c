#include "gui/print/vd-print-preferences.h"

#include "gui/common/vd-preferences.h"

static double load_offset(const char *key)
{
  const double offset = g_settings_get_double(vd_preferences_get(), key);
  return ABS(offset) <= VD_LARGEST_OFFSET ? offset : 0;
}

VdPrintChoices vd_print_preferences_load(void)
{
  g_autofree char *text = g_settings_get_string(vd_preferences_get(), "print-choices");
  VdPrintChoices choices = vd_print_choices_from_text(text);
  /* Only the print dialog can tell. */
  choices.one_sided = FALSE;
  choices.offset_x = load_offset("print-offset-x");
  choices.offset_y = load_offset("print-offset-y");
  return choices;
}

void vd_print_preferences_save(const VdPrintChoices *choices)
{
  g_autofree char *text = vd_print_choices_to_text(choices);
  g_settings_set_string(vd_preferences_get(), "print-choices", text);
  g_settings_set_double(vd_preferences_get(), "print-offset-x", choices->offset_x);
  g_settings_set_double(vd_preferences_get(), "print-offset-y", choices->offset_y);
}
