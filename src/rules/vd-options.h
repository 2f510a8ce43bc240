#pragma once

#include "base/vd-field.h"

typedef enum { VD_DUMMIES_DOUBLE, VD_DUMMIES_EQUAL } VdMarkerDummies;
typedef enum { VD_NUMBERING_SHUFFLED, VD_NUMBERING_SET_OF_40 } VdNumbering;
typedef enum { VD_FIRST_AT_ONCE, VD_FIRST_AFTER_ORDERS } VdFirstFigures;
typedef enum { VD_SIGHTING_NEXT_ORDERS, VD_SIGHTING_COURIER } VdSightingDelay;
typedef enum { VD_IN_TRANSIT_CARD, VD_IN_TRANSIT_FIGURES } VdInTransit;
typedef enum { VD_BOUNCE_EXTRA, VD_BOUNCE_DEDUCTED, VD_BOUNCE_OFF } VdBounce;
typedef enum { VD_ROUTES_SCOUT, VD_ROUTES_SIDE } VdRoutes;
typedef enum { VD_PAPER_CARD_FULL, VD_PAPER_CARD_4X6 } VdPaperCard;

typedef enum {
  VD_RULE_SET_OTHER,
  VD_RULE_SET_EMPIRE,
  VD_RULE_SET_LEGACY_OF_GLORY,
  VD_RULE_SET_NAPOLEONS_BATTLES,
  VD_RULE_SET_FIRE_AND_FURY,
  VD_RULE_SET_JOHNNY_REB,
  VD_RULE_SET_HOUSE_RULES_NAPOLEONIC,
  VD_RULE_SET_AGE_OF_REASON,
  VD_RULE_SET_COVERED_WITH_GLORY,
  VD_RULE_SET_COMPLETE_BRIGADIER,
} VdRuleSet;
extern const VdTerm vd_rule_sets[];

/* A new value has every default. */
typedef struct {
  char *title;
  gboolean systems[VD_N_KINDS]; /* Whether each kind of piece is in play. */
  gboolean umpire;
  VdMeasure tape;
  int ground_scale; /* Thousandths of a yard to the inch. */
  int start_time;
  int turn_minutes;

  VdMarkerDummies marker_dummies;
  VdNumbering numbering;
  VdDistance marker_move;
  VdDistance close_range;
  VdDistance day_range; /* Negative: as far as the line of sight runs. */
  gboolean night;
  VdDistance night_range;
  VdDistance figure_range;
  VdDistance scout_bonus;

  VdRuleSet rule_set;
  VdCardLevel card_level;
  gboolean telescopes;
  VdDistance card_move;
  VdDistance figures_within;
  VdDistance open_within;
  VdDistance picket_range;
  VdFirstFigures first_figures;
  VdSightingDelay sighting;
  VdInTransit in_transit;
  int courier_minutes; /* Thousandths of a minute for each 1,000 yd. */
  gboolean press_on;
  VdBounce bounce_through;
  int second_wave; /* Per cent. */
  int third_wave;

  VdDistance scout_range;
  VdDistance block_range;
  int vehicle_scout;
  int hidden_vehicles;
  int camouflage;
  int wheeled;
  VdRoutes routes;
  char *areas; /* Names that every side knows: see vd_areas_list_agreed(). */

  VdDistance marker_base;
  VdPaperCard card_size;
  VdDistance stand_size;
  VdDistance edge_depth;
  VdDistance map_tolerance;
  gboolean tags;
  VdDistance level_height;
} VdOptions;
VD_DECLARE_VALUE(VdOptions, vd_options)

VdScale vd_options_scale(const VdOptions *options);

/* FALSE for `other`, which leaves the level to the umpire. */
gboolean vd_rule_set_card_level(VdRuleSet rule_set, VdCardLevel *level);

/* The system that an option or a table belongs to. The first three are the kinds of piece. */
typedef enum {
  VD_GROUP_CARDS,
  VD_GROUP_MARKERS,
  VD_GROUP_SCOUTING,
  VD_GROUP_GENERAL,
  VD_GROUP_MAP
} VdGroup;
extern const VdTerm vd_groups[];

/* How an option is shown. Its type and choices are in vd_option_field(). Texts are untranslated. */
typedef struct {
  const char *name;
  const char *standard; /* The default, as vd_field_set() reads it. */
  VdGroup group;
  gboolean house; /* The default is ours, not the published rules'. */
  const char *label;
  const char *hint;
} VdOptionSpec;

/* Ends with an empty entry. */
extern const VdOptionSpec vd_option_specs[];
const VdOptionSpec *vd_option_find(const char *name, GError **error);
const VdField *vd_option_field(const VdOptionSpec *spec);
/* A new string with the option's value, for people: translated, and with the tape distance. */
char *vd_option_describe(const VdOptionSpec *spec, const VdOptions *options);
