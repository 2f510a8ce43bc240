#pragma once

#include "import/vd-force.h"

/* The words that orders of battle use, in English, French and German. */

typedef enum {
  VD_WORD_RANK,
  VD_WORD_ARM,
  VD_WORD_QUALITY,
  VD_WORD_MOBILITY,
  VD_WORD_COVER,  /* VdCovered */
  VD_WORD_YES,    /* TRUE or FALSE */
  VD_WORD_COUNT,  /* VdCounted: what the number before it counts */
  VD_WORD_TITLE,  /* VdTitled */
  VD_WORD_NATION, /* It may name a side. */
  VD_WORD_TOTAL,
  VD_WORD_MONTH,
  VD_WORD_BODY,   /* A command of no fixed level: a wing, a column. */
  VD_WORD_ASSET,  /* After "Corps" or "Army", it names that command's own troops. */
  VD_WORD_STAFF,  /* An officer's post. */
  VD_WORD_VERB,   /* It belongs in a sentence, and not in a name. */
  VD_WORD_LINK,   /* A name neither begins nor ends with it. */
  VD_WORD_FILLER, /* It describes troops, but says nothing that Vedette keeps. */
  VD_N_WORD_CLASSES,
} VdWordClass;

typedef enum { VD_COUNTED_STANDS, VD_COUNTED_MEN, VD_COUNTED_GUNS } VdCounted;
typedef enum { VD_TITLED_OFFICER, VD_TITLED_NOBLE } VdTitled;
typedef enum { VD_COVERED_DUG_IN, VD_COVERED_CAMOUFLAGED } VdCovered;

/* A new vector of the text's words, in lower case and without accents. A German
 * compound that ends in a rank is two: "Husarenbrigade". */
GStrv vd_words_split(const char *text);

/* What one such word means in that class; VD_UNSTATED if nothing. */
int vd_word_meaning(const char *word, VdWordClass class);
/* The meaning of the first word that has one. */
int vd_words_find(GStrv words, VdWordClass class);

VdRank vd_words_rank(GStrv words);
/* The command whose own troops it names, as in "Corps Reserves"; else VD_RANK_UNKNOWN. */
VdRank vd_words_asset_of(GStrv words);
/* A VdArm, or VD_UNSTATED. */
int vd_words_arm(GStrv words);

/* "30th Foot", "2e Ligne", "First Brigade" */
gboolean vd_words_begin_with_ordinal(const char *text);
/* The numbered units of one rank: two in "2nd Ohio, 6th Ohio", one in "2nd Battalion, 6th Ohio". */
int vd_words_count_units(const char *text, const char *separators);
/* "Cavalry" */
gboolean vd_words_name_an_arm(const char *text);
/* "French", "Allied forces" */
gboolean vd_words_name_a_side(const char *text);
/* "Dummy", "Decoy marker 2", "Dummy Brigade" */
gboolean vd_words_name_a_dummy(const char *text);
/* "Total", "Brigade total", "Total for I Corps" */
gboolean vd_words_name_a_total(const char *text);

/* "These lists show the troops on the second day" */
gboolean vd_words_make_a_sentence(const char *text);
/* Whether it has a rank, an arm, a count of troops or an ordinal. */
gboolean vd_words_mention_troops(const char *text);
