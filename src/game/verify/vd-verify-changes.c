#include "game/verify/vd-verify-checks.h"

#include "base/vd-field.h"
#include "base/vd-text.h"
#include "game/history/vd-ruling.h"

#include <glib/gi18n.h>

/* A title is only the file's word for what was done, so a new number is spelled out. */
static void list_renumbering(VdVerdict *verdict, const VdGame *sealed, const VdEvent *event,
                             int turn)
{
  const VdPiece *before = vd_game_piece(sealed, event->piece);
  if (before == NULL || event->number == 0 || before->number == event->number)
    return;
  g_autofree char *name = vd_game_secret_name(sealed, before);
  vd_verdict_add(verdict, VD_REMARK_ROSTER, turn, _("%s took the number %d."), name, event->number);
}

/* `stands: 2 → 4, components`, in the file's own words. Lists and long texts are only named. */
static void add_differences(GString *text, gconstpointer before, gconstpointer now)
{
  for (const VdField *field = vd_value_shape(now)->fields; field->name != NULL; field++) {
    if (field->type == VD_FIELD_LIST &&
        !vd_value_lists_equal(VD_FIELD_AT(GPtrArray *, before, field),
                              VD_FIELD_AT(GPtrArray *, now, field)))
      vd_text_append(text, ", ", field->name);
    if (!vd_field_is_scalar(field))
      continue;
    g_autofree char *from = vd_field_get(field, before);
    g_autofree char *to = vd_field_get(field, now);
    if (g_str_equal(from, to))
      continue;
    vd_text_append(text, ", ", field->name);
    if (!(field->flags & VD_FIELD_MULTILINE) && !g_str_equal(field->name, "passphrase"))
      g_string_append_printf(text, ": %s → %s", from[0] != '\0' ? from : "–",
                             to[0] != '\0' ? to : "–");
  }
}

static void add_rows_not_in(GString *text, const GPtrArray *table, GPtrArray *other)
{
  g_autoptr(GString) rows = g_string_new(NULL);
  for (guint i = 0; i < table->len; i++) {
    g_autofree char *row = vd_row_to_code(table->pdata[i]);
    if (!g_ptr_array_find_with_equal_func(other, table->pdata[i], vd_value_equal, NULL))
      vd_text_append(rows, "; ", row);
  }
  g_string_append(text, rows->len > 0 ? rows->str : "–");
}

/* `4..6: vague; 7..: placed → 4..9: vague; 10..: placed` */
static void add_table_differences(GString *text, GPtrArray *before, GPtrArray *now)
{
  if (vd_value_lists_equal(before, now))
    return;
  g_string_append(text, text->len > 0 ? ", " : "");
  add_rows_not_in(text, before, now);
  g_string_append(text, " → ");
  add_rows_not_in(text, now, before);
}

static void add_replacement(GString *text, const VdGame *game, const VdEvent *event)
{
  if (event->type == VD_EVENT_TABLE) {
    const VdTable *old = game->tables->pdata[event->child.table->id];
    add_table_differences(text, old->rows, event->child.table->rows);
  } else if (event->type == VD_EVENT_OWN_TABLE) {
    const VdOwnTable *old = vd_own_tables_find(game->own_tables, event->name);
    if (old != NULL) {
      add_differences(text, old, event->child.own_table);
      add_table_differences(text, old->rows, event->child.own_table->rows);
    }
  } else if (event->type == VD_EVENT_SIDE) {
    const VdSide *old = vd_game_side(game, event->child.side->id);
    if (old != NULL)
      add_differences(text, old, event->child.side);
  } else if (event->type == VD_EVENT_PIECE) {
    const VdPiece *old = vd_game_piece(game, event->child.piece->id);
    if (old != NULL)
      add_differences(text, old->unit, event->child.piece->unit);
  }
}

/* Applies the record from that event on, and returns in a new string what it changed. */
static char *apply_changes(VdGame *game, const VdRecord *record, guint first)
{
  GString *text = g_string_new(NULL);
  for (guint i = first; i < record->events->len; i++) {
    const VdEvent *event = record->events->pdata[i];
    add_replacement(text, game, event);
    g_autoptr(VdOptions) options =
        event->type == VD_EVENT_OPTION ? vd_options_copy(game->options) : NULL;
    vd_game_apply(game, event, NULL);
    if (options != NULL)
      add_differences(text, options, game->options);
  }
  return g_string_free(text, FALSE);
}

/* The game is NULL for a record that was undone, and so changed nothing in the end. */
static void check_record(VdVerdict *verdict, const VdGame *sealed, VdGame *game,
                         const VdRecord *record, guint first)
{
  g_autofree char *changes = game != NULL ? apply_changes(game, record, first) : NULL;
  gboolean listed = FALSE;
  for (guint i = first; i < record->events->len; i++) {
    const VdEvent *event = record->events->pdata[i];
    if (!vd_event_is_edit(event))
      continue;
    if (!listed) {
      g_autofree char *title = vd_record_title(record, vd_game_scale(sealed));
      if (vd_text_is_empty(changes))
        vd_verdict_add(verdict, VD_REMARK_ROSTER, record->turn, "%s", title);
      else
        vd_verdict_add(verdict, VD_REMARK_ROSTER, record->turn, "%s (%s)", title, changes);
    }
    listed = TRUE;
    if (event->type == VD_EVENT_NUMBER)
      list_renumbering(verdict, sealed, event, record->turn);
  }
}

void vd_verify_changes(const VdHistory *history, const VdGame *sealed, const VdRecord *sealing,
                       GHashTable *ordinary, VdVerdict *verdict)
{
  g_autoptr(VdGame) game = vd_game_branch(sealed);
  guint seal = 0;
  while (((const VdEvent *)sealing->events->pdata[seal])->type != VD_EVENT_SEAL)
    seal++;
  check_record(verdict, sealed, game, sealing, seal + 1);

  /* What is in effect is a subsequence of the journal. */
  guint index = 0;
  guint kept = 0;
  g_ptr_array_find(history->journal, sealing, &index);
  g_ptr_array_find(history->done, sealing, &kept);
  while (++index < history->journal->len) {
    const VdRecord *record = history->journal->pdata[index];
    const gboolean stands =
        kept + 1 < history->done->len && history->done->pdata[kept + 1] == record;
    kept += stands;
    if (!g_hash_table_contains(ordinary, record))
      check_record(verdict, sealed, stands ? game : NULL, record, 0);
    else if (stands)
      g_free(apply_changes(game, record, 0));
  }
}

void vd_verify_list_rules(const VdGame *sealed, VdVerdict *verdict)
{
  g_autoptr(VdGame) standard = vd_game_new_standard(sealed->seed);
  vd_text_set(&standard->options->title, sealed->options->title);
  memcpy(standard->options->systems, sealed->options->systems, sizeof sealed->options->systems);
  g_autoptr(GString) text = g_string_new(NULL);
  add_differences(text, standard->options, sealed->options);
  if (text->len > 0)
    vd_verdict_add(verdict, VD_REMARK_RULES, sealed->turn, "%s", text->str);

  for (int id = 0; id < VD_N_TABLES; id++) {
    g_string_truncate(text, 0);
    add_table_differences(text, ((const VdTable *)standard->tables->pdata[id])->rows,
                          ((const VdTable *)sealed->tables->pdata[id])->rows);
    if (text->len > 0)
      vd_verdict_add(verdict, VD_REMARK_RULES, sealed->turn, "%s (%s)",
                     vd_term_label(vd_table_names, id), text->str);
  }

  VD_EACH (const VdOwnTable, table, sealed->own_tables) {
    g_string_assign(text, vd_text_or_empty(table->dice));
    VD_EACH (const VdRow, row, table->rows) {
      g_autofree char *code = vd_row_to_code(row);
      vd_text_append(text, "; ", code);
    }
    vd_verdict_add(verdict, VD_REMARK_RULES, sealed->turn, "%s (%s)", table->name, text->str);
  }
}
