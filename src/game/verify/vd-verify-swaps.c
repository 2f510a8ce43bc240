#include "game/verify/vd-verify-checks.h"

#include <glib/gi18n.h>

typedef struct {
  const VdGame *sealed;
  VdGame *game;
  VdVerdict *verdict;
  GHashTable *holders; /* From a side and a number to the sealed VdPiece that last had it. */
} Audit;

static void report_swap(VdVerdict *verdict, const VdGame *sealed, const VdPiece *before, int turn)
{
  g_autofree char *name = vd_game_public_name(sealed, before);
  vd_verdict_add(verdict, VD_REMARK_FAULT, turn,
                 before->unit->real ? _("%s was sealed as real, and made a dummy.")
                                    : _("%s was sealed as a dummy, and made real."),
                 name);
}

static void check_number(const Audit *audit, const VdPiece *piece)
{
  if (piece == NULL || piece->number == 0)
    return;
  g_autofree char *key = g_strdup_printf("%d/%d", piece->side, piece->number);
  const VdPiece *holder = g_hash_table_lookup(audit->holders, key);
  const VdPiece *now = holder != NULL ? vd_game_piece(audit->game, holder->id) : NULL;
  /* The players have no belief about a number that has not come on, or that they saw removed. */
  if (holder != NULL && holder->id != piece->id && holder->unit->real != piece->unit->real &&
      vd_game_is_present(audit->game, now != NULL ? now : holder)) {
    g_autofree char *name = vd_game_public_name(audit->game, piece);
    vd_verdict_add(audit->verdict, VD_REMARK_FAULT, audit->game->turn,
                   holder->unit->real ? _("%s was real, and its number went to a dummy.")
                                      : _("%s was a dummy, and its number went to a real piece."),
                   name);
  }
  const VdPiece *sealed = vd_game_piece(audit->sealed, piece->id);
  if (sealed != NULL)
    g_hash_table_insert(audit->holders, g_steal_pointer(&key), (gpointer)sealed);
}

/* Numbers are compared once the record is through, since it may move one in several steps. */
static void follow_numbers(const Audit *audit, const VdRecord *record, guint first)
{
  for (guint i = first; i < record->events->len; i++)
    vd_game_apply(audit->game, record->events->pdata[i], NULL);
  for (guint i = first; i < record->events->len; i++) {
    const VdEvent *event = record->events->pdata[i];
    if (event->type == VD_EVENT_NUMBER)
      check_number(audit, vd_game_piece(audit->game, event->piece));
    else if (event->type == VD_EVENT_PIECE)
      check_number(audit, vd_game_piece(audit->game, event->child.piece->id));
  }
}

/*
 * Only a merge changes a piece between real and dummy, when troops join a dummy, and so does its
 * withdrawal, even across the seal. Any other change is a fault even if it was undone.
 */
static void check_real_and_dummy(const VdHistory *history, const VdGame *sealed,
                                 const VdRecord *sealing, GHashTable *ordinary, VdVerdict *verdict)
{
  g_autoptr(GHashTable) merged = g_hash_table_new(NULL, NULL);
  gboolean is_sealed = FALSE;
  VD_EACH (const VdRecord, record, history->journal) {
    const gboolean merges =
        g_hash_table_contains(ordinary, record) && g_str_equal(record->command, "merge");
    is_sealed |= record == sealing;
    VD_EACH (const VdEvent, event, record->events) {
      const VdPiece *piece = event->type == VD_EVENT_PIECE ? event->child.piece : NULL;
      const VdPiece *before = piece != NULL ? vd_game_piece(sealed, piece->id) : NULL;
      if (before == NULL || (is_sealed && before->unit->real == piece->unit->real))
        continue;
      if (merges)
        g_hash_table_add(merged, (gpointer)before);
      else if (is_sealed && !g_hash_table_contains(merged, before))
        report_swap(verdict, sealed, before, record->turn);
    }
  }
}

void vd_verify_swaps(const VdHistory *history, const VdGame *sealed, const VdRecord *sealing,
                     GHashTable *ordinary, VdVerdict *verdict)
{
  g_autoptr(VdGame) game = vd_game_branch(sealed);
  g_autoptr(GHashTable) holders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  const Audit audit = {sealed, game, verdict, holders};
  for (guint i = 0; i < sealed->pieces->len; i++)
    check_number(&audit, sealed->pieces->pdata[i]);

  guint index = 0;
  guint seal = 0;
  g_ptr_array_find(history->done, sealing, &index);
  while (((const VdEvent *)sealing->events->pdata[seal])->type != VD_EVENT_SEAL)
    seal++;
  for (; index < history->done->len; index++)
    follow_numbers(&audit, history->done->pdata[index],
                   history->done->pdata[index] == sealing ? seal : 0);

  check_real_and_dummy(history, sealed, sealing, ordinary, verdict);
}
