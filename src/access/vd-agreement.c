#include "access/vd-agreement.h"

#include "access/vd-passphrase.h"
#include "base/vd-error.h"
#include "base/vd-text.h"
#include "game/history/vd-ruling.h"

#include <glib/gi18n.h>

static gboolean check_passphrase(const VdSide *side, const char *words, GError **error)
{
  return (side != NULL && vd_passphrase_opens(side->passphrase, words)) ||
         vd_refuse(error, _("That is not the passphrase."));
}

gboolean vd_access_take(VdAccess *access, int side, const char *words, GError **error)
{
  if (!check_passphrase(vd_game_side(vd_access_get_history(access)->game, side), words, error))
    return FALSE;
  vd_access_set_actor(access, vd_actor_of((VdWho){side}));
  return TRUE;
}

static const VdSide *acting_side(VdAccess *access)
{
  return vd_game_side(vd_access_get_history(access)->game, vd_access_get_actor(access).who.side);
}

gboolean vd_access_set_passphrase(VdAccess *access, const char *words, GError **error)
{
  g_return_val_if_fail(acting_side(access) != NULL, FALSE);
  g_autoptr(VdSide) side = vd_side_copy(acting_side(access));
  g_free(side->passphrase);
  side->passphrase = vd_text_is_empty(words) ? NULL : vd_passphrase_hash(words);
  g_autoptr(VdRequest) request = vd_request_new("put");
  vd_request_attach(request, side);
  g_autoptr(VdRecord) record = vd_access_run(access, request, error);
  return record != NULL;
}

/* It is a record of its own, so it is in the log and among every side's news. */
static gboolean announce(VdAccess *access, const VdPhrase *words, GError **error)
{
  g_autoptr(VdRecord) record = vd_record_new(VD_RECORD_ACTION);
  record->command = g_strdup("notice");
  record->turn = vd_access_get_history(access)->game->turn;
  record->title = vd_value_branch(&vd_phrase_shape, words);
  g_autoptr(GPtrArray) phrases = vd_value_list_new();
  g_ptr_array_add(phrases, vd_value_ref(record->title));
  const VdEvent said = {VD_EVENT_SAY, .child.phrases = phrases};
  g_ptr_array_add(record->events, vd_value_branch(vd_event_shape(VD_EVENT_SAY), &said));
  return vd_document_push(vd_access_get_document(access), record, error);
}

gboolean vd_access_can_save_as(VdAccess *access)
{
  VdDocument *document = vd_access_get_document(access);
  return vd_actor_has_right(vd_access_get_actor(access), VD_RIGHT_COPY_FILE) ||
         vd_document_is_draft(document) || vd_document_get_trouble(document) != NULL;
}

gboolean vd_access_save_as(VdAccess *access, const char *path, GError **error)
{
  VdDocument *document = vd_access_get_document(access);
  if (!vd_access_can_save_as(access))
    return vd_refuse(error, _("Without an umpire, no side can save a copy of the game by itself."));
  const gboolean leaves_copy = !vd_document_is_draft(document) && acting_side(access) != NULL;
  return vd_document_save_as(document, path, error) &&
         (!leaves_copy ||
          announce(access, VD_WORDS(SAVED_COPY, .name = acting_side(access)->name), error));
}

static gboolean is_ruling(const VdRecord *record)
{
  const VdCommand *command = vd_command_find(record->command);
  return command != NULL && (command->flags & VD_COMMAND_AT_TABLE);
}

static char *quote(const VdRecord *record, const VdGame *game)
{
  g_autoptr(VdRuling) ruling = vd_ruling_new(record, vd_game_scale(game));
  VD_EACH (const VdSaying, saying, ruling->sayings)
    if (saying->side == 0)
      return g_strdup(saying->text);
  return g_strdup("");
}

char *vd_access_quote(VdAccess *access, const VdRecord *record)
{
  return quote(record, vd_access_get_history(access)->game);
}

static const VdRecord *find_undoable(VdAccess *access, gboolean alone, const VdRecord *own)
{
  const VdHistory *history = vd_access_get_history(access);
  for (guint i = history->game->playing ? history->done->len : 0; i-- > 0;) {
    const VdRecord *record = history->done->pdata[i];
    g_autofree char *announced = quote(record, history->game);
    const gboolean is_own = alone ? vd_access_is_own_record(access, i) : record == own;
    if (is_ruling(record) && (announced[0] != '\0' || is_own))
      return record;
  }
  return NULL;
}

const VdRecord *vd_access_find_undoable(VdAccess *access)
{
  return find_undoable(access, TRUE, NULL);
}

const VdRecord *vd_access_find_undoable_since(VdAccess *access, const VdRecord *own)
{
  return find_undoable(access, FALSE, own);
}

char *vd_access_quote_undoable(VdAccess *access)
{
  const VdRecord *record = vd_access_find_undoable(access);
  return record != NULL ? quote(record, vd_access_get_history(access)->game) : g_strdup("");
}

/* What was no ruling, such as a new passphrase or an earlier notice, is done again afterwards. */
gboolean vd_access_undo_together(VdAccess *access, const VdRecord *target, GError **error)
{
  VdDocument *document = vd_access_get_document(access);
  if (target == NULL || !g_ptr_array_find(vd_access_get_history(access)->done, target, NULL))
    return vd_refuse(error, _("There is nothing to undo."));
  g_autofree char *announced = quote(target, vd_access_get_history(access)->game);
  g_autoptr(GPtrArray) kept = vd_value_list_new();
  for (gboolean reached = FALSE; !reached;) {
    g_autoptr(VdRecord) record = vd_document_undo(document, error);
    if (record == NULL)
      return FALSE;
    reached = record == target;
    if (!is_ruling(record))
      g_ptr_array_add(kept, g_steal_pointer(&record));
  }
  for (guint i = kept->len; i-- > 0;)
    if (!vd_document_push(document, kept->pdata[i], error))
      return FALSE;
  /* Whoever takes the laptop next starts afresh, with nothing of their own to undo or redo. */
  vd_access_set_actor(access, VD_NOBODY);
  return announce(access,
                  announced[0] != '\0' ? VD_WORDS(UNDONE_TOGETHER, .text = announced)
                                       : VD_WORDS(PRIVATE_UNDONE_TOGETHER, ),
                  error);
}

static gboolean end_game(VdAccess *access, GError **error)
{
  g_autoptr(VdRequest) request = vd_request_new("set");
  vd_request_add_option(request, "umpire", "yes");
  g_autoptr(VdRecord) record = vd_document_run(vd_access_get_document(access), request, error);
  if (record != NULL)
    vd_access_set_actor(access, VD_UMPIRE);
  return record != NULL;
}

static gboolean carry_out(VdAccess *access, VdMotion motion, GError **error)
{
  if (motion == VD_MOTION_END_GAME)
    return end_game(access, error);
  if (motion == VD_MOTION_UNDO)
    return vd_access_undo_together(access, vd_access_find_undoable(access), error);
  vd_access_set_actor(access, VD_ALL_SIDES);
  return TRUE;
}

const VdSide *vd_agreement_next_side(const VdAgreement *agreement, VdAccess *access)
{
  const GPtrArray *sides = vd_access_get_history(access)->game->sides;
  return agreement->agreed < sides->len ? sides->pdata[agreement->agreed] : NULL;
}

gboolean vd_agreement_add(VdAgreement *agreement, VdAccess *access, const char *words,
                          GError **error)
{
  if (!check_passphrase(vd_agreement_next_side(agreement, access), words, error))
    return FALSE;
  const gboolean last = agreement->agreed + 1 == vd_access_get_history(access)->game->sides->len;
  if (last && !carry_out(access, agreement->motion, error))
    return FALSE;
  agreement->agreed++;
  return TRUE;
}
