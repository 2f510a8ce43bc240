#include "gui/sketch/vd-sketch-board.h"

#include "base/vd-limits.h"
#include "base/vd-text.h"
#include "player/vd-class.h"

#include <glib/gi18n.h>

struct _VdSketchBoard {
  GObject parent_instance;
  VdOpenGame *open_game;
  int piece;
  VdActor actor;
  VdUnit *stored; /* The card as the game has it. */
  VdSketchDraft *draft;
  GPtrArray *records; /* VdRecord: its own commits, whether done or undone. */
  gboolean committing;
  gboolean lost;
};

G_DEFINE_FINAL_TYPE(VdSketchBoard, vd_sketch_board, G_TYPE_OBJECT)

enum { CHANGED, REFUSED, LOST, N_SIGNALS };
static guint signals[N_SIGNALS];

static const VdPiece *find_card(VdOpenGame *open_game, int id)
{
  const VdPiece *piece = vd_game_piece(vd_open_game_get_game(open_game), id);
  const gboolean open =
      piece != NULL && piece->unit->kind == VD_KIND_CARD && piece->unit->real && !piece->masked;
  return open ? piece : NULL;
}

static void on_open_game_changed(VdSketchBoard *self)
{
  const VdPiece *piece = find_card(self->open_game, self->piece);
  if (self->lost)
    return;
  if (piece == NULL || !vd_actor_equal(vd_open_game_actor(self->open_game), self->actor)) {
    self->lost = TRUE;
    g_signal_emit(self, signals[LOST], 0);
    return;
  }
  if (!vd_value_equal(piece->unit, self->stored)) {
    vd_unit_unref(self->stored);
    self->stored = vd_unit_ref(piece->unit);
    vd_sketch_draft_load(self->draft, self->stored);
  }
  vd_sketch_board_touch(self);
}

static void on_ruled(VdSketchBoard *self, const VdRecord *record)
{
  if (self->committing)
    g_ptr_array_add(self->records, vd_value_ref(record));
}

VD_FINALIZE(VdSketchBoard, vd_sketch_board)
{
  g_object_unref(self->open_game);
  vd_unit_unref(self->stored);
  vd_sketch_draft_free(self->draft);
  g_ptr_array_unref(self->records);
}

static void vd_sketch_board_class_init(VdSketchBoardClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = vd_sketch_board_finalize;
  signals[CHANGED] = VD_ADD_SIGNAL(klass, "changed");
  signals[REFUSED] = VD_ADD_SIGNAL(klass, "refused", G_TYPE_STRING);
  signals[LOST] = VD_ADD_SIGNAL(klass, "lost");
}

static void vd_sketch_board_init(VdSketchBoard *self)
{
  self->records = vd_value_list_new();
}

VdSketchBoard *vd_sketch_board_new(VdOpenGame *open_game, int piece)
{
  const VdPiece *card = find_card(open_game, piece);
  if (card == NULL)
    return NULL;
  VdSketchBoard *self = g_object_new(VD_TYPE_SKETCH_BOARD, NULL);
  self->open_game = g_object_ref(open_game);
  self->piece = piece;
  self->actor = vd_open_game_actor(open_game);
  self->stored = vd_unit_ref(card->unit);
  self->draft = vd_sketch_draft_new(card->unit);
  VD_CONNECT(open_game, "changed", on_open_game_changed, self);
  VD_CONNECT(open_game, "ruled", on_ruled, self);
  return self;
}

VdSketchDraft *vd_sketch_board_get_draft(VdSketchBoard *self)
{
  return self->draft;
}

const char *vd_sketch_board_get_colour(VdSketchBoard *self)
{
  const VdPiece *piece = find_card(self->open_game, self->piece);
  return piece != NULL ? vd_game_side(vd_open_game_get_game(self->open_game), piece->side)->colour
                       : NULL;
}

VdScale vd_sketch_board_get_scale(VdSketchBoard *self)
{
  return vd_game_scale(vd_open_game_get_game(self->open_game));
}

void vd_sketch_board_touch(VdSketchBoard *self)
{
  g_signal_emit(self, signals[CHANGED], 0);
}

/* A text that was left empty is no text, and a component whose name was wiped keeps its old one. */
static void tidy(VdSketchBoard *self)
{
  VdUnit *unit = self->draft->unit;
  for (guint i = 0; i < MIN(unit->components->len, self->stored->components->len); i++) {
    VdComponent *component = unit->components->pdata[i];
    const VdComponent *before = self->stored->components->pdata[i];
    if (component->name == NULL)
      vd_text_set(&component->name, before->name);
  }
  for (guint i = unit->marks->len; i-- > 0;) {
    const VdMark *mark = unit->marks->pdata[i];
    if (mark->kind == VD_MARK_TEXT && mark->text == NULL) {
      g_ptr_array_remove_index(unit->marks, i);
      g_array_remove_index(self->draft->selected, unit->components->len + i);
    }
  }
}

void vd_sketch_board_commit(VdSketchBoard *self)
{
  if (self->lost || self->committing || vd_value_equal(self->draft->unit, self->stored))
    return;
  tidy(self);
  if (!vd_value_equal(self->draft->unit, self->stored)) {
    g_autoptr(VdPiece) piece = vd_piece_copy(find_card(self->open_game, self->piece));
    vd_unit_unref(piece->unit);
    piece->unit = vd_unit_copy(self->draft->unit);
    g_autoptr(VdRequest) request = vd_request_new("put");
    vd_request_attach(request, piece);

    g_autoptr(GError) error = NULL;
    self->committing = TRUE;
    const gboolean done = vd_open_game_run(self->open_game, request, &error);
    self->committing = FALSE;
    if (!done) {
      vd_sketch_board_revert(self);
      g_signal_emit(self, signals[REFUSED], 0, error->message);
    }
  }
  vd_sketch_board_touch(self);
}

gboolean vd_sketch_board_revert(VdSketchBoard *self)
{
  if (vd_value_equal(self->draft->unit, self->stored))
    return FALSE;
  vd_sketch_draft_load(self->draft, self->stored);
  vd_sketch_board_touch(self);
  return TRUE;
}

void vd_sketch_board_refuse_full(VdSketchBoard *self)
{
  g_autofree char *why = g_strdup_printf(
      _("This card is full: it holds %d components, and as many drawings."), VD_MAX_COMPONENTS);
  g_signal_emit(self, signals[REFUSED], 0, why);
}

gboolean vd_sketch_board_can_undo(VdSketchBoard *self)
{
  return vd_open_game_can_undo(self->open_game) &&
         g_ptr_array_find(self->records,
                          vd_history_next_undo(vd_open_game_get_history(self->open_game)), NULL);
}

gboolean vd_sketch_board_can_redo(VdSketchBoard *self)
{
  return vd_open_game_can_redo(self->open_game) &&
         g_ptr_array_find(self->records,
                          vd_history_next_redo(vd_open_game_get_history(self->open_game)), NULL);
}

void vd_sketch_board_undo(VdSketchBoard *self)
{
  if (!vd_sketch_board_revert(self) && vd_sketch_board_can_undo(self))
    vd_open_game_undo(self->open_game);
}

void vd_sketch_board_redo(VdSketchBoard *self)
{
  vd_sketch_board_commit(self);
  if (vd_sketch_board_can_redo(self))
    vd_open_game_redo(self->open_game);
}
