#include "gui/roster/vd-piece-editor.h"

#include "base/vd-text.h"
#include "commands/roster/vd-parts.h"
#include "document/vd-name-arm.h"
#include "gui/common/vd-side-badge.h"
#include "gui/common/vd-widgets.h"
#include "gui/print/vd-card-preview.h"
#include "gui/roster/vd-form.h"
#include "gui/roster/vd-roster-lines.h"
#include "gui/roster/vd-waves-editor.h"
#include "gui/sketch/vd-sketch-editor.h"
#include "player/vd-sketch-view.h"
#include "view/vd-sketch.h"

#include <glib/gi18n.h>

struct _VdPieceEditor {
  AdwBin parent_instance;

  VdSideBadge *badge;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkBox *left;
  GtkBox *right;
  GtkWidget *unit_fields;
  GtkWidget *cover_hint;
  GtkWidget *piece_fields;
  AdwBin *preview_slot;
  GtkWidget *sketch_card;
  VdSketchView *sketch;
  GtkLabel *room;
  VdWavesEditor *waves;
  GtkWidget *hidden_hint;

  VdOpenGame *open_game;
  int piece;
};

G_DEFINE_FINAL_TYPE(VdPieceEditor, vd_piece_editor, ADW_TYPE_BIN)

typedef enum {
  CARD = 1 << 0, /* A real one, with components. */
  BARE_CARD = 1 << 1,
  DUMMY_CARD = 1 << 2,
  MARKER = 1 << 3,
  DUMMY_MARKER = 1 << 4,
  HIDDEN = 1 << 5,
  REAL = CARD | BARE_CARD | MARKER | HIDDEN,
  ANY_CARD = CARD | BARE_CARD | DUMMY_CARD,
} Sort;

/* The sorts of piece that each field means anything for. */
static const struct {
  const char *field;
  Sort sorts;
} APPLIES[] = {
    {"name", REAL},
    {"superior", REAL | DUMMY_CARD},
    {"commander", REAL},
    {"arm", REAL | DUMMY_CARD},
    {"quality", ANY_CARD | HIDDEN},
    {"mobility", HIDDEN},
    {"stands", HIDDEN},
    {"area", HIDDEN},
    {"men", ANY_CARD},
    {"subunits", BARE_CARD | DUMMY_CARD},
    {"batteries", BARE_CARD | DUMMY_CARD},
    {"frontage", DUMMY_CARD},
    {"depth", DUMMY_CARD},
    {"nationality", ANY_CARD},
    {"scout", MARKER},
    {"dug-in", HIDDEN},
    {"camouflaged", HIDDEN},
    {"cutters", HIDDEN},
};

static Sort sort_of(const VdUnit *unit)
{
  if (unit->kind == VD_KIND_HIDDEN)
    return HIDDEN;
  if (unit->kind == VD_KIND_MARKER)
    return unit->real ? MARKER : DUMMY_MARKER;
  if (!unit->real)
    return DUMMY_CARD;
  return unit->components->len > 0 ? CARD : BARE_CARD;
}

/* A side and an owner go by id, which only a whole piece can carry. */
static VdRequest *request_transfer(const VdPiece *piece, const char *field, const char *text,
                                   GError **error)
{
  g_autoptr(VdPiece) copy = vd_value_branch(&vd_piece_shape, piece);
  copy->player = 0;
  if (!vd_field_set(vd_field_find(&vd_piece_shape, field), copy, text, VD_INCHES, error))
    return NULL;
  VdRequest *request = vd_request_new("put");
  vd_request_attach(request, copy);
  return request;
}

/* Whether the piece still has the name that Add gave it, or else a name that tells its arm. */
static gboolean arm_follows_name(const VdUnit *unit)
{
  const char *name = vd_text_or_empty(unit->name);
  const int number = (int)g_ascii_strtoll(name + strcspn(name, "123456789"), NULL, 10);
  g_autofree char *first_name = g_strdup_printf(_("Unit %d"), number);
  return g_str_equal(name, first_name) ||
         g_strcmp0(vd_name_arm(name), vd_arms[unit->arm].code) == 0;
}

static VdRequest *request_change(const VdPiece *piece, const char *field, const char *text,
                                 GError **error)
{
  const gboolean is_number = g_str_equal(field, "number");
  g_autoptr(VdRequest) request = vd_request_new(is_number ? "number" : "edit");
  vd_request_add_id(request, "piece", piece->id);
  if (g_str_equal(field, "name") && arm_follows_name(piece->unit))
    vd_request_add(request, "arm", vd_name_arm(text));
  text = vd_form_text_to_save(is_number ? &vd_piece_shape : &vd_unit_shape, field, text);
  return vd_request_read(request, NULL, g_str_equal(field, "kind") ? "as" : field, text, error)
             ? g_steal_pointer(&request)
             : NULL;
}

static gboolean save_field(GtkWidget *editor, const char *field, const char *text, GError **error)
{
  VdPieceEditor *self = VD_PIECE_EDITOR(editor);
  const VdPiece *piece = vd_game_piece(vd_open_game_get_game(self->open_game), self->piece);
  if (piece == NULL)
    return vd_form_refuse_gone(error);
  g_autoptr(VdRequest) request = g_str_equal(field, "side") || g_str_equal(field, "player")
                                     ? request_transfer(piece, field, text, error)
                                     : request_change(piece, field, text, error);
  return request != NULL && vd_open_game_run(self->open_game, request, error);
}

static void edit_sketch(GtkWidget *widget, const char *action, GVariant *parameter)
{
  VdPieceEditor *self = VD_PIECE_EDITOR(widget);
  vd_form_save_all(widget, self->open_game);
  vd_sketch_editor_present(GTK_WINDOW(gtk_widget_get_root(widget)), self->open_game, self->piece);
}

static void vd_piece_editor_class_init(VdPieceEditorClass *klass)
{
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "piece.edit-sketch", NULL, edit_sketch);

  VD_ENSURE_TYPES(VD_TYPE_FORM_ROW, VD_TYPE_SIDE_BADGE, VD_TYPE_SKETCH_VIEW, VD_TYPE_WAVES_EDITOR);
  VD_SET_TEMPLATE(klass, "roster/piece-editor.ui");
  VD_BIND_CHILDREN(klass, VdPieceEditor, badge, title, subtitle, left, right, unit_fields,
                   cover_hint, piece_fields, preview_slot, sketch_card, sketch, room, waves,
                   hidden_hint);
}

static void vd_piece_editor_init(VdPieceEditor *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  gtk_widget_init_template(widget);
  vd_form_connect(self->unit_fields, save_field, widget);
  vd_form_connect(self->piece_fields, save_field, widget);
}

static void show_title(VdPieceEditor *self, const VdGame *game, const VdPiece *piece)
{
  const VdSide *side = vd_game_side(game, piece->side);
  g_autofree char *name =
      piece->number != 0 ? vd_game_public_name(game, piece) : g_strdup(side->name);
  const char *state = game->playing ? vd_term_label(vd_states, (int)piece->state) : NULL;
  g_autofree char *subtitle = g_strjoin(" · ", name, vd_roster_kind_name(piece->unit), state, NULL);
  vd_side_badge_set(self->badge, side);
  gtk_label_set_text(self->title, vd_roster_piece_name(piece));
  gtk_label_set_text(self->subtitle, subtitle);
}

static void show_row(GtkWidget *form, const char *field, gboolean visible)
{
  gtk_widget_set_visible(GTK_WIDGET(vd_form_get_row(form, field)), visible);
}

static const char *explain_name(VdOpenGame *open_game, const VdUnit *unit)
{
  if (vd_open_game_can_change_roster(open_game))
    return _("Ctrl+Enter adds the next piece.");
  return unit->kind == VD_KIND_HIDDEN
             ? _("In play, enter its losses, moves and digging in on the Table page.")
             : _("Without an umpire, the roster cannot change once play has begun.");
}

static void show_unit_fields(VdPieceEditor *self, const VdSide *side, const VdUnit *unit)
{
  GtkWidget *form = self->unit_fields;
  const Sort sort = sort_of(unit);
  for (gsize i = 0; i < G_N_ELEMENTS(APPLIES); i++)
    show_row(form, APPLIES[i].field, (APPLIES[i].sorts & sort) != 0);
  if (vd_parts_have_men(unit))
    show_row(form, "men", FALSE);
  gtk_widget_set_visible(self->cover_hint, sort == DUMMY_CARD);
  vd_form_row_set_placeholder(vd_form_get_row(form, "nationality"), side->name);
  g_object_set(vd_form_get_row(form, "name"), "hint", explain_name(self->open_game, unit), NULL);
  vd_form_show(form, self->piece, unit);
}

static void offer_sides(VdFormRow *row, const VdGame *game, VdActor actor)
{
  g_autoptr(GStrvBuilder) codes = g_strv_builder_new();
  g_autoptr(GStrvBuilder) labels = g_strv_builder_new();
  VD_EACH (const VdSide, side, game->sides) {
    if (vd_actor_shares(actor, (VdWho){side->id}))
      vd_form_add_choice(codes, labels, side->id, side->name);
  }
  vd_form_offer(row, codes, labels);
}

static void show_piece_fields(VdPieceEditor *self, const VdGame *game, const VdPiece *piece)
{
  GtkWidget *form = self->piece_fields;
  const VdSide *side = vd_game_side(game, piece->side);
  VdFormRow *number = vd_form_get_row(form, "number");
  VdFormRow *owner = vd_form_get_row(form, "player");

  offer_sides(vd_form_get_row(form, "side"), game, vd_open_game_actor(self->open_game));
  vd_form_offer_players(owner, side, FALSE);
  vd_form_show(form, self->piece, piece->unit);
  vd_form_show_number(vd_form_get_row(form, "side"), self->piece, piece->side);
  vd_form_show_number(owner, self->piece, piece->player);

  g_autofree char *own = piece->fixed ? g_strdup_printf("%d", piece->number) : NULL;
  g_autofree char *dealt = piece->number != 0 && !piece->fixed
                               ? g_strdup_printf(_("%d, as dealt"), piece->number)
                               : g_strdup(_("Left to the deal"));
  vd_form_row_show(number, self->piece, own);
  vd_form_row_set_placeholder(number, dealt);

  show_row(form, "side", vd_open_game_may(self->open_game, VD_RIGHT_ANY_SIDE));
  show_row(form, "player", side->players->len > 0);
  show_row(form, "number", piece->unit->kind != VD_KIND_HIDDEN);
}

static char *describe_room(const VdUnit *unit, VdScale scale)
{
  int frontage = 0;
  int depth = 0;
  vd_sketch_measure(unit, &frontage, &depth);
  if (frontage == 0)
    return g_strdup(_("Nothing is drawn yet. Edit the sketch, or pencil it in on the card."));
  g_autofree char *wide = vd_distance_format_with_tape(vd_distance_of(frontage, VD_YARDS), scale);
  g_autofree char *deep = vd_distance_format_with_tape(vd_distance_of(depth, VD_YARDS), scale);
  return g_strdup_printf(_("Frontage %s, depth %s"), wide, deep);
}

static void move_to(GtkBox *column, GtkWidget *card)
{
  GtkBox *parent = GTK_BOX(gtk_widget_get_parent(card));
  if (parent == column)
    return;
  g_autoptr(GtkWidget) held = g_object_ref(card);
  gtk_box_remove(parent, held);
  gtk_box_append(column, held);
}

static void show_card(VdPieceEditor *self, const VdGame *game, const VdPiece *piece)
{
  const gboolean is_card = (sort_of(piece->unit) & (CARD | BARE_CARD)) != 0;
  /* Without a sketch, the right column has room to spare. */
  move_to(piece->unit->real && !is_card ? self->right : self->left, self->piece_fields);
  show_row(self->piece_fields, "blank-sketch", is_card);
  gtk_widget_set_visible(self->sketch_card, is_card);
  gtk_widget_set_visible(GTK_WIDGET(self->waves), is_card);
  if (!is_card)
    return;
  g_autofree char *room = describe_room(piece->unit, vd_game_scale(game));
  vd_label_show_text(self->room, room);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "piece.edit-sketch",
                                vd_open_game_can_change_roster(self->open_game));
  vd_sketch_view_set_colour(self->sketch, vd_game_side(game, piece->side)->colour);
  vd_sketch_view_set(self->sketch, piece->unit, piece->hits);
  vd_waves_editor_show(self->waves, self->open_game, self->piece);
}

void vd_piece_editor_show(VdPieceEditor *self, VdOpenGame *open_game, int id)
{
  if (open_game != self->open_game)
    adw_bin_set_child(self->preview_slot, vd_card_preview_new(open_game));
  self->open_game = vd_open_game_hold(open_game, self);
  const VdGame *game = vd_open_game_get_game(open_game);
  const VdPiece *piece = vd_game_piece(game, id);
  const gboolean hidden = piece->unit->kind == VD_KIND_HIDDEN;
  self->piece = id;

  show_title(self, game, piece);
  show_unit_fields(self, vd_game_side(game, piece->side), piece->unit);
  show_piece_fields(self, game, piece);
  show_card(self, game, piece);
  const gboolean editable = vd_open_game_can_change_roster(open_game);
  gtk_widget_set_sensitive(self->unit_fields, editable);
  gtk_widget_set_sensitive(self->piece_fields, editable);
  gtk_widget_set_sensitive(GTK_WIDGET(self->waves), editable);
  vd_card_preview_set_piece(VD_CARD_PREVIEW(adw_bin_get_child(self->preview_slot)), id);
  gtk_widget_set_visible(GTK_WIDGET(self->preview_slot), !hidden);
  gtk_widget_set_visible(self->hidden_hint, hidden);
}
