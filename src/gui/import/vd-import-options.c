#include "gui/import/vd-import-options.h"

#include "base/vd-text.h"
#include "game/model/vd-lookup.h"
#include "gui/common/vd-widgets.h"

#include <glib/gi18n.h>

/* Every list of answers begins with one that leaves the matter to Vedette. */
enum { AUTOMATIC = 0, SIDE_AS_IN_FILE = 0 };

struct _VdImportOptions {
  AdwBin parent_instance;
  AdwComboRow *kind;
  AdwComboRow *level;
  AdwComboRow *side;
  GtkStringList *sides;
  GtkEditable *new_side;
  GtkWidget *file_group;
  AdwComboRow *sheet;
  AdwComboRow *scenario;
  AdwComboRow *army;
  AdwComboRow *encoding;
  AdwComboRow *blanks;
  AdwComboRow *namesakes;
  AdwComboRow *tops;

  VdHints *hints;
  guint spare_side;      /* Where units with no side go at first. */
  gboolean spare_chosen; /* By Vedette, and not by the umpire. */
  gboolean has_umpire;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE(VdImportOptions, vd_import_options, ADW_TYPE_BIN)

static AdwComboRow *get_row(VdImportOptions *self, VdHint hint)
{
  AdwComboRow *const rows[VD_N_HINTS] = {
      [VD_HINT_SHEET] = self->sheet,   [VD_HINT_SCENARIO] = self->scenario,
      [VD_HINT_ARMY] = self->army,     [VD_HINT_ENCODING] = self->encoding,
      [VD_HINT_BLANKS] = self->blanks, [VD_HINT_NAMESAKES] = self->namesakes,
      [VD_HINT_TOP_LINES] = self->tops};
  return rows[hint];
}

static GtkStringList *get_answers(VdImportOptions *self, VdHint hint)
{
  return GTK_STRING_LIST(adw_combo_row_get_model(get_row(self, hint)));
}

static gboolean wants_new_side(VdImportOptions *self)
{
  return adw_combo_row_get_selected(self->side) + 1 ==
         g_list_model_get_n_items(G_LIST_MODEL(self->sides));
}

static void on_chosen(VdImportOptions *self)
{
  gtk_widget_set_visible(GTK_WIDGET(self->new_side), wants_new_side(self));
  if (!self->showing)
    g_signal_emit_by_name(self, "chosen");
}

/* A division is too much to hide in one wood. */
static void on_kind_chosen(VdImportOptions *self)
{
  if (adw_combo_row_get_selected(self->kind) == VD_KIND_HIDDEN)
    adw_combo_row_set_selected(self->level, VD_RANK_UNIT - VD_RANK_CORPS);
  on_chosen(self);
}

static void on_hinted(VdImportOptions *self, GParamSpec *spec, AdwComboRow *row)
{
  if (self->showing)
    return;
  VdHint hint = VD_HINT_SHEET;
  while (get_row(self, hint) != row)
    hint++;
  const guint position = adw_combo_row_get_selected(row);
  const char *answer = NULL;
  if (position != AUTOMATIC && position != GTK_INVALID_LIST_POSITION)
    answer = vd_hint_choices(hint) == NULL
                 ? gtk_string_list_get_string(get_answers(self, hint), position)
                 : vd_hint_choices(hint)[position - 1].code;
  vd_text_set(&self->hints->answers[hint], answer);
  if (hint == VD_HINT_SHEET || hint == VD_HINT_SCENARIO)
    vd_text_set(&self->hints->answers[VD_HINT_ACCEPT], NULL);
  if (hint == VD_HINT_SHEET) {
    g_ptr_array_set_size(self->hints->columns, 0);
    g_array_set_size(self->hints->lines, 0);
    vd_text_set(&self->hints->answers[VD_HINT_HEADER], NULL);
    vd_text_set(&self->hints->answers[VD_HINT_SCENARIO], NULL);
  }
  g_signal_emit_by_name(self, "hinted");
}

static gboolean has_pieces(const VdGame *game, const VdSide *side)
{
  g_autoptr(GPtrArray) pieces = vd_game_list_pieces(game, side->id);
  return pieces->len > 0;
}

static void list_sides(VdImportOptions *self, const VdGame *game, VdActor actor)
{
  for (guint i = 0; i < game->sides->len; i++) {
    const VdSide *side = game->sides->pdata[i];
    gtk_string_list_append(self->sides, side->name);
    if (side->id == actor.who.side)
      adw_combo_row_set_selected(self->side, i + 1);
    if (self->spare_side == SIDE_AS_IN_FILE && !has_pieces(game, side))
      self->spare_side = i + 1;
  }
  gtk_string_list_append(self->sides, _("A new side"));
  if (self->spare_side == SIDE_AS_IN_FILE)
    self->spare_side = game->sides->len + 1;
  gtk_widget_set_sensitive(GTK_WIDGET(self->side), vd_actor_has_right(actor, VD_RIGHT_ANY_SIDE));

  const char *const names[] = {_("Red"), _("Blue")};
  for (gsize i = G_N_ELEMENTS(names); i-- > 0;)
    if (vd_lookup_side(game, names[i], NULL) == NULL)
      gtk_editable_set_text(self->new_side, names[i]);
}

void vd_import_options_start(VdImportOptions *self, VdOpenGame *open_game, VdHints *hints)
{
  const VdGame *game = vd_open_game_get_game(open_game);
  self->hints = hints;
  self->has_umpire = game->options->umpire;
  g_autoptr(GListModel) kinds = vd_term_model_new(vd_kinds);
  g_autoptr(GListModel) levels = vd_term_model_new(vd_ranks + VD_RANK_CORPS);
  adw_combo_row_set_model(self->kind, kinds);
  adw_combo_row_set_model(self->level, levels);
  adw_combo_row_set_selected(self->level, vd_import_default_level(game) - VD_RANK_CORPS);
  guint kind = 0;
  while (kind < VD_N_KINDS && !game->options->systems[kind])
    kind++;
  adw_combo_row_set_selected(self->kind, kind < VD_N_KINDS ? kind : VD_KIND_CARD);
  list_sides(self, game, vd_open_game_actor(open_game));

  for (VdHint hint = VD_HINT_SHEET; hint < VD_N_HINTS; hint++) {
    if (get_row(self, hint) == NULL)
      continue;
    g_autoptr(GtkStringList) answers =
        gtk_string_list_new((const char *const[]){_("Automatic"), NULL});
    for (const VdTerm *term = vd_hint_choices(hint); term != NULL && term->code != NULL; term++)
      gtk_string_list_append(answers, _(term->label));
    adw_combo_row_set_model(get_row(self, hint), G_LIST_MODEL(answers));
  }
  on_chosen(self);
  self->showing = FALSE;
}

static gboolean lacks_a_side(const VdOob *oob)
{
  VD_EACH (const VdForce, force, oob->root->children)
    if (force->rank == VD_RANK_SIDE)
      return FALSE;
  return TRUE;
}

/* Another sheet, or a column set right, may bring the sides that were lacking. */
static void choose_side(VdImportOptions *self, const VdOob *oob)
{
  const guint selected = adw_combo_row_get_selected(self->side);
  if (selected != SIDE_AS_IN_FILE && !(self->spare_chosen && selected == self->spare_side))
    return;
  self->spare_chosen = lacks_a_side(oob);
  adw_combo_row_set_selected(self->side, self->spare_chosen ? self->spare_side : SIDE_AS_IN_FILE);
}

static void show_hint(VdImportOptions *self, VdHint hint, gboolean matters)
{
  matters |= self->hints->answers[hint] != NULL;
  gtk_widget_set_visible(GTK_WIDGET(get_row(self, hint)), matters);
  if (matters)
    gtk_widget_set_visible(self->file_group, TRUE);
}

/* For a hint whose answers are names in the file. */
static void show_names(VdImportOptions *self, const VdReading *reading, VdHint hint,
                       const char *chosen)
{
  const GPtrArray *names = vd_reading_list_answers(reading, hint);
  GtkStringList *list = get_answers(self, hint);
  guint same = 0;
  while (same < names->len &&
         g_strcmp0(gtk_string_list_get_string(list, same + 1), names->pdata[same]) == 0)
    same++;
  const guint listed = g_list_model_get_n_items(G_LIST_MODEL(list)) - 1;
  if (listed > same)
    gtk_string_list_splice(list, same + 1, listed - same, NULL);
  guint position = AUTOMATIC;
  for (guint i = 0; i < names->len; i++) {
    if (i >= same)
      gtk_string_list_append(list, names->pdata[i]);
    position = g_strcmp0(names->pdata[i], chosen) == 0 ? i + 1 : position;
  }
  adw_combo_row_set_selected(get_row(self, hint), position);
  show_hint(self, hint, names->len > 1);
}

void vd_import_options_show(VdImportOptions *self, const VdReading *reading)
{
  self->showing = TRUE;
  gtk_widget_set_visible(self->file_group, FALSE);
  show_names(self, reading, VD_HINT_SHEET, reading->sheet);
  show_names(self, reading, VD_HINT_SCENARIO, self->hints->answers[VD_HINT_SCENARIO]);
  show_names(self, reading, VD_HINT_ARMY, self->hints->answers[VD_HINT_ARMY]);
  show_hint(self, VD_HINT_ENCODING, reading->guessed_encoding != NULL);
  show_hint(self, VD_HINT_BLANKS, reading->oob != NULL && reading->oob->has_blanks);
  show_hint(self, VD_HINT_NAMESAKES, FALSE);
  show_hint(self, VD_HINT_TOP_LINES, FALSE);

  const gboolean exact = reading->oob != NULL && reading->oob->exact;
  gtk_widget_set_visible(GTK_WIDGET(self->kind), !exact);
  gtk_widget_set_visible(GTK_WIDGET(self->level), !exact);
  if (reading->oob != NULL)
    choose_side(self, reading->oob);
  self->showing = FALSE;
}

VdImportChoices vd_import_options_get_choices(VdImportOptions *self)
{
  const guint position = adw_combo_row_get_selected(self->side);
  const char *side = NULL;
  if (wants_new_side(self))
    side = gtk_editable_get_text(self->new_side);
  else if (position != SIDE_AS_IN_FILE)
    side = gtk_string_list_get_string(self->sides, position);
  return (VdImportChoices){(VdKind)adw_combo_row_get_selected(self->kind),
                           (VdRank)(VD_RANK_CORPS + adw_combo_row_get_selected(self->level)), side,
                           side == NULL && self->has_umpire};
}

GListModel *vd_import_options_list_answers(VdImportOptions *self, VdHint hint)
{
  return G_LIST_MODEL(
      gtk_slice_list_model_new(G_LIST_MODEL(g_object_ref(get_answers(self, hint))), 1, G_MAXINT));
}

void vd_import_options_answer(VdImportOptions *self, VdHint hint, guint position)
{
  adw_combo_row_set_selected(get_row(self, hint), position + 1);
}

static void vd_import_options_class_init(VdImportOptionsClass *klass)
{
  VD_ADD_SIGNAL(klass, "chosen");
  VD_ADD_SIGNAL(klass, "hinted");
  VD_SET_TEMPLATE(klass, "import/options.ui");
  VD_BIND_CHILDREN(klass, VdImportOptions, kind, level, side, sides, new_side, file_group, sheet,
                   scenario, army, encoding, blanks, namesakes, tops);
  VD_BIND_CALLBACKS(klass, on_chosen, on_kind_chosen, on_hinted);
}

static void vd_import_options_init(VdImportOptions *self)
{
  self->showing = TRUE;
  gtk_widget_init_template(GTK_WIDGET(self));
}
