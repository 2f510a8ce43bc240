#include "commands/roster/vd-stories.h"

#include "commands/roster/vd-cover.h"

/* A story is drawn from no more pieces than this, so that time grows only with the dummies. */
enum { MOST_MODELS = 128 };

enum {
  ON_PAPER = VD_STORY_ARM | VD_STORY_PLAYER | VD_STORY_ARRIVES | VD_STORY_FRONTAGE,
  SIZE = VD_STORY_MEN | VD_STORY_SUBUNITS | VD_STORY_BATTERIES | VD_STORY_FRONTAGE,
};

GPtrArray *vd_stories_list(const VdGame *game, int side, VdKind kind, gboolean real)
{
  GPtrArray *found = vd_value_list_new();
  VD_EACH (const VdPiece, piece, game->pieces)
    if (piece->side == side && piece->unit->kind == kind && piece->unit->real == real)
      g_ptr_array_add(found, vd_piece_ref(piece));
  return found;
}

int vd_stories_parts(VdKind kind)
{
  return kind == VD_KIND_CARD ? VD_STORY_WHOLE : VD_STORY_PLAYER | VD_STORY_ARRIVES;
}

/* A new array of VdCover, taken evenly from the real pieces. It borrows from them. */
static GArray *list_models(const GPtrArray *real)
{
  GArray *army = g_array_new(FALSE, FALSE, sizeof(VdCover));
  const guint count = MIN(real->len, MOST_MODELS);
  for (guint i = 0; i < count; i++) {
    const VdCover cover = vd_cover_of(real->pdata[i * real->len / count]);
    g_array_append_val(army, cover);
  }
  return army;
}

static gboolean are_same(const GArray *a, const GArray *b)
{
  for (guint i = 0; a->len == b->len && i < a->len; i++)
    if (vd_cover_compare(&g_array_index(a, VdCover, i), &g_array_index(b, VdCover, i)) != 0)
      return FALSE;
  return a->len == b->len;
}

static int find_stale_parts(const VdAct *act, const VdPiece *dummy, const VdPiece *old,
                            gboolean army_changed)
{
  const VdGame *game = act->game;
  const int invented = dummy->unit->invented & vd_stories_parts(dummy->unit->kind);
  /* An imported dummy brings its story with it. */
  if (old == NULL)
    return act->request->attached->len > 0 ? 0 : invented;
  if (old->side != dummy->side || old->unit->kind != dummy->unit->kind)
    return invented;
  if (game->playing)
    return 0;
  const int open = vd_game_side(game, dummy->side)->printed ? invented & ~ON_PAPER : invented;
  if (army_changed)
    return open;
  return old->unit->arm != dummy->unit->arm ? open & SIZE : 0;
}

/*
 * For vd_cover_invent(). Only the later half of the dummies keep a lone piece company, and only if
 * there is a dummy to every three real pieces. Else its companion would be the likeliest dummy.
 */
static int count_later(guint real, guint dummies, guint index)
{
  return 3 * dummies >= real && 2 * index + 1 >= dummies && index > 0 ? (int)(dummies - index - 1)
                                                                      : G_MAXINT;
}

static void follow_kind(VdAct *act, const VdGame *before, int side, VdKind kind)
{
  g_autoptr(GPtrArray) dummies = vd_stories_list(act->game, side, kind, FALSE);
  if (dummies->len == 0)
    return;
  g_autoptr(GPtrArray) real = vd_stories_list(act->game, side, kind, TRUE);
  g_autoptr(GPtrArray) was_real = vd_stories_list(before, side, kind, TRUE);
  g_autoptr(GArray) army = list_models(real);
  g_autoptr(GArray) old_army = list_models(was_real);
  const gboolean changed = !are_same(army, old_army);

  for (guint i = 0; i < dummies->len; i++) {
    const VdPiece *dummy = dummies->pdata[i];
    const int later = count_later(real->len, dummies->len, i);
    const int parts = find_stale_parts(act, dummy, vd_game_piece(before, dummy->id), changed);
    const VdCover told = vd_cover_of(dummy);
    VdCover cover = told;
    if (parts != 0)
      vd_cover_invent(&cover, parts, army, later, vd_act_dice(act, "cover", dummy->id, 0));
    if (vd_cover_compare(&cover, &told) != 0) {
      g_autoptr(VdPiece) retold = vd_piece_new_entry(dummy->id, dummy, vd_unit_copy(dummy->unit));
      vd_cover_give(&cover, retold);
      vd_act_emit(act, VD_FACT(PIECE, .child.piece = retold));
    }
    /* What the umpire has made up says nothing of the army. */
    if (dummy->unit->invented == vd_stories_parts(kind) && real->len > 0 && army->len < MOST_MODELS)
      g_array_append_val(army, cover);
  }
}

void vd_stories_follow(VdAct *act, const VdGame *before, int side)
{
  if (vd_record_find(act->record, VD_EVENT_PIECE) == NULL &&
      vd_record_find(act->record, VD_EVENT_DROP_PIECE) == NULL)
    return;
  follow_kind(act, before, side, VD_KIND_CARD);
  follow_kind(act, before, side, VD_KIND_MARKER);
}

/* A new list of the real pieces, or the dummies, of this one's side and kind that arrive with it.
 */
static GPtrArray *list_company(const VdGame *game, const VdPiece *piece, gboolean real)
{
  g_autoptr(GPtrArray) all = vd_stories_list(game, piece->side, piece->unit->kind, real);
  GPtrArray *company = vd_value_list_new();
  VD_EACH (const VdPiece, each, all)
    if (each->unit->arrives == piece->unit->arrives)
      g_ptr_array_add(company, vd_piece_ref(each));
  return company;
}

static int compare_owners(gconstpointer a, gconstpointer b, gpointer first)
{
  const int player = GPOINTER_TO_INT(first);
  return ((*(VdPiece *const *)b)->player == player) - ((*(VdPiece *const *)a)->player == player);
}

void vd_stories_bring_dummies(VdAct *act, const VdPiece *piece, int arrives)
{
  const VdGame *game = act->game;
  if (!piece->unit->real || !game->playing || piece->unit->arrives <= game->turn)
    return;
  g_autoptr(GPtrArray) dummies = list_company(game, piece, FALSE);
  g_autoptr(GPtrArray) real = list_company(game, piece, TRUE);
  g_ptr_array_sort_with_data(dummies, compare_owners, GINT_TO_POINTER(piece->player));
  for (guint i = 0; i < dummies->len / MAX(real->len, 1); i++) {
    const VdPiece *old = dummies->pdata[i];
    g_autoptr(VdPiece) dummy = vd_piece_new_entry(old->id, old, vd_unit_copy(old->unit));
    dummy->unit->arrives = arrives;
    vd_act_emit(act, VD_FACT(PIECE, .child.piece = dummy));
    vd_act_note(act, dummy, VD_WORDS(COMES_ALONG, .name = vd_act_secret(act, old), .n = arrives));
  }
}
