#include "game/withdraw/vd-withdraw-steps.h"

#include "game/knowledge/vd-project.h"

/*
 * What to do comes from comparing what everyone sees before and after, so it gives nothing away.
 * What to forget goes to those who were told it, in the way that they were told.
 */

/* Joins the piece to an earlier sentence of the same words and side, if there is one. */
static void add_phrase_of(GPtrArray *phrases, const VdGame *game, const VdPiece *piece,
                          VdPhrase words)
{
  words.name = piece->number != 0 ? vd_game_side(game, piece->side)->name : piece->unit->name;
  for (guint i = 0; piece->number != 0 && i < phrases->len; i++) {
    const VdPhrase *earlier = phrases->pdata[i];
    if (earlier->code == words.code && earlier->numbers != NULL &&
        g_str_equal(earlier->name, words.name) && g_strcmp0(earlier->term, words.term) == 0) {
      g_array_append_val(earlier->numbers, piece->number);
      return;
    }
  }
  g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(int));
  g_array_append_val(numbers, piece->number);
  words.numbers = piece->number != 0 ? numbers : NULL;
  vd_phrases_add(phrases, &words);
}

static void add_new_state(GPtrArray *phrases, const VdGame *game, const VdPiece *was, VdState state)
{
  const gboolean is_off = was->state >= VD_STATE_FIGURES;
  if (was->state == VD_STATE_FIGURES)
    add_phrase_of(phrases, game, was, (VdPhrase){VD_PHRASE_TAKE_FIGURES_OFF});
  else if (state >= VD_STATE_FIGURES && !is_off && was->number != 0)
    add_phrase_of(phrases, game, was, (VdPhrase){VD_PHRASE_TAKE_PIECES_OFF});

  if (state == VD_STATE_FIGURES) {
    add_phrase_of(phrases, game, was, (VdPhrase){VD_PHRASE_PUT_FIGURES_BACK});
  } else if (state == VD_STATE_COVERED) {
    add_phrase_of(phrases, game, was,
                  (VdPhrase){is_off ? VD_PHRASE_PUT_BACK_COVERED : VD_PHRASE_COVER_THESE_AGAIN});
  } else if (state == VD_STATE_OPEN) {
    add_phrase_of(phrases, game, was,
                  (VdPhrase){is_off ? VD_PHRASE_PUT_BACK_OPEN : VD_PHRASE_UNCOVER_THESE_AGAIN});
  } else if (was->unit->kind == VD_KIND_MARKER && state != VD_STATE_REMOVED) {
    if (is_off)
      add_phrase_of(phrases, game, was, (VdPhrase){VD_PHRASE_PUT_BACK});
    if (!is_off || state != VD_STATE_UNKNOWN)
      add_phrase_of(phrases, game, was,
                    (VdPhrase){VD_PHRASE_TREAT_AS, .term = vd_states[state].code});
  }
}

static void add_hits(GPtrArray *phrases, const char *name, const VdPiece *was, const VdPiece *piece)
{
  const GArray *hits = piece->hits;
  if (hits == NULL || (was->hits != NULL && was->hits->len == hits->len &&
                       memcmp(was->hits->data, hits->data, hits->len * sizeof(int)) == 0))
    return;
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < hits->len; i++)
    g_string_append_printf(text, i > 0 ? ", %d" : "%d", g_array_index(hits, int, i));
  vd_phrases_add(phrases, VD_WORDS(HITS_AGAIN, .name = name, .text = text->str));
}

static void add_changes(GPtrArray *phrases, const VdGame *before, const VdGame *after,
                        const VdPiece *was)
{
  const VdPiece *piece = vd_game_piece(after, was->id);
  g_autoptr(VdSeenPiece) old = vd_game_project_piece(before, was);
  g_autoptr(VdSeenPiece) seen = piece != NULL ? vd_game_project_piece(after, piece) : NULL;
  if (old == NULL && seen == NULL)
    return;
  if (piece == NULL || piece->state != was->state)
    add_new_state(phrases, before, was, piece != NULL ? piece->state : VD_STATE_REMOVED);
  if (old == NULL || seen == NULL || seen->state == VD_STATE_REMOVED)
    return;

  g_autofree char *name = vd_game_public_name(after, piece);
  if (seen->ticks != old->ticks)
    vd_phrases_add(phrases, VD_WORDS(HAS_TICKS, .name = name, .n = seen->ticks));
  if (seen->counter != old->counter)
    add_phrase_of(phrases, after, piece,
                  (VdPhrase){seen->counter ? VD_PHRASE_COUNTER_BACK : VD_PHRASE_COUNTER_OFF});
  if (seen->overcrowded != old->overcrowded)
    add_phrase_of(phrases, after, piece,
                  (VdPhrase){seen->overcrowded ? VD_PHRASE_CROWDED_AGAIN : VD_PHRASE_NOT_CROWDED});
  if (was->state == piece->state && vd_piece_count_hidden(was) != vd_piece_count_hidden(piece))
    vd_phrases_add(phrases, VD_WORDS(STANDS_SHOWN, .name = name,
                                     .n = piece->unit->stands - vd_piece_count_hidden(piece)));
  add_hits(phrases, name, was, piece);
}

static GPtrArray *list_changes(const VdGame *before, const VdGame *after)
{
  GPtrArray *phrases = vd_value_list_new();
  g_autoptr(GPtrArray) pieces = vd_game_list_pieces(before, 0);
  VD_EACH (const VdPiece, was, pieces)
    if (was != vd_game_piece(after, was->id))
      add_changes(phrases, before, after, was);
  const VdSide *old = vd_game_mover(before);
  const VdSide *mover = vd_game_mover(after);
  if (mover != NULL && (old == NULL || old->id != mover->id))
    vd_phrases_add(phrases, VD_WORDS(NEXT_MOVE, .name = mover->name));
  return phrases;
}

/* To the same people as `said`, and as loudly. */
static void say_like(VdWithdrawal *withdrawal, const VdEvent *said, GPtrArray *phrases)
{
  VdEvent event = *said;
  event.id = 0;
  event.child.phrases = phrases;
  if (phrases->len > 0)
    vd_withdrawal_emit(withdrawal, &event);
}

static gboolean same_listeners(const VdEvent *a, const VdEvent *b)
{
  return b->type == VD_EVENT_SAY && a->side == b->side && a->player == b->player &&
         a->aloud == b->aloud;
}

static void add_sighted(GPtrArray *phrases, const VdGame *game, const VdRecord *ruling, int side)
{
  g_autoptr(GHashTable) sighted = g_hash_table_new(NULL, NULL);
  VD_EACH (const VdEvent, event, ruling->events)
    if (event->type == VD_EVENT_SIGHTING && event->side == side)
      g_hash_table_add(sighted, GINT_TO_POINTER(event->piece));
  g_autoptr(GPtrArray) pieces = vd_game_list_pieces(game, 0);
  VD_EACH (const VdPiece, piece, pieces)
    if (g_hash_table_contains(sighted, GINT_TO_POINTER(piece->id)))
      add_phrase_of(phrases, game, piece, (VdPhrase){VD_PHRASE_FORGET_SIGHTING, .a = ruling->turn});
}

/* If so, its public words need no retracting: the table is put right, or has moved on. */
static gboolean changed_the_table(const VdRecord *ruling)
{
  static const VdEventType TYPES[] = {VD_EVENT_STATE,     VD_EVENT_TICKS,      VD_EVENT_HITS,
                                      VD_EVENT_COUNTER,   VD_EVENT_CROWDED,    VD_EVENT_SIGHTING,
                                      VD_EVENT_END_ROUND, VD_EVENT_MARKER_MOVE};
  for (gsize i = 0; i < G_N_ELEMENTS(TYPES); i++)
    if (vd_record_find(ruling, TYPES[i]) != NULL)
      return TRUE;
  return vd_record_regroups(ruling);
}

/* All that the ruling said to the listeners of that event, which is the first for them. */
static void take_back_words(VdWithdrawal *withdrawal, const VdRecord *ruling, guint first,
                            gboolean heard)
{
  const VdEvent *said = ruling->events->pdata[first];
  if (said->side == 0 && changed_the_table(ruling))
    return;
  g_autoptr(GPtrArray) phrases = vd_value_list_new();
  add_sighted(phrases, withdrawal->game, ruling, said->side);
  /* To repeat words that may never have been told would give them away. */
  if (phrases->len == 0 && !heard)
    vd_phrases_add(phrases, VD_WORDS(FORGET_WORD, .n = ruling->turn));
  if (phrases->len > 0) {
    say_like(withdrawal, said, phrases);
    return;
  }
  vd_phrases_add(phrases, VD_WORDS(FORGET_THIS, .n = ruling->turn));
  for (guint i = first; i < ruling->events->len; i++) {
    const VdEvent *event = ruling->events->pdata[i];
    for (guint k = 0;
         same_listeners(said, event) && event->id == 0 && k < event->child.phrases->len; k++)
      g_ptr_array_add(phrases, vd_value_ref(event->child.phrases->pdata[k]));
  }
  say_like(withdrawal, said, phrases);
}

static gboolean is_first_to_them(const VdRecord *record, guint index)
{
  const VdEvent *said = record->events->pdata[index];
  for (guint i = 0; said->type == VD_EVENT_SAY && i < index; i++) {
    const VdEvent *earlier = record->events->pdata[i];
    if (same_listeners(said, earlier) && earlier->id == said->id)
      return FALSE;
  }
  return said->type == VD_EVENT_SAY;
}

/* The scouting reports that the ruling told, or that were told later of what it began. */
static gboolean take_back_reports(VdWithdrawal *withdrawal, const GPtrArray *done, guint index)
{
  g_autoptr(VdWithdrawn) these = vd_withdrawn_new(done, done->len);
  g_autoptr(VdWithdrawn) earlier = vd_withdrawn_new(done, 0);
  g_autoptr(GHashTable) drafts = g_hash_table_new(NULL, NULL);
  vd_withdrawn_add(these, withdrawal->record, done->len);
  gboolean any = FALSE;
  int turn = 0;
  for (guint r = 0; r < done->len; r++) {
    const VdRecord *record = done->pdata[r];
    for (guint e = 0; e < record->events->len; e++) {
      const VdEvent *event = record->events->pdata[e];
      if (event->type == VD_EVENT_TURN)
        turn = event->turn;
      if (event->type == VD_EVENT_DRAFT)
        g_hash_table_insert(drafts, GINT_TO_POINTER(event->child.scouting->id),
                            event->child.scouting->area);
      const char *area = event->type == VD_EVENT_SAY
                             ? g_hash_table_lookup(drafts, GINT_TO_POINTER(event->id))
                             : NULL;
      if (area == NULL || event->side == 0 || !vd_withdrawn_has_words(these, r, event) ||
          vd_withdrawn_has_words(earlier, r, event) || !is_first_to_them(record, e))
        continue;
      g_autoptr(GPtrArray) phrases = vd_value_list_new();
      vd_phrases_add(phrases, VD_WORDS(FORGET_SCOUTING, .other = area, .n = turn));
      say_like(withdrawal, event, phrases);
      any |= r != index;
    }
  }
  return any;
}

void vd_withdrawal_add_words(VdWithdrawal *withdrawal, const VdHistory *history, guint index)
{
  const VdRecord *ruling = history->done->pdata[index];
  g_autoptr(GPtrArray) changes = list_changes(history->game, withdrawal->game);
  say_like(withdrawal, &(VdEvent){VD_EVENT_SAY}, changes);
  /* Once the report is forgotten, that the scout set out needs no word. */
  if (take_back_reports(withdrawal, history->done, index))
    return;
  for (guint i = 0; i < ruling->events->len; i++) {
    const VdEvent *said = ruling->events->pdata[i];
    if (said->id == 0 && is_first_to_them(ruling, i))
      take_back_words(withdrawal, ruling, i,
                      said->side == 0 || said->aloud ||
                          vd_told_count(history->told, vd_event_listener(said)) > index);
  }
}
