#pragma once

#include "base/vd-dice.h"

enum { VD_MAX_DICE = 100, VD_MAX_FACES = 1000, VD_MAX_PLUS = 9999 };
enum { VD_MAX_SUM = VD_MAX_DICE * VD_MAX_FACES };

/* Any dice, such as 2d6+1, d100 or d10-d6. Their *sum* leaves out the number that is added. */
typedef struct {
  int count;
  gint16 faces[VD_MAX_DICE]; /* Of each die; negative for one that is taken off. */
  int plus;
} VdFormula;

/* The die of the published rules. */
#define VD_D10 ((VdFormula){1, {VD_DIE_FACES}})

/* Also reads `D%`, `2W6`, `2d6 + 1` and a true minus sign. An error names the character. */
gboolean vd_formula_parse(const char *text, VdFormula *formula, GError **error);
/* Whether the text begins as dice do, and so is meant as dice even if it is wrong. */
gboolean vd_formula_is_meant(const char *text);
/* A new string, such as `2d6+1`. */
char *vd_formula_to_code(const VdFormula *formula);

int vd_formula_lowest(const VdFormula *formula);
int vd_formula_highest(const VdFormula *formula);

/* Returns the sum, and appends each die to `shown`, an array of int, unless that is NULL. */
int vd_formula_roll(const VdFormula *formula, VdDice *dice, GArray *shown);
/* The sum of the umpire's own dice. On a lone d10 or d100, 0 is the highest face. */
gboolean vd_formula_take_sum(const VdFormula *formula, int *sum, GError **error);

/* A new array: the chance of each sum, from the lowest to the highest. */
double *vd_formula_chances(const VdFormula *formula);
/* In how many ways the dice can fall; 0 if in more than a million. */
int vd_formula_ways(const VdFormula *formula);
/* A new string, such as `42%`. What is merely unlikely is never 0%, nor what is likely 100%. */
char *vd_chance_format(double chance);
