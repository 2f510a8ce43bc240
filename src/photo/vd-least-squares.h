#pragma once

#include <glib.h>

/* Levenberg and Marquardt's method, for a few unknowns that are each of about the size 1. */

enum { VD_MAX_UNKNOWNS = 12 };

typedef struct {
  int unknowns;
  int residuals;
  /* Each residual is in standard deviations. */
  void (*evaluate)(const double *values, gconstpointer data, double *residuals);
  gconstpointer data;
} VdProblem;

/* The values' uncertainty: their covariance is the inverse of root * root transposed. */
typedef struct {
  int unknowns;
  double root[VD_MAX_UNKNOWNS][VD_MAX_UNKNOWNS];
} VdSpread;

/* Improves the values, and returns the sum of the squared residuals. */
double vd_least_squares(const VdProblem *problem, double *values, VdSpread *spread);

/* The variance of something that changes with the values at these rates. */
double vd_spread_variance(const VdSpread *spread, const double *rates);
