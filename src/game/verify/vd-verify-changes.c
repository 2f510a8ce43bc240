#include "game/verify/vd-verify-changes.h"

#include "base/vd-field.h"
#include "base/vd-text.h"
#include "game/history/vd-ruling.h"

#include <glib/gi18n.h>

static void check_swap(VdVerdict *verdict, const VdGame *sealed, const VdPiece *piece, int turn)
{
  const VdPiece *before = vd_game_piece(sealed, piece->id);
  if (before == NULL || before->unit->real == piece->unit->real)
    return;
  g_autofree char *name = vd_game_public_name(sealed, before);
  if (before->unit->real)
    vd_verdict_add(verdict, VD_REMARK_FAULT, turn, _("%s was sealed as real, and made a dummy."),
                   name);
  else
    vd_verdict_add(verdict, VD_REMARK_FAULT, turn, _("%s was sealed as a dummy, and made real."),
                   name);
}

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

static gboolean same_lists(const GPtrArray *before, const GPtrArray *now)
{
  for (guint i = 0; before->len == now->len && i < now->len; i++)
    if (!vd_value_equal(before->pdata[i], now->pdata[i]))
      return FALSE;
  return before->len == now->len;
}

/* `stands: 2 → 4, components`, in the file's own words. Lists and long texts are only named. */
static void add_differences(GString *text, gconstpointer before, gconstpointer now)
{
  for (const VdField *field = vd_value_shape(now)->fields; field->name != NULL; field++) {
    if (field->type == VD_FIELD_LIST &&
        !same_lists(VD_FIELD_AT(GPtrArray *, before, field), VD_FIELD_AT(GPtrArray *, now, field)))
      vd_text_append(text, ", ", field->name);
    if (!vd_field_is_scalar(field))
      continue;
    g_autofree char *from = vd_field_get(field, before);
    g_autofree char *to = vd_field_get(field, now);
    if (g_str_equal(from, to))
      continue;
    vd_text_append(text, ", ", field->name);
    if (!(field->flags & VD_FIELD_MULTILINE))
      g_string_append_printf(text, ": %s → %s", from[0] != '\0' ? from : "–",
                             to[0] != '\0' ? to : "–");
  }
}

/* Applies the record from that event on, and returns in a new string what it changed. */
static char *apply_changes(VdGame *game, const VdRecord *record, guint first)
{
  GString *text = g_string_new(NULL);
  for (guint i = first; i < record->events->len; i++) {
    const VdEvent *event = record->events->pdata[i];
    const VdPiece *old =
        event->type == VD_EVENT_PIECE ? vd_game_piece(game, event->child.piece->id) : NULL;
    if (old != NULL)
      add_differences(text, old->unit, event->child.piece->unit);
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
    if (event->type == VD_EVENT_PIECE)
      check_swap(verdict, sealed, event->child.piece, record->turn);
    else if (event->type == VD_EVENT_NUMBER)
      list_renumbering(verdict, sealed, event, record->turn);
  }
}

void vd_verify_changes(const VdHistory *history, const VdGame *sealed, const VdRecord *sealing,
                       VdVerdict *verdict)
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
    check_record(verdict, sealed, stands ? game : NULL, record, 0);
  }
}
