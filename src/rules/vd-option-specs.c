#include "rules/vd-options.h"

#include "base/vd-error.h"
#include "base/vd-text.h"

#include <glib/gi18n.h>

const VdTerm vd_groups[] = {
    {"cards", N_("Cards")},
    {"markers", N_("Markers")},
    {"scouting", N_("Scouting and terrain")},
    {"general", N_("General")},
    {"map", N_("Map")},
    {NULL},
};

const VdOptionSpec vd_option_specs[] = {
    {"title", "", VD_GROUP_GENERAL, FALSE, N_("Title"),
     N_("Printed on the sheets, and seen by every player")},
    {"cards", "no", VD_GROUP_GENERAL, FALSE, N_("Cards"),
     N_("Grand tactical cards, for horse and musket battles")},
    {"markers", "no", VD_GROUP_GENERAL, FALSE, N_("Markers"),
     N_("Numbered markers, for any small action")},
    {"scouting", "no", VD_GROUP_GENERAL, FALSE, N_("Scouting and terrain"),
     N_("Hidden elements in named areas, for the Second World War")},
    {"umpire", "yes", VD_GROUP_GENERAL, FALSE, N_("Play with an umpire"),
     N_("Without one, players pass the laptop and each sees only their own side")},
    {"tape", "inches", VD_GROUP_GENERAL, FALSE, N_("Tape measure"),
     N_("What a distance typed as a bare number means")},
    {"ground-scale", "50", VD_GROUP_GENERAL, TRUE, N_("Ground scale"),
     N_("Yards of ground to one inch of table")},
    {"start-time", "08:00", VD_GROUP_GENERAL, TRUE, N_("Start time"), N_("When turn 1 begins")},
    {"turn-minutes", "15", VD_GROUP_GENERAL, TRUE, N_("Minutes in a turn"),
     N_("Runs the clock and times the couriers")},
    {"marker-dummies", "double", VD_GROUP_MARKERS, FALSE, N_("Dummy markers"),
     N_("How many dummies each real marker brings")},
    {"numbering", "shuffled", VD_GROUP_MARKERS, TRUE, N_("Numbering"),
     N_("In the set of 40, real markers are 1 to 13 and lie number down")},
    {"marker-move", "12in", VD_GROUP_MARKERS, FALSE, N_("Marker move"),
     N_("How far a marker moves, over any terrain")},
    {"close-range", "12in", VD_GROUP_MARKERS, FALSE, N_("Close range"),
     N_("Markers detect each other within this, whatever lies between")},
    {"day-range", "sight", VD_GROUP_MARKERS, FALSE, N_("Range by day"),
     N_("A distance, or “sight” for as far as the line of sight runs")},
    {"night", "no", VD_GROUP_MARKERS, FALSE, N_("Night"),
     N_("Announced before play, and printed on the briefings")},
    {"night-range", "12in", VD_GROUP_MARKERS, FALSE, N_("Range at night"),
     N_("Nothing is detected beyond this; say 18 in under a full moon")},
    {"figure-range", "36in", VD_GROUP_MARKERS, FALSE, N_("Figure range"),
     N_("Real markers become figures within this, and dust beyond it")},
    {"scout-bonus", "0in", VD_GROUP_MARKERS, TRUE, N_("Scout bonus"),
     N_("Added to the close range of a scout or an outpost")},
    {"rule-set", "other", VD_GROUP_CARDS, FALSE, N_("Rule set"),
     N_("Sets the card level and the penalty for overcrowding")},
    {"card-level", "division", VD_GROUP_CARDS, FALSE, N_("Card level"),
     N_("The formation that one card stands for")},
    {"telescopes", "yes", VD_GROUP_CARDS, FALSE, N_("Telescopes"),
     N_("Without them the visibility distances are halved (house: only those)")},
    {"card-move", "12in", VD_GROUP_CARDS, TRUE, N_("Longest move"),
     N_("Of a card in one turn; it decides which cards are worth measuring again")},
    {"figures-within", "500yd", VD_GROUP_CARDS, FALSE, N_("Figures within"),
     N_("In clear view; commonly 1000 yd, or the rule set’s own range")},
    {"open-within", "2000yd", VD_GROUP_CARDS, FALSE, N_("Uncovered within"),
     N_("A card in clear view loses its cover within this")},
    {"picket-range", "1000yd", VD_GROUP_CARDS, FALSE, N_("Picket range"),
     N_("A card loses its cover within this, even if the view is blocked")},
    {"first-figures", "at-once", VD_GROUP_CARDS, FALSE, N_("Sighted at deployment"),
     N_("When those figures are placed")},
    {"sighting", "next-orders", VD_GROUP_CARDS, FALSE, N_("Sighted in play"),
     N_("When those figures are placed")},
    {"in-transit", "card", VD_GROUP_CARDS, FALSE, N_("While the courier rides"),
     N_("If the figures go down, the observer may not react until he is in")},
    {"courier-minutes", "5", VD_GROUP_CARDS, FALSE, N_("Courier’s pace"),
     N_("Minutes for each 1,000 yd, stops included")},
    {"press-on", "no", VD_GROUP_CARDS, FALSE, N_("Overcrowded units may press on"),
     N_("They keep moving, under the other penalties")},
    {"bounce-through", "extra", VD_GROUP_CARDS, FALSE, N_("Bounce-through"),
     N_("Hits on the second and third waves; the source allows both readings")},
    {"second-wave", "40", VD_GROUP_CARDS, FALSE, N_("Second wave’s share"),
     N_("Per cent of the ticks")},
    {"third-wave", "20", VD_GROUP_CARDS, FALSE, N_("Third wave’s share"),
     N_("Per cent of the ticks")},
    {"areas", "", VD_GROUP_SCOUTING, FALSE, N_("Names of areas"),
     N_("Every place that could hide troops, with commas between; all sides see this")},
    {"scout-range", "12in", VD_GROUP_SCOUTING, FALSE, N_("Scouting range"),
     N_("From where the scout started to the centre of the target")},
    {"block-range", "2in", VD_GROUP_SCOUTING, FALSE, N_("Blocking range"),
     N_("A hidden enemy this near the scout may block it by showing itself")},
    {"vehicle-scout", "-3", VD_GROUP_SCOUTING, FALSE, N_("Vehicle scout"),
     N_("Modifier against infantry or dug-in artillery")},
    {"hidden-vehicles", "2", VD_GROUP_SCOUTING, FALSE, N_("Hidden vehicles"),
     N_("Modifier for any scout against them")},
    {"camouflage", "-2", VD_GROUP_SCOUTING, TRUE, N_("Camouflaged position"),
     N_("Modifier for any scout against one")},
    {"wheeled", "3", VD_GROUP_SCOUTING, FALSE, N_("Wheeled vehicles"),
     N_("Modifier in any terrain but a hill (house: once a roll)")},
    {"routes", "scout", VD_GROUP_SCOUTING, TRUE, N_("Who may use a route"),
     N_("On the turn after it was scouted, by the scout’s quality")},

    {"marker-base", "3cm", VD_GROUP_MAP, TRUE, N_("Marker’s base"),
     N_("The width of a marker or a counter; distances run from its edge")},
    {"card-size", "full", VD_GROUP_MAP, TRUE, N_("Card size"),
     N_("The cards on the table; distances run from their edges")},
    {"stand-size", "1in", VD_GROUP_MAP, TRUE, N_("Stand’s size"),
     N_("The square that each stand of an element takes; they go four abreast")},
    {"edge-depth", "2in", VD_GROUP_MAP, TRUE, N_("Edge of cover"),
     N_("A piece this far into woods or a town still sees out, and is seen")},
    {"map-tolerance", "0.5in", VD_GROUP_MAP, TRUE, N_("Tolerance"),
     N_("What so short a move could change is marginal, and is left to the tape")},
    {"tags", "no", VD_GROUP_MAP, TRUE, N_("Tags for photographs"),
     N_("Print a tag on each card and marker, so that a photograph can move them on the map")},
    {"level-height", "1in", VD_GROUP_MAP, TRUE, N_("Height of a level"),
     N_("How thick one layer of your hills is. Photographs need it")},
    {NULL},
};

const VdOptionSpec *vd_option_find(const char *name, GError **error)
{
  g_autoptr(GString) names = g_string_new(NULL);
  for (const VdOptionSpec *spec = vd_option_specs; spec->name != NULL; spec++) {
    if (g_ascii_strcasecmp(spec->name, name) == 0)
      return spec;
    vd_text_append(names, ", ", spec->name);
  }
  vd_refuse(error, _("There is no option “%s”. The options are: %s."), name, names->str);
  return NULL;
}
