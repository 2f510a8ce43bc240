#include "view/vd-print-choices.h"

#include "base/vd-distance.h"
#include "base/vd-error.h"
#include "base/vd-text.h"

#include "base/vd-value.h"
#include <glib/gi18n.h>
#include <math.h>

const VdTerm vd_sheets[] = {
    {"kit", N_("The Kit")},
    {"cards", N_("Cards"), "card"},
    {"markers", N_("Markers"), "marker"},
    {"counters", N_("Counters")},
    {"covers", N_("Cover Sheets")},
    {"labels", N_("Tag Labels")},
    {"posts", N_("Posts")},
    {"roster", N_("Master Roster")},
    {"map", N_("Umpire’s Map")},
    {"briefing", N_("Briefings"), "briefings"},
    {"reference", N_("Reference Sheet")},
    {"slips", N_("Message Slips")},
    {"debrief", N_("Debrief")},
    {"test-page", N_("Test Page")},
    {NULL},
};

const VdSheetTraits vd_sheet_traits[VD_N_SHEETS] = {
    [VD_SHEET_KIT] = {.by_side = TRUE, .fixes_numbers = TRUE},
    [VD_SHEET_CARDS] = {.pieces = TRUE, .by_side = TRUE, .fixes_numbers = TRUE},
    [VD_SHEET_MARKERS] = {.pieces = TRUE, .tokens = TRUE, .by_side = TRUE, .fixes_numbers = TRUE},
    [VD_SHEET_COUNTERS] = {.pieces = TRUE, .tokens = TRUE, .by_side = TRUE},
    [VD_SHEET_COVERS] = {.pieces = TRUE, .by_side = TRUE},
    [VD_SHEET_LABELS] =
        {.pieces = TRUE, .tokens = TRUE, .by_side = TRUE, .fixes_numbers = TRUE, .tags = TRUE},
    [VD_SHEET_POSTS] = {.tags = TRUE},
    [VD_SHEET_ROSTER] = {.by_side = TRUE, .umpires = TRUE},
    [VD_SHEET_MAP] = {.umpires = TRUE},
    [VD_SHEET_BRIEFING] = {.by_side = TRUE},
    [VD_SHEET_DEBRIEF] = {.umpires = TRUE},
};

gboolean vd_sheet_takes(VdSheet sheet, VdKind kind)
{
  if (kind == VD_KIND_MARKER)
    return sheet == VD_SHEET_MARKERS || sheet == VD_SHEET_LABELS;
  return kind == VD_KIND_CARD && sheet != VD_SHEET_MARKERS;
}

const VdTerm vd_paper_sizes[] = {{"letter", N_("US Letter")}, {"a4", N_("A4")}, {NULL}};

const VdTerm vd_card_sizes[] = {
    {"full", N_("8.5 × 11 in")}, {"4x6", N_("4 × 6 in"), "6x4"}, {NULL}};

const VdTerm vd_layouts[] = {
    {"duplex-long", N_("Both sides, long edge")},
    {"duplex-short", N_("Both sides, short edge")},
    {"fold", N_("Fold over")},
    {"fronts", N_("Fronts only")},
    {"backs", N_("Backs only")},
    {NULL},
};

const VdTerm vd_base_shapes[] = {
    {"round", N_("Round")}, {"rectangle", N_("Rectangular"), "square"}, {NULL}};

const char *const vd_print_choice_names[] = {"what",     "paper",           "size",      "layout",
                                             "shape",    "black-and-white", "one-sided", "base",
                                             "offset-x", "offset-y",        NULL};

/* GLib would put LANGUAGE first, which says nothing of paper and often names no country. */
static const char *paper_locale(void)
{
  static const char *const VARIABLES[] = {"LC_ALL", "LC_PAPER", "LANG"};
  for (gsize i = 0; i < G_N_ELEMENTS(VARIABLES); i++)
    if (!vd_text_is_empty(g_getenv(VARIABLES[i])))
      return g_getenv(VARIABLES[i]);
  return "C";
}

static VdPaperSize usual_paper(void)
{
  static const char *const LETTER_COUNTRIES[] = {"_US", "_CA", "_MX", "_PH", "_PR", "_CL", "_CO"};
  const char *locale = paper_locale();
  for (gsize i = 0; i < G_N_ELEMENTS(LETTER_COUNTRIES); i++)
    if (strstr(locale, LETTER_COUNTRIES[i]) != NULL)
      return VD_PAPER_LETTER;
  return strchr(locale, '_') != NULL ? VD_PAPER_A4 : VD_PAPER_LETTER;
}

VdPrintChoices vd_print_choices_standard(void)
{
  return (VdPrintChoices){
      .what = VD_SHEET_CARDS, .paper = usual_paper(), .base_width = 30, .base_depth = 30};
}

VdPrintLayout vd_print_choices_get_layout(const VdPrintChoices *choices)
{
  const gboolean one_face =
      choices->layout == VD_LAYOUT_FRONTS || choices->layout == VD_LAYOUT_BACKS;
  return choices->what == VD_SHEET_KIT && one_face ? VD_LAYOUT_DUPLEX_LONG : choices->layout;
}

/* Takes the unit off the end of the text, and returns its length in millimetres. */
static double take_unit(char *text)
{
  static const struct {
    const char *word;
    double millimetres;
  } UNITS[] = {{"mm", 1}, {"cm", 10}, {"in", 25.4}, {"\"", 25.4}};
  for (gsize i = 0; i < G_N_ELEMENTS(UNITS); i++) {
    if (g_str_has_suffix(text, UNITS[i].word)) {
      text[strlen(text) - strlen(UNITS[i].word)] = '\0';
      return UNITS[i].millimetres;
    }
  }
  return 1;
}

static gboolean read_length(const char *text, double unit, double min, double max, double *out)
{
  int milli = 0;
  if (!vd_decimal_parse(text + (text[0] == '-' || text[0] == '+'), &milli, NULL))
    return FALSE;
  *out = (text[0] == '-' ? -milli : milli) * unit / 1000;
  return *out >= min && *out <= max;
}

static gboolean set_base(VdPrintChoices *choices, const char *text, GError **error)
{
  g_autofree char *typed = g_strstrip(g_ascii_strdown(text, -1));
  const double unit = take_unit(typed);
  char *cross = strchr(typed, 'x');
  if (cross != NULL)
    *cross = '\0';
  double width = 0;
  double depth = 0;
  if (!read_length(typed, unit, VD_SMALLEST_BASE, VD_LARGEST_BASE, &width) ||
      !read_length(cross != NULL ? cross + 1 : typed, unit, VD_SMALLEST_BASE, VD_LARGEST_BASE,
                   &depth))
    return vd_refuse(error,
                     _("“%s” is not a base size from %d to %d mm, such as 30, 40x20 or 1in."), text,
                     VD_SMALLEST_BASE, VD_LARGEST_BASE);
  choices->base_width = width;
  choices->base_depth = depth;
  return TRUE;
}

static gboolean set_offset(double *offset, const char *text, GError **error)
{
  g_autofree char *typed = g_strstrip(g_ascii_strdown(text, -1));
  double length = 0;
  if (!read_length(typed, take_unit(typed), -VD_LARGEST_OFFSET, VD_LARGEST_OFFSET, &length))
    return vd_refuse(error, _("“%s” is not an offset from %d to %d mm."), text, -VD_LARGEST_OFFSET,
                     VD_LARGEST_OFFSET);
  *offset = length;
  return TRUE;
}

static const VdField TERM_CHOICES[] = {
    VD_FIELD("what", TERM, VdPrintChoices, what, .terms = vd_sheets),
    VD_FIELD("paper", TERM, VdPrintChoices, paper, .terms = vd_paper_sizes),
    VD_FIELD("size", TERM, VdPrintChoices, size, .terms = vd_card_sizes),
    VD_FIELD("layout", TERM, VdPrintChoices, layout, .terms = vd_layouts),
    VD_FIELD("shape", TERM, VdPrintChoices, shape, .terms = vd_base_shapes),
    VD_FIELD("black-and-white", TERM, VdPrintChoices, black_and_white, .terms = vd_no_yes),
    VD_FIELD("one-sided", TERM, VdPrintChoices, one_sided, .terms = vd_no_yes),
    {NULL},
};

gboolean vd_print_choices_set(VdPrintChoices *choices, const char *name, const char *text,
                              GError **error)
{
  for (const VdField *choice = TERM_CHOICES; choice->name != NULL; choice++)
    if (g_str_equal(name, choice->name))
      return vd_term_parse(choice->terms, text, G_STRUCT_MEMBER_P(choices, choice->offset), error);
  if (g_str_equal(name, "base"))
    return set_base(choices, text, error);
  if (g_str_equal(name, "offset-x"))
    return set_offset(&choices->offset_x, text, error);
  if (g_str_equal(name, "offset-y"))
    return set_offset(&choices->offset_y, text, error);
  return vd_refuse(error, _("There is no print choice “%s”."), name);
}

char *vd_print_choices_to_text(const VdPrintChoices *choices)
{
  GString *text = g_string_new(NULL);
  for (const VdField *choice = TERM_CHOICES; choice->name != NULL; choice++)
    g_string_append_printf(text, "%s=%s ", choice->name,
                           choice->terms[VD_FIELD_AT(int, choices, choice)].code);
  g_autofree char *width = vd_decimal_to_code((int)lround(choices->base_width * 1000));
  g_autofree char *depth = vd_decimal_to_code((int)lround(choices->base_depth * 1000));
  g_string_append_printf(text, "base=%sx%s", width, depth);
  return g_string_free(text, FALSE);
}

VdPrintChoices vd_print_choices_from_text(const char *text)
{
  VdPrintChoices choices = vd_print_choices_standard();
  g_auto(GStrv) words = g_strsplit(text, " ", -1);
  for (char **word = words; *word != NULL; word++) {
    g_auto(GStrv) parts = g_strsplit(*word, "=", 2);
    if (g_strv_length(parts) == 2)
      vd_print_choices_set(&choices, parts[0], parts[1], NULL);
  }
  return choices;
}
