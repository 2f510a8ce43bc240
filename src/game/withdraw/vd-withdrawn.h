#pragma once

#include "game/model/vd-game.h"

/* Which of the records in effect have been withdrawn. The list may be only the latest of them. */
typedef struct {
  GHashTable *records;   /* Their indices. */
  GHashTable *scoutings; /* The ids of the scoutings that they began. */
} VdWithdrawn;

/* It knows only of withdrawals from that index on. */
VdWithdrawn *vd_withdrawn_new(const GPtrArray *done, guint from);
void vd_withdrawn_free(VdWithdrawn *withdrawn);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdWithdrawn, vd_withdrawn_free)

/* Adds what the withdrawal at that index withdraws. */
void vd_withdrawn_add(VdWithdrawn *withdrawn, const VdRecord *record, guint index);

gboolean vd_withdrawn_has(const VdWithdrawn *withdrawn, guint index);
gboolean vd_withdrawn_has_scouting(const VdWithdrawn *withdrawn, int id);
/* Whether these words, of the record at that index, no longer hold. */
gboolean vd_withdrawn_has_words(const VdWithdrawn *withdrawn, guint index, const VdEvent *said);

static inline gboolean vd_record_is_withdrawal(const VdRecord *record)
{
  return record->events->len > 0 &&
         ((const VdEvent *)record->events->pdata[0])->type == VD_EVENT_WITHDRAW;
}

/* Whether this is a kind of record that can be withdrawn at all: no turn, seal or withdrawal. */
gboolean vd_record_is_withdrawable(const VdRecord *record);
