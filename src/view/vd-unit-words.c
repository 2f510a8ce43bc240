#include "view/vd-unit-words.h"

#include "base/vd-limits.h"

#include <glib/gi18n.h>

void vd_notes_add_figure(GString *notes, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *note = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  vd_text_append(notes, ", ", "");
  for (const char *at = note; *at != '\0'; at++) {
    if (*at == ' ' && at > note && (g_ascii_isdigit(at[-1]) || g_ascii_isdigit(at[1])))
      g_string_append(notes, "\u00a0");
    else
      g_string_append_c(notes, *at);
  }
}

char *vd_unit_describe_command(const VdUnit *unit, const char *player)
{
  GString *command = g_string_new(unit->superior);
  if (unit->real && unit->commander != NULL)
    vd_notes_add(command, _("led by %s"), unit->commander);
  if (player != NULL)
    vd_notes_add(command, _("played by %s"), player);
  return g_string_free(command, FALSE);
}

/* Sharing out ticks by hand takes the size of each wave. */
static void add_waves(GString *notes, const VdUnit *unit)
{
  int sizes[VD_MAX_WAVES + 1] = {0};
  VD_EACH (const VdComponent, component, unit->components)
    sizes[component->wave]++;
  g_autoptr(GString) waves = g_string_new(NULL);
  for (int wave = 1; wave <= VD_MAX_WAVES; wave++)
    if (sizes[wave] > 0)
      g_string_append_printf(waves, waves->len > 0 ? "+%d" : "%d", sizes[wave]);
  if (waves->len > 0)
    vd_notes_add_figure(notes, _("waves %s"), waves->str);
}

/* Of a dummy, this is its cover story. */
static void add_card_notes(GString *notes, const VdUnit *unit)
{
  const int subunits = vd_unit_count_subunits(unit);
  const int batteries = vd_unit_count_batteries(unit);
  const int men = vd_unit_count_men(unit);
  if (subunits > 0)
    vd_notes_add_figure(notes, ngettext("%d sub-unit", "%d sub-units", subunits), subunits);
  if (batteries > 0)
    vd_notes_add_figure(notes, ngettext("%d battery", "%d batteries", batteries), batteries);
  if (men > 0)
    vd_notes_add_figure(notes, ngettext("%d man", "%d men", men), men);
  if (unit->nationality != NULL)
    vd_notes_add(notes, "%s", unit->nationality);
  add_waves(notes, unit);
}

static void add_hidden_notes(GString *notes, const VdUnit *unit)
{
  vd_notes_add_figure(notes, ngettext("%d stand", "%d stands", unit->stands), unit->stands);
  vd_notes_add(notes, "%s", vd_term_label(vd_mobilities, unit->mobility));
  if (unit->dug_in)
    vd_notes_add(notes, _("dug in"));
  if (unit->camouflaged)
    vd_notes_add(notes, _("camouflaged"));
  if (unit->cutters)
    vd_notes_add(notes, _("with hedge cutters"));
}

char *vd_unit_describe_troops(const VdUnit *unit)
{
  GString *notes = g_string_new(NULL);
  if (unit->real || unit->kind == VD_KIND_CARD)
    vd_notes_add(notes, "%s", vd_term_label(vd_arms, unit->arm));
  if (unit->kind == VD_KIND_HIDDEN || unit->quality != VD_QUALITY_REGULAR)
    vd_notes_add(notes, "%s", vd_term_label(vd_qualities, unit->quality));
  if (unit->kind == VD_KIND_CARD)
    add_card_notes(notes, unit);
  else if (unit->kind == VD_KIND_HIDDEN)
    add_hidden_notes(notes, unit);
  else if (unit->scout)
    vd_notes_add(notes, _("scout or outpost"));
  return g_string_free(notes, FALSE);
}
