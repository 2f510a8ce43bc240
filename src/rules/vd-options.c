#include "rules/vd-options.h"

#include "base/vd-error.h"

#include <glib/gi18n.h>

static const VdTerm TAPES[] = {
    {"inches", N_("Inches"), "in"},
    {"cm", N_("Centimetres")},
    {NULL},
};

static const VdTerm MARKER_DUMMIES[] = {
    {"double", N_("Two for each")},
    {"equal", N_("One for each")},
    {NULL},
};

static const VdTerm NUMBERINGS[] = {
    {"shuffled", N_("Shuffled")},
    {"set-of-40", N_("Set of 40")},
    {NULL},
};

static const VdTerm FIRST_FIGURES[] = {
    {"at-once", N_("At once")},
    {"after-orders", N_("After the first orders")},
    {NULL},
};

static const VdTerm SIGHTING_DELAYS[] = {
    {"next-orders", N_("After the next orders")},
    {"courier", N_("When a courier is in")},
    {NULL},
};

static const VdTerm IN_TRANSIT[] = {
    {"card", N_("The card stays")},
    {"figures", N_("The figures go down")},
    {NULL},
};

static const VdTerm BOUNCES[] = {
    {"extra", N_("On top of the ticks")},
    {"deducted", N_("Taken out of the ticks")},
    {"off", N_("No bounce-through")},
    {NULL},
};

static const VdTerm ROUTES[] = {
    {"scout", N_("The scout alone")},
    {"side", N_("Its whole side")},
    {NULL},
};

static const VdTerm CARD_SIZES[] = {
    {"full", N_("8.5 × 11 in")},
    {"4x6", N_("4 × 6 in"), "6x4"},
    {NULL},
};

const VdTerm vd_rule_sets[] = {
    {"other", N_("Other rules")},
    {"empire", N_("Empire")},
    {"legacy-of-glory", N_("Legacy of Glory")},
    {"napoleons-battles", N_("Napoleon’s Battles"), "napoleon's-battles"},
    {"fire-and-fury", N_("Fire and Fury")},
    {"johnny-reb", N_("Johnny Reb")},
    {"house-rules-napoleonic", N_("House Rules Napoleonic")},
    {"warfare-in-the-age-of-reason", N_("Warfare in the Age of Reason")},
    {"covered-with-glory", N_("Covered with Glory")},
    {"complete-brigadier", N_("Complete Brigadier")},
    {NULL},
};

#define OPTION(name, type, ...) VD_FIELD(name, type, VdOptions, __VA_ARGS__)

static const VdField FIELDS[] = {
    OPTION("title", TEXT, title, VD_FIELD_ALWAYS),
    OPTION("cards", FLAG, systems[VD_KIND_CARD], VD_FIELD_ALWAYS),
    OPTION("markers", FLAG, systems[VD_KIND_MARKER], VD_FIELD_ALWAYS),
    OPTION("scouting", FLAG, systems[VD_KIND_HIDDEN], VD_FIELD_ALWAYS),
    OPTION("umpire", FLAG, umpire, VD_FIELD_ALWAYS),
    OPTION("tape", TERM, tape, VD_FIELD_ALWAYS, .terms = TAPES),
    OPTION("ground-scale", DECIMAL, ground_scale, VD_FIELD_ALWAYS, .min = 100, .max = 10000000),
    OPTION("start-time", CLOCK, start_time, VD_FIELD_ALWAYS),
    OPTION("turn-minutes", INT, turn_minutes, VD_FIELD_ALWAYS, .min = 1, .max = 1440),
    OPTION("marker-dummies", TERM, marker_dummies, VD_FIELD_ALWAYS, .terms = MARKER_DUMMIES),
    OPTION("numbering", TERM, numbering, VD_FIELD_ALWAYS, .terms = NUMBERINGS),
    OPTION("marker-move", DISTANCE, marker_move, VD_FIELD_ALWAYS),
    OPTION("close-range", DISTANCE, close_range, VD_FIELD_ALWAYS),
    OPTION("day-range", REACH, day_range, VD_FIELD_ALWAYS),
    OPTION("night", FLAG, night, VD_FIELD_ALWAYS),
    OPTION("night-range", DISTANCE, night_range, VD_FIELD_ALWAYS),
    OPTION("figure-range", DISTANCE, figure_range, VD_FIELD_ALWAYS),
    OPTION("scout-bonus", DISTANCE, scout_bonus, VD_FIELD_ALWAYS),
    OPTION("rule-set", TERM, rule_set, VD_FIELD_ALWAYS, .terms = vd_rule_sets),
    OPTION("card-level", TERM, card_level, VD_FIELD_ALWAYS, .terms = vd_card_levels),
    OPTION("telescopes", FLAG, telescopes, VD_FIELD_ALWAYS),
    OPTION("card-move", DISTANCE, card_move, 0),
    OPTION("figures-within", DISTANCE, figures_within, VD_FIELD_ALWAYS),
    OPTION("open-within", DISTANCE, open_within, VD_FIELD_ALWAYS),
    OPTION("picket-range", DISTANCE, picket_range, VD_FIELD_ALWAYS),
    OPTION("first-figures", TERM, first_figures, VD_FIELD_ALWAYS, .terms = FIRST_FIGURES),
    OPTION("sighting", TERM, sighting, VD_FIELD_ALWAYS, .terms = SIGHTING_DELAYS),
    OPTION("in-transit", TERM, in_transit, VD_FIELD_ALWAYS, .terms = IN_TRANSIT),
    OPTION("courier-minutes", DECIMAL, courier_minutes, VD_FIELD_ALWAYS, .min = 1, .max = 1000000),
    OPTION("press-on", FLAG, press_on, VD_FIELD_ALWAYS),
    OPTION("bounce-through", TERM, bounce_through, VD_FIELD_ALWAYS, .terms = BOUNCES),
    OPTION("second-wave", INT, second_wave, VD_FIELD_ALWAYS, .max = 100),
    OPTION("third-wave", INT, third_wave, VD_FIELD_ALWAYS, .max = 100),
    OPTION("scout-range", DISTANCE, scout_range, VD_FIELD_ALWAYS),
    OPTION("block-range", DISTANCE, block_range, VD_FIELD_ALWAYS),
    OPTION("vehicle-scout", INT, vehicle_scout, VD_FIELD_ALWAYS, .min = -20, .max = 20),
    OPTION("hidden-vehicles", INT, hidden_vehicles, VD_FIELD_ALWAYS, .min = -20, .max = 20),
    OPTION("camouflage", INT, camouflage, VD_FIELD_ALWAYS, .min = -20, .max = 20),
    OPTION("wheeled", INT, wheeled, VD_FIELD_ALWAYS, .min = -20, .max = 20),
    OPTION("routes", TERM, routes, 0, .terms = ROUTES),
    OPTION("areas", TEXT, areas, 0),
    OPTION("marker-base", DISTANCE, marker_base, 0),
    OPTION("card-size", TERM, card_size, 0, .terms = CARD_SIZES),
    OPTION("stand-size", DISTANCE, stand_size, 0),
    OPTION("edge-depth", DISTANCE, edge_depth, 0),
    OPTION("map-tolerance", DISTANCE, map_tolerance, 0),
    OPTION("tags", FLAG, tags, 0),
    OPTION("level-height", DISTANCE, level_height, 0),
    {NULL},
};

static void set_defaults(gpointer options)
{
  for (const VdOptionSpec *spec = vd_option_specs; spec->name != NULL; spec++)
    if (!vd_field_set(vd_option_field(spec), options, spec->standard, VD_INCHES, NULL))
      g_error("The default of %s is not valid", spec->name);
}

static gboolean check_options(gconstpointer value, GError **error)
{
  const VdOptions *options = value;
  return options->card_move.milli > 0 || vd_refuse(error, _("The longest move must be above 0."));
}

const VdShape vd_options_shape = {"options", sizeof(VdOptions), FIELDS, .init = set_defaults,
                                  .check = check_options};

VdScale vd_options_scale(const VdOptions *options)
{
  return (VdScale){options->tape, options->ground_scale / 1000.0};
}

gboolean vd_rule_set_card_level(VdRuleSet rule_set, VdCardLevel *level)
{
  if (rule_set == VD_RULE_SET_OTHER)
    return FALSE;
  if (rule_set <= VD_RULE_SET_FIRE_AND_FURY)
    *level = VD_LEVEL_DIVISION;
  else if (rule_set <= VD_RULE_SET_AGE_OF_REASON)
    *level = VD_LEVEL_BRIGADE;
  else
    *level = VD_LEVEL_REGIMENT;
  return TRUE;
}

const VdField *vd_option_field(const VdOptionSpec *spec)
{
  return vd_field_find(&vd_options_shape, spec->name);
}

char *vd_option_describe(const VdOptionSpec *spec, const VdOptions *options)
{
  const VdField *field = vd_option_field(spec);
  switch (field->type) {
  case VD_FIELD_FLAG:
    return g_strdup(vd_term_label(vd_no_yes, VD_FIELD_AT(int, options, field)));
  case VD_FIELD_TERM:
    return g_strdup(vd_term_label(field->terms, VD_FIELD_AT(int, options, field)));
  case VD_FIELD_DISTANCE:
  case VD_FIELD_REACH: {
    const VdDistance distance = VD_FIELD_AT(VdDistance, options, field);
    return distance.milli < 0 ? g_strdup(_("Line of sight"))
                              : vd_distance_format_with_tape(distance, vd_options_scale(options));
  }
  default:
    return vd_field_get(field, options);
  }
}
