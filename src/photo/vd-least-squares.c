#include "photo/vd-least-squares.h"

#include <math.h>

enum { MOST_STEPS = 60 };
static const double NUDGE = 1e-6;

static double dot(const double *a, const double *b, int count)
{
  double sum = 0;
  for (int i = 0; i < count; i++)
    sum += a[i] * b[i];
  return sum;
}

/* Cholesky's factor of the normal matrix. Each unknown has a row of slopes. */
static VdSpread factor(const VdProblem *problem, const double *slopes, double damping)
{
  const gsize length = (gsize)problem->residuals;
  VdSpread spread = {problem->unknowns};
  for (int i = 0; i < problem->unknowns; i++) {
    for (int j = 0; j <= i; j++) {
      const double normal = dot(slopes + i * length, slopes + j * length, problem->residuals);
      const double rest = normal - dot(spread.root[i], spread.root[j], j);
      spread.root[i][j] =
          i == j ? sqrt(fmax(rest + damping * normal, 1e-12)) : rest / spread.root[j][j];
    }
  }
  return spread;
}

static void solve_lower(const VdSpread *spread, const double *given, double *out)
{
  for (int i = 0; i < spread->unknowns; i++)
    out[i] = (given[i] - dot(spread->root[i], out, i)) / spread->root[i][i];
}

static void solve_upper(const VdSpread *spread, double *values)
{
  for (int i = spread->unknowns - 1; i >= 0; i--) {
    for (int j = i + 1; j < spread->unknowns; j++)
      values[i] -= spread->root[j][i] * values[j];
    values[i] /= spread->root[i][i];
  }
}

/* Returns the cost. */
static double measure_slopes(const VdProblem *problem, double *values, double *residuals,
                             double *slopes, double *gradient)
{
  problem->evaluate(values, problem->data, residuals);
  for (int i = 0; i < problem->unknowns; i++) {
    double *row = slopes + (gsize)i * problem->residuals;
    values[i] += NUDGE;
    problem->evaluate(values, problem->data, row);
    values[i] -= NUDGE;
    for (int r = 0; r < problem->residuals; r++)
      row[r] = (row[r] - residuals[r]) / NUDGE;
    gradient[i] = dot(row, residuals, problem->residuals);
  }
  return dot(residuals, residuals, problem->residuals);
}

double vd_least_squares(const VdProblem *problem, double *values, VdSpread *spread)
{
  g_autofree double *residuals = g_new0(double, problem->residuals);
  g_autofree double *slopes = g_new0(double, (gsize)problem->residuals * problem->unknowns);
  double gradient[VD_MAX_UNKNOWNS] = {0};
  double cost = measure_slopes(problem, values, residuals, slopes, gradient);
  double damping = 1e-2;
  for (int step = 0; step < MOST_STEPS && damping < 1e6; step++) {
    const VdSpread damped = factor(problem, slopes, damping);
    double tried[VD_MAX_UNKNOWNS] = {0};
    solve_lower(&damped, gradient, tried);
    solve_upper(&damped, tried);
    for (int i = 0; i < problem->unknowns; i++)
      tried[i] = values[i] - tried[i];
    problem->evaluate(tried, problem->data, residuals);
    const double gain = cost - dot(residuals, residuals, problem->residuals);
    if (!(gain > 0)) {
      damping *= 8;
      continue;
    }
    memcpy(values, tried, sizeof(double) * problem->unknowns);
    cost = measure_slopes(problem, values, residuals, slopes, gradient);
    if (gain < 1e-3 && damping < 1e-4)
      break;
    damping /= 6;
  }
  *spread = factor(problem, slopes, 0);
  return cost;
}

double vd_spread_variance(const VdSpread *spread, const double *rates)
{
  double scaled[VD_MAX_UNKNOWNS] = {0};
  solve_lower(spread, rates, scaled);
  return dot(scaled, scaled, spread->unknowns);
}
