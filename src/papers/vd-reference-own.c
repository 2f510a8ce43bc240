#include "papers/vd-reference-own.h"

#include "base/vd-each.h"
#include "base/vd-text.h"

#include <glib/gi18n.h>

static void add_introduction(VdArticle *article, const VdOwnTable *table)
{
  g_autofree char *heading =
      g_strdup_printf(table->house ? _("%s (house)") : _("%s (this scenario)"), table->name);
  g_autoptr(GString) text = g_string_new(NULL);
  if (table->dice != NULL)
    vd_text_add(text, " ", _("Roll %s. The chances are without modifiers."), table->dice);
  if (table->hook == VD_HOOK_SPOTTING)
    vd_text_append(text, " ",
                   _("It decides what a contact or a sighting shows. A dummy spots as a real piece "
                     "does, and is removed when it would be shown real or placed."));
  if (table->hook == VD_HOOK_DISPATCH)
    vd_text_append(text, " ", _("It decides what becomes of a dispatch when it arrives."));
  vd_article_add_heading(article, heading);
  if (text->len > 0)
    vd_article_add_paragraph(article, text->str);
}

static void add_rows(VdArticle *article, const VdOwnTable *table)
{
  g_autoptr(GStrvBuilder) cells = g_strv_builder_new();
  g_strv_builder_add(cells, table->dice != NULL ? _("Modified roll") : _("Number"));
  VD_EACH (const VdHeading, heading, table->columns)
    g_strv_builder_add(cells, heading->name);
  if (table->columns->len == 0)
    g_strv_builder_add(cells, _("Result"));
  if (table->dice != NULL)
    g_strv_builder_add(cells, _("Chance"));
  g_auto(GStrv) header = g_strv_builder_end(cells);
  VdBlock *block = vd_article_add_table(article, (const char *const *)header);

  g_autofree double *chances = vd_own_table_chances(table, 0);
  for (guint i = 0; i < table->rows->len; i++) {
    g_autofree char *range = vd_row_describe_range(table->rows->pdata[i]);
    g_auto(GStrv) results = vd_own_table_cells(table, table->rows->pdata[i]);
    g_autofree char *chance = vd_chance_format(chances[i]);
    g_strv_builder_add(cells, range);
    g_strv_builder_addv(cells, (const char **)results);
    if (table->dice != NULL)
      g_strv_builder_add(cells, chance);
    g_auto(GStrv) row = g_strv_builder_end(cells);
    vd_block_add_row(block, (const char *const *)row);
  }
}

static void add_modifiers(VdArticle *article, const VdOwnTable *table)
{
  g_autoptr(GString) list = g_string_new(NULL);
  VD_EACH (const VdModifier, modifier, table->modifiers) {
    g_autofree char *text = vd_modifier_describe(modifier);
    vd_text_append(list, "; ", text);
  }
  if (list->len > 0)
    vd_article_add_formatted(article, _("Modifiers: %s."), list->str);
}

static char *describe_sequel(const VdOwnResult *result, VdHook moment)
{
  GString *text = g_string_new(NULL);
  if (result->effect != VD_EFFECT_NONE || (moment != VD_HOOK_NONE && result->then == NULL))
    g_string_append(text, vd_effect_label(result->effect, moment));
  if (result->effect == VD_EFFECT_DELAY || result->effect == VD_EFFECT_AGAIN)
    vd_text_add(text, " ", ngettext("(%d turn)", "(%d turns)", result->turns), result->turns);
  if (result->then != NULL)
    vd_text_add(text, ". ", _("Roll on “%s”"), result->then);
  return g_string_free(text, FALSE);
}

static void add_key(VdArticle *article, const VdOwnTable *table, VdHook moment)
{
  VdBlock *block = vd_article_add_table(
      article, (const char *[]){_("Result"), _("Words"), _("Who hears"), _("Then"), NULL});
  g_autoptr(GPtrArray) names = vd_own_table_list_results(table);
  VD_EACH (const char, name, names) {
    g_autoptr(VdOwnResult) result = vd_own_table_result(table, name);
    g_autofree char *sequel = describe_sequel(result, moment);
    const VdHearers hearers = vd_own_result_hearers(result, moment);
    vd_block_add_row(block, (const char *[]){name, result->words != NULL ? result->words : name,
                                             moment == VD_HOOK_NONE && hearers == VD_HEARERS_ROLLER
                                                 ? _("Whomever the umpire tells")
                                                 : vd_hearers_label(hearers, moment),
                                             sequel, NULL});
  }
}

void vd_reference_add_own_table(VdArticle *article, const GPtrArray *tables,
                                const VdOwnTable *table)
{
  add_introduction(article, table);
  add_rows(article, table);
  add_modifiers(article, table);
  if (table->results->len > 0)
    add_key(article, table, vd_own_tables_moment(tables, table));
}
