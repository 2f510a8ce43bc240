#include "papers/vd-papers.h"

#include "base/vd-each.h"
#include "base/vd-text.h"
#include "game/model/vd-penalty.h"
#include "papers/vd-reference-own.h"

#include <glib/gi18n.h>

static const char *const LEARNED[VD_BAND_NONE] = {
    N_("That troops may be there"),
    N_("Infantry, or else cavalry or artillery"),
    N_("Rough strength, any guns, perhaps how well drilled"),
    N_("Speed, heading and nationality"),
    N_("Exact numbers, perhaps the unit"),
    N_("Almost surely the unit"),
};

/* Neither a house value nor the umpire's own is passed off as published. */
static char *mark_origin(const char *text, gboolean house, gboolean changed)
{
  if (changed)
    return g_strdup_printf(_("%s (this scenario)"), text);
  return house ? g_strdup_printf(_("%s (house)"), text) : g_strdup(text);
}

static gboolean is_positive(const char *number)
{
  return g_ascii_isdigit(number[0]) && !g_str_equal(number, "0");
}

/* Whether the umpire's spotting table has taken this option's place. */
static gboolean is_replaced(const VdGame *game, const VdOptionSpec *spec)
{
  static const char *const REPLACED[] = {"figure-range",  "figures-within", "open-within",
                                         "first-figures", "in-transit",     NULL};
  return g_strv_contains(REPLACED, spec->name) &&
         vd_own_tables_hooked(game->own_tables, VD_HOOK_SPOTTING) != NULL;
}

static void add_options(VdArticle *article, const VdGame *game, VdGroup group)
{
  const VdOptions *options = game->options;
  const VdRules rules = vd_game_rules(game);
  g_autoptr(VdOptions) standard = vd_options_new();
  VdBlock *table =
      vd_article_add_table(article, (const char *[]){_("Option"), _("Value"), _("Meaning"), NULL});
  for (const VdOptionSpec *spec = vd_option_specs; spec->name != NULL; spec++) {
    const VdField *field = vd_option_field(spec);
    /* The title and the systems in play speak for themselves. */
    const gboolean evident =
        group == VD_GROUP_GENERAL && (field->type == VD_FIELD_FLAG || field->type == VD_FIELD_TEXT);
    if (spec->group != group || evident || is_replaced(game, spec))
      continue;

    const gboolean choice = field->type == VD_FIELD_FLAG || field->type == VD_FIELD_TERM;
    const gboolean same = vd_field_is_same(field, options, standard);
    const char *own = vd_rules_own_choice(&rules, spec);
    g_autofree char *value = own != NULL ? g_strdup(own) : vd_option_describe(spec, options);
    const gboolean bonus = field->type == VD_FIELD_INT && field->min < 0 && is_positive(value);
    g_autofree char *shown = g_strconcat(bonus ? "+" : "", value, NULL);
    g_autofree char *marked = mark_origin(shown, spec->house && same, !same && !choice);
    vd_block_add_row(table, (const char *[]){_(spec->label), marked, _(spec->hint), NULL});
  }
}

static char *describe_cell(const VdGame *game, const VdTable *table, const VdRow *row, int column)
{
  const VdColumn *spec = &vd_table_spec(table->id)->columns[column];
  g_autofree char *cell = vd_row_cell(table, row, column);
  VdDistance distance = {0};
  switch (spec->type) {
  case VD_CELL_TERM:
    return g_strdup(vd_term_label(spec->terms, vd_term_find(spec->terms, cell)));
  case VD_CELL_DISTANCE:
    vd_distance_parse(cell, VD_INCHES, &distance, NULL);
    if (table->id == VD_TABLE_VISIBILITY && !game->options->telescopes)
      distance.milli /= 2;
    return vd_distance_format_with_tape(distance, vd_game_scale(game));
  case VD_CELL_TEXT:
    if (vd_text_is_empty(cell))
      return vd_phrase_to_text(&(VdPhrase){vd_penalty_phrase_code(row)}, vd_game_scale(game));
    break;
  case VD_CELL_INT:
    if (spec->min < 0 && is_positive(cell))
      return g_strconcat("+", cell, NULL);
    break;
  }
  return g_steal_pointer(&cell);
}

static void add_row(VdBlock *block, const VdGame *game, const VdTable *table, const VdRow *row)
{
  const int n_columns = vd_table_spec(table->id)->n_columns;
  g_auto(GStrv) cells = g_new0(char *, n_columns + 3);
  cells[0] = vd_row_describe(table, row);
  for (int column = 0; column < n_columns; column++)
    cells[column + 1] = describe_cell(game, table, row, column);
  if (table->id == VD_TABLE_VISIBILITY)
    cells[n_columns + 1] = g_strdup(_(LEARNED[vd_term_find(vd_bands, row->key)]));
  vd_block_add_row(block, (const char *const *)cells);
}

static void add_table(VdArticle *article, const VdGame *game, const VdTable *table)
{
  const VdTableSpec *spec = vd_table_spec(table->id);
  g_autoptr(VdTable) standard = vd_table_new_standard(table->id);
  g_autofree char *heading = mark_origin(vd_term_label(vd_table_names, table->id), spec->house,
                                         !vd_value_equal(table, standard));
  vd_article_add_heading(article, heading);
  if (table->id == VD_TABLE_OVERCROWDING)
    vd_article_add_paragraph(article, _("Figures that overlap a neighbour’s when placed stay in "
                                        "their space, and both units suffer until they redeploy."));
  else
    vd_article_add_paragraph(article, _(spec->hint));
  if (table->id == VD_TABLE_SCOUTING)
    vd_article_add_paragraph(
        article, _("Failed: report no enemy. Vague: give the troop types, roughly where, and each "
                   "count up to half too high or too low. Placed: the stands go on the table. Tell "
                   "a false report "
                   "in the words of a vague one, and never tell the die."));
  if (table->id == VD_TABLE_VISIBILITY && !game->options->telescopes)
    vd_article_add_paragraph(article, _("There are no telescopes: these distances are halved "
                                        "already."));

  g_autofree const char **header = g_new0(const char *, spec->n_columns + 3);
  header[0] = _(spec->key_label);
  for (int column = 0; column < spec->n_columns; column++)
    header[column + 1] = _(spec->columns[column].label);
  if (table->id == VD_TABLE_VISIBILITY)
    header[spec->n_columns + 1] = _("The observer learns");

  const VdRules rules = vd_game_rules(game);
  VdBlock *block = vd_article_add_table(article, header);
  if (table->id == VD_TABLE_OVERCROWDING)
    add_row(block, game, table, vd_table_row(table, vd_penalty_key(&rules)));
  else
    for (guint i = 0; i < table->rows->len; i++)
      add_row(block, game, table, table->rows->pdata[i]);
}

static void add_detection(VdArticle *article)
{
  static const char *const ROWS[][2] = {
      {N_("Dummy and dummy"), N_("Both are removed.")},
      {N_("Real and dummy"), N_("The dummy is removed. The other is known to be real, no more.")},
      {N_("Both real, within figure range"), N_("Both are placed as figures.")},
      {N_("Both real, farther apart"), N_("Both become dust.")},
      {N_("Real, but concealed"),
       N_("It is known to be real, no more. House: an opponent in the open is still placed.")},
  };
  vd_article_add_heading(article, _("When markers detect each other"));
  vd_article_add_paragraph(article, _("Rule on every pair before removing anything."));
  VdBlock *table = vd_article_add_table(article, (const char *[]){_("Pair"), _("Result"), NULL});
  for (gsize i = 0; i < G_N_ELEMENTS(ROWS); i++)
    vd_block_add_row(table, (const char *[]){_(ROWS[i][0]), _(ROWS[i][1]), NULL});
}

static void add_system(VdArticle *article, const VdGame *game, VdGroup group)
{
  vd_article_add_heading(article, vd_term_label(vd_groups, group));
  if (group == VD_GROUP_SCOUTING)
    vd_article_add_paragraph(
        article, _("A scout looks at an area 4 in wide by 2 in deep in cover, or 6 by 4 in the "
                   "open, and reports at the end of the round."));
  add_options(article, game, group);
  const VdOwnTable *spotting = vd_own_tables_hooked(game->own_tables, VD_HOOK_SPOTTING);
  if (spotting != NULL && (group == VD_GROUP_MARKERS || group == VD_GROUP_CARDS))
    vd_article_add_formatted(article, _("The table “%s” decides what is shown, at once."),
                             spotting->name);
  else if (group == VD_GROUP_MARKERS)
    add_detection(article);
  if (group == VD_GROUP_CARDS)
    vd_article_add_paragraph(
        article, _("When a card’s figures are placed, its ticks are shared equally among the units "
                   "of the leading wave, and morale checks fall due. House: round each later "
                   "wave’s share to the nearest hit, and dice for the leftovers."));
  for (VdTableId id = 0; id < VD_N_TABLES; id++)
    if (vd_table_spec(id)->group == group)
      add_table(article, game, game->tables->pdata[id]);
  if (group == VD_GROUP_SCOUTING)
    vd_article_add_paragraph(
        article, _("A known track through woods or rough cancels what vehicles add for it; units "
                   "on it go in single file and fire at half effect. An element that has crossed "
                   "an obstacle before makes at least a half move, or 3 in on foot. House: that "
                   "never lifts the ban on hedgerows."));
}

VdArticle *vd_reference_article(const VdGame *game)
{
  VdArticle *article = vd_article_new(_("Reference Sheet"), game->options->title);
  vd_article_add_paragraph(
      article,
      _("“Within” includes the limit, and a die is a d10 unless its table says otherwise. “House” "
        "marks what the "
        "published rules do not give; “this scenario” marks what the umpire has changed."));
  add_system(article, game, VD_GROUP_GENERAL);
  if (game->map != NULL)
    add_system(article, game, VD_GROUP_MAP);
  for (VdGroup group = 0; group < VD_GROUP_GENERAL; group++)
    if (game->options->systems[group])
      add_system(article, game, group);
  VD_EACH (const VdOwnTable, table, game->own_tables)
    vd_reference_add_own_table(article, game->own_tables, table);
  return article;
}
