#pragma once

#include "base/vd-terms.h"

/* What to print, and how it is to lie on the paper. */

typedef enum {
  VD_SHEET_KIT, /* All that a game needs, in one job. */
  VD_SHEET_CARDS,
  VD_SHEET_MARKERS,
  VD_SHEET_COUNTERS,
  VD_SHEET_COVERS,
  VD_SHEET_LABELS,
  VD_SHEET_POSTS,
  VD_SHEET_ROSTER,
  VD_SHEET_MAP,
  VD_SHEET_BRIEFING,
  VD_SHEET_REFERENCE,
  VD_SHEET_SLIPS,
  VD_SHEET_DEBRIEF,
  VD_SHEET_TEST_PAGE,
  VD_N_SHEETS,
} VdSheet;
extern const VdTerm vd_sheets[];

typedef struct {
  gboolean pieces;        /* It is cut into pieces that bear numbers. */
  gboolean tokens;        /* Those are markers, counters or labels, not cards. */
  gboolean by_side;       /* It is made for one side at a time. */
  gboolean umpires;       /* It holds more than any one side may know. */
  gboolean fixes_numbers; /* A side's numbers stay as they are, once it is printed. */
  gboolean tags;          /* It is of use only with photographs. */
} VdSheetTraits;
extern const VdSheetTraits vd_sheet_traits[VD_N_SHEETS];

/* Whether a sheet of pieces stands for that kind. Labels are for cards and markers. */
gboolean vd_sheet_takes(VdSheet sheet, VdKind kind);

typedef enum { VD_PAPER_LETTER, VD_PAPER_A4 } VdPaperSize;
extern const VdTerm vd_paper_sizes[];

typedef enum { VD_CARD_FULL, VD_CARD_4X6 } VdCardSize;
extern const VdTerm vd_card_sizes[];

typedef enum {
  VD_LAYOUT_DUPLEX_LONG,
  VD_LAYOUT_DUPLEX_SHORT,
  VD_LAYOUT_FOLD,
  VD_LAYOUT_FRONTS,
  VD_LAYOUT_BACKS,
} VdPrintLayout;
extern const VdTerm vd_layouts[];

static inline gboolean vd_layout_is_duplex(VdPrintLayout layout)
{
  return layout == VD_LAYOUT_DUPLEX_LONG || layout == VD_LAYOUT_DUPLEX_SHORT;
}

typedef enum { VD_BASE_ROUND, VD_BASE_RECTANGLE } VdBaseShape;
extern const VdTerm vd_base_shapes[];

enum { VD_SMALLEST_BASE = 10, VD_LARGEST_BASE = 120, VD_LARGEST_OFFSET = 10 }; /* mm */

/* In mm, measured on rendered photographs: a smaller base has too small a tag. */
enum { VD_SMALLEST_TAGGED_BASE = 40 };

typedef struct {
  VdSheet what;
  VdPaperSize paper;
  VdCardSize size;
  VdPrintLayout layout;
  gboolean black_and_white;
  gboolean one_sided; /* No blank page is needed to keep two briefings off one sheet. */
  VdBaseShape shape;  /* Of markers and counters. */
  double base_width;  /* Millimetres, like the rest. */
  double base_depth;
  double offset_x; /* Moves every back right and down on its page. */
  double offset_y;
} VdPrintChoices;

/* Full-size cards, in duplex on the long edge of the locale's usual paper. */
VdPrintChoices vd_print_choices_standard(void);

/* The chosen layout; but a kit needs both faces of its cards, so there one face means duplex. */
VdPrintLayout vd_print_choices_get_layout(const VdPrintChoices *choices);

/* The names that vd_print_choices_set() knows; it ends with NULL. */
extern const char *const vd_print_choice_names[];
/* Sets one choice as the command line spells it. On failure nothing changes. */
gboolean vd_print_choices_set(VdPrintChoices *choices, const char *name, const char *text,
                              GError **error);

/* A new string of `name=value` words: all but the offset, which belongs to a printer. */
char *vd_print_choices_to_text(const VdPrintChoices *choices);
/* The standard choices, changed by every word of the text that makes sense. */
VdPrintChoices vd_print_choices_from_text(const char *text);
