#pragma once

#include "store/vd-scenario.h"

/* A new reference to the whole of a scenario's text. */
static inline GBytes *joined_text(const VdScenarioText *text)
{
  GByteArray *whole = g_byte_array_new();
  for (GBytes *const *part = vd_scenario_text_parts(text); *part != NULL; part++)
    g_byte_array_append(whole, g_bytes_get_data(*part, NULL), (guint)g_bytes_get_size(*part));
  g_byte_array_append(whole, (const guint8 *)"", 1);
  return g_byte_array_free_to_bytes(g_byte_array_set_size(whole, whole->len - 1));
}
