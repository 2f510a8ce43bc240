#include "cli/vd-cli-ruling.h"

#include "base/vd-error.h"
#include "base/vd-limits.h"
#include "base/vd-text.h"
#include "document/vd-club-rules.h"
#include "game/withdraw/vd-withdrawn.h"
#include "papers/vd-reference-own.h"
#include "view/vd-article.h"

#include <glib/gi18n.h>

/* Making a scenario, reading it, and stepping through its history. */

static gboolean run_new(VdCliCall *call, GError **error)
{
  const char *typed = vd_request_get(call->request, "seed");
  g_autofree char *seed = NULL;
  if (!vd_text_set_clean(&seed, typed, FALSE, error))
    return FALSE;
  if (typed != NULL && seed == NULL)
    return vd_refuse(error, _("The seed cannot be empty."));
  g_autoptr(VdGame) game = vd_game_new_standard(seed);
  const gboolean by_default = !vd_cli_switch(call, "standard") && vd_default_rules_exist();
  if (by_default && !vd_default_rules_apply(&game, error))
    return FALSE;
  game->options = vd_value_unshare(game->options);
  if (!vd_text_set_clean(&game->options->title, vd_request_get(call->request, "title"), FALSE,
                         error))
    return FALSE;

  g_autoptr(VdDocument) document =
      vd_document_create(call->path, vd_history_new(game, NULL), VD_SAVING_STRICT, error);
  g_autofree char *name = g_filename_display_name(call->path);
  g_string_printf(call->text, _("Created %s.\n"), name);
  if (by_default)
    g_string_append_printf(call->text, "%s\n", _("It has your default rules."));
  vd_json_text(call->json, "title", game->options->title);
  return document != NULL;
}

static void append_article(GString *text, const VdArticle *article)
{
  g_autofree char *words = vd_article_to_text(article);
  g_string_append(text, words);
}

static void add_roster_row(VdBlock *table, const VdPiece *piece)
{
  const VdUnit *unit = piece->unit;
  g_autofree char *number =
      piece->number != 0 ? g_strdup_printf("%d", piece->number) : g_strdup("-");
  g_autofree char *ticks = piece->ticks != 0 ? g_strdup_printf("%d", piece->ticks) : g_strdup("");
  vd_block_add_row(
      table, (const char *[]){
                 number, unit->real ? unit->name : _("(dummy)"), vd_text_or_empty(unit->superior),
                 vd_term_label(vd_kinds, (int)unit->kind), vd_term_label(vd_arms, (int)unit->arm),
                 vd_term_label(vd_states, (int)piece->state), ticks, NULL});
}

static gboolean run_roster(VdCliCall *call, GError **error)
{
  const VdGame *game = vd_document_get_game(call->document);
  g_autoptr(VdArticle) article = vd_article_new(
      game->options->title != NULL ? game->options->title : _("Master roster"), NULL);
  vd_json_begin_array(call->json, "pieces");
  VD_EACH (const VdSide, side, game->sides) {
    g_autoptr(GPtrArray) pieces = vd_game_list_pieces(game, side->id);
    vd_article_add_heading(article, side->name);
    VdBlock *table = vd_article_add_table(
        article, (const char *[]){_("No."), _("Name"), _("Superior"), _("Kind"), _("Arm"),
                                  _("State"), _("Ticks"), NULL});
    for (guint i = 0; i < pieces->len; i++) {
      vd_json_piece(call->json, game, pieces->pdata[i]);
      add_roster_row(table, pieces->pdata[i]);
    }
  }
  json_builder_end_array(call->json);
  append_article(call->text, article);
  return TRUE;
}

static void add_options(VdCliCall *call, const VdGame *game, VdArticle *article)
{
  const VdRules rules = vd_game_rules(game);
  VdBlock *table =
      vd_article_add_table(article, (const char *[]){_("Option"), _("Value"), _("Meaning"), NULL});
  vd_json_begin_object(call->json, "options");
  for (const VdOptionSpec *spec = vd_option_specs; spec->name != NULL; spec++) {
    const char *own = vd_rules_own_choice(&rules, spec);
    g_autofree char *value =
        own != NULL ? g_strdup(own) : vd_field_get(vd_option_field(spec), game->options);
    g_autofree char *meaning =
        spec->house ? g_strdup_printf(_("%s (house: %s)"), _(spec->hint), spec->standard)
                    : g_strdup(_(spec->hint));
    vd_json_text(call->json, spec->name, value);
    vd_block_add_row(table, (const char *[]){spec->name, value, meaning, NULL});
  }
  json_builder_end_object(call->json);
}

static gboolean run_settings(VdCliCall *call, GError **error)
{
  const VdGame *game = vd_document_get_game(call->document);
  g_autoptr(VdArticle) article = vd_article_new(_("Options and tables"), NULL);
  add_options(call, game, article);
  vd_json_begin_object(call->json, "tables");
  for (int id = 0; id < VD_N_TABLES; id++) {
    const VdTable *table = game->tables->pdata[id];
    vd_article_add_heading(article, vd_table_names[id].code);
    vd_article_add_paragraph(article, _(vd_table_spec(table->id)->hint));
    vd_json_begin_array(call->json, vd_table_names[id].code);
    for (guint i = 0; i < table->rows->len; i++) {
      g_autofree char *row = vd_row_to_code(table->rows->pdata[i]);
      json_builder_add_string_value(call->json, row);
      vd_article_add_paragraph(article, row);
    }
    json_builder_end_array(call->json);
  }
  json_builder_end_object(call->json);
  vd_json_begin_array(call->json, "own_tables");
  VD_EACH (const VdOwnTable, table, game->own_tables) {
    json_builder_add_string_value(call->json, table->name);
    vd_reference_add_own_table(article, game->own_tables, table);
  }
  json_builder_end_array(call->json);
  append_article(call->text, article);
  return TRUE;
}

typedef struct {
  int side;
  int piece;
  int turn; /* -1 for any. */
} Filter;

/* Of the journal, those in effect and what the players wrote. */
static void log_records(VdCliCall *call, const GPtrArray *journal, const GPtrArray *done,
                        const VdGame *game, Filter filter, gboolean numbered)
{
  g_autoptr(VdWithdrawn) withdrawn = vd_withdrawn_new(done, 0);
  guint count = 0;
  VD_EACH (const VdRecord, record, journal) {
    const gboolean stands = count < done->len && done->pdata[count] == record;
    const gboolean is_withdrawn = stands && vd_withdrawn_has(withdrawn, count);
    count += stands;
    if (!stands && record->type != VD_RECORD_WRITTEN)
      continue;
    if ((filter.turn >= 0 && record->turn != filter.turn) ||
        (filter.piece != 0 && !vd_record_concerns_piece(record, filter.piece)) ||
        (filter.side != 0 && !vd_record_concerns_side(record, game, filter.side)))
      continue;
    g_autoptr(VdRuling) ruling = vd_ruling_new(record, vd_game_scale(game));
    g_autofree char *time = vd_game_time(game, record->turn);
    g_string_append_printf(call->text, _("Turn %d, %s: %s\n"), record->turn, time, ruling->title);
    if (is_withdrawn)
      g_string_append_printf(call->text, "  %s\n", _("WITHDRAWN"));
    vd_cli_append_ruling(call->text, ruling, "  ");
    json_builder_begin_object(call->json);
    vd_json_int(call->json, "turn", record->turn);
    vd_json_int(call->json, "number", numbered && stands ? count : 0);
    vd_json_flag(call->json, "withdrawn", is_withdrawn);
    vd_json_text(call->json, "command", record->command);
    vd_json_text(call->json, "title", ruling->title);
    vd_json_ruling(call->json, ruling);
    json_builder_end_object(call->json);
  }
}

static gboolean run_log(VdCliCall *call, GError **error)
{
  const VdHistory *history = vd_document_get_history(call->document);
  const char *turn = vd_request_get(call->request, "turn");
  Filter filter = {vd_request_value(call->request, "side")->who.side,
                   vd_request_value(call->request, "piece")->piece, -1};
  if (turn != NULL && !vd_text_to_int(turn, 0, VD_MAX_TURN, &filter.turn, error))
    return FALSE;
  vd_json_begin_array(call->json, "records");
  log_records(call, history->prelude, history->prelude, history->game, filter, FALSE);
  log_records(call, history->frozen ? history->journal : history->done, history->done,
              history->game, filter, TRUE);
  if (call->text->len == 0)
    g_string_printf(call->text, "%s\n", _("There are no such rulings."));
  json_builder_end_array(call->json);
  return TRUE;
}

gboolean vd_cli_take_step(VdCliCall *call, gboolean undo, GError **error)
{
  if (undo && !vd_document_get_history(call->document)->frozen)
    return vd_refuse(error,
                     _("There is nothing to undo: until play begins, the file keeps no history."));
  g_autoptr(VdRecord) record =
      undo ? vd_access_undo(call->access, error) : vd_access_redo(call->access, error);
  if (record == NULL)
    return FALSE;
  g_autofree char *title =
      vd_record_title(record, vd_game_scale(vd_document_get_game(call->document)));
  g_string_printf(call->text, undo ? _("Undone: %s\n") : _("Redone: %s\n"), title);
  if (undo && vd_record_was_told(record))
    g_string_append_printf(call->text, "%s\n", _("The players have already been told the result."));
  vd_json_text(call->json, "title", title);
  vd_json_flag(call->json, "told", vd_record_was_told(record));
  return TRUE;
}

static gboolean run_undo(VdCliCall *call, GError **error)
{
  return vd_cli_take_step(call, TRUE, error);
}

static gboolean run_redo(VdCliCall *call, GError **error)
{
  return vd_cli_take_step(call, FALSE, error);
}

static void list_rulings(VdCliCall *call)
{
  const VdHistory *history = vd_document_get_history(call->document);
  g_autoptr(VdWithdrawn) withdrawn = vd_withdrawn_new(history->done, 0);
  vd_json_begin_array(call->json, "rulings");
  for (guint i = 0; i < history->done->len; i++) {
    const VdRecord *record = history->done->pdata[i];
    if (!vd_record_is_withdrawable(record) || vd_withdrawn_has(withdrawn, i))
      continue;
    g_autofree char *title = vd_record_title(record, vd_game_scale(history->game));
    g_autofree char *line = g_strdup_printf(_("Turn %d: %s"), record->turn, title);
    g_string_append_printf(call->text, "%4u  %s\n", i + 1, line);
    json_builder_begin_object(call->json);
    vd_json_int(call->json, "number", i + 1);
    vd_json_int(call->json, "turn", record->turn);
    vd_json_text(call->json, "title", title);
    json_builder_end_object(call->json);
  }
  json_builder_end_array(call->json);
  if (call->text->len == 0)
    g_string_printf(call->text, "%s\n", _("There are no such rulings."));
}

static gboolean run_withdraw(VdCliCall *call, GError **error)
{
  const char *typed = vd_request_get(call->request, "ruling");
  int number = 0;
  if (typed == NULL) {
    list_rulings(call);
    return TRUE;
  }
  if (!vd_text_to_int(typed, 1, VD_MAX_RECORDS, &number, error))
    return FALSE;
  g_autoptr(VdRecord) record = vd_access_withdraw(call->access, (guint)number - 1, error);
  if (record == NULL)
    return FALSE;
  g_autoptr(VdRuling) ruling =
      vd_ruling_new(record, vd_game_scale(vd_document_get_game(call->document)));
  vd_json_int(call->json, "turn", record->turn);
  vd_json_ruling(call->json, ruling);
  g_string_append_printf(call->text, "%s\n", ruling->title);
  vd_cli_append_ruling(call->text, ruling, "");
  return TRUE;
}

const VdCliTool vd_cli_file_tools[] = {
    {"new", run_new, TRUE, N_("Create a scenario; never overwrites"),
     VD_PARAMS({"title", 0, "TEXT", N_("The scenario’s title")},
               {"seed", 0, "TEXT", N_("For repeatable dice; whoever guesses it knows every roll")},
               {"standard", VD_PARAM_SWITCH, NULL,
                N_("The standard rules, in place of your default ones")})},
    {"roster", run_roster, FALSE, N_("List every piece"), VD_NO_PARAMS},
    {"settings", run_settings, FALSE, N_("List the options and the tables"), VD_NO_PARAMS},
    {"log", run_log, FALSE, N_("List every ruling"),
     VD_PARAMS({"side", 0, "SIDE", N_("Only this side"), VD_ARG_SIDE},
               {"piece", 0, "PIECE", N_("Only this piece"), VD_ARG_PIECE},
               {"turn", 0, "N", N_("Only this turn")})},
    {"undo", run_undo, FALSE, N_("Undo the last action of play"), VD_NO_PARAMS},
    {"redo", run_redo, FALSE, N_("Do again what was undone"), VD_NO_PARAMS},
    {"withdraw", run_withdraw, FALSE, N_("Take back an earlier ruling, and keep later play"),
     VD_PARAMS(
         {"ruling", VD_PARAM_POSITIONAL, "N", N_("Its number; leave it out to list the rulings")})},
    {NULL},
};
