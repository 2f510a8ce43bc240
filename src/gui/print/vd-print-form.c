#include "gui/print/vd-print-form.h"

#include "gui/common/vd-widgets.h"
#include "gui/print/vd-print-preferences.h"
#include "papers/vd-printing.h"
#include "photo/vd-tag.h"
#include "render/pages/vd-piece-sheet.h"

#include <glib/gi18n.h>

/* An entry of the list of whom to print for. */
typedef struct {
  VdWho who;
  gboolean each_player;
} Reader;

struct _VdPrintForm {
  AdwBin parent_instance;
  GtkWidget *whose_group;
  AdwComboRow *reader;
  GtkEditable *pieces;
  AdwComboRow *paper;
  AdwComboRow *size;
  AdwComboRow *layout;
  AdwComboRow *edge;
  AdwComboRow *shape;
  AdwActionRow *width_row;
  GtkSpinButton *base_width;
  GtkWidget *depth_row;
  GtkSpinButton *base_depth;
  GtkWidget *ink_row;
  GtkSwitch *black_and_white;
  GtkWidget *tags_row;
  GtkSwitch *tags;
  GtkWidget *offset_group;
  GtkSpinButton *offset_x;
  GtkSpinButton *offset_y;

  VdOpenGame *open_game;
  VdPrintChoices choices;
  GArray *readers;
  char *reader_names; /* To tell when the list has changed. */
  VdActor actor;
  gboolean filling;
  gboolean sizes_chosen; /* Until then, a game with a map has the map's. */
};

G_DEFINE_FINAL_TYPE(VdPrintForm, vd_print_form, ADW_TYPE_BIN)

static guint changed_signal;

static Reader chosen_reader(VdPrintForm *self)
{
  const guint position = adw_combo_row_get_selected(self->reader);
  return position < self->readers->len ? g_array_index(self->readers, Reader, position)
                                       : (Reader){0};
}

static void add_reader(GArray *readers, GStrvBuilder *names, Reader reader, const char *name)
{
  g_array_append_val(readers, reader);
  g_strv_builder_add(names, name);
}

static GStrv list_readers(const VdGame *game, VdSheet what, VdActor actor, GArray *readers)
{
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();
  gboolean any_players = FALSE;
  if (vd_actor_has_right(actor, VD_RIGHT_SEE_ALL))
    add_reader(readers, names, (Reader){0}, _("Every side"));
  VD_EACH (const VdSide, side, game->sides) {
    if (!vd_actor_shares(actor, (VdWho){side->id}))
      continue;
    add_reader(readers, names, (Reader){{side->id}}, side->name);
    for (guint p = 0; what != VD_SHEET_ROSTER && p < side->players->len; p++) {
      const VdPlayer *player = side->players->pdata[p];
      g_autofree char *name = g_strdup_printf("%s (%s)", player->name, side->name);
      add_reader(readers, names, (Reader){{side->id, player->id}}, name);
      any_players = TRUE;
    }
  }
  if (what == VD_SHEET_BRIEFING && any_players)
    add_reader(readers, names, (Reader){.each_player = TRUE}, _("Every player"));
  return g_strv_builder_end(names);
}

static void fill_readers(VdPrintForm *self, const VdGame *game)
{
  const Reader before = chosen_reader(self);
  g_array_set_size(self->readers, 0);
  g_auto(GStrv) names = list_readers(game, self->choices.what, self->actor, self->readers);
  g_autofree char *joined = g_strjoinv("\n", names);
  if (g_strcmp0(joined, self->reader_names) != 0) {
    g_autoptr(GtkStringList) model = gtk_string_list_new((const char *const *)names);
    adw_combo_row_set_model(self->reader, G_LIST_MODEL(model));
    g_free(self->reader_names);
    self->reader_names = g_steal_pointer(&joined);
  }
  guint position = 0;
  for (guint i = 0; i < self->readers->len; i++) {
    const Reader *reader = &g_array_index(self->readers, Reader, i);
    if (reader->who.side == before.who.side && reader->who.player == before.who.player &&
        reader->each_player == before.each_player)
      position = i;
  }
  adw_combo_row_set_selected(self->reader, position);
}

static void fill_choices(VdPrintForm *self)
{
  const VdPrintChoices *choices = &self->choices;
  adw_combo_row_set_selected(self->paper, choices->paper);
  adw_combo_row_set_selected(self->size, choices->size);
  adw_combo_row_set_selected(self->layout, choices->layout);
  adw_combo_row_set_selected(self->edge, choices->layout == VD_LAYOUT_DUPLEX_SHORT);
  adw_combo_row_set_selected(self->shape, choices->shape);
  gtk_spin_button_set_value(self->base_width, choices->base_width);
  gtk_spin_button_set_value(self->base_depth, choices->base_depth);
  gtk_switch_set_active(self->black_and_white, choices->black_and_white);
  gtk_spin_button_set_value(self->offset_x, choices->offset_x);
  gtk_spin_button_set_value(self->offset_y, choices->offset_y);
}

static void show_rows(VdPrintForm *self, const VdOptions *options)
{
  const VdSheet what = self->choices.what;
  const VdPrintLayout layout = self->choices.layout;
  const gboolean kit = what == VD_SHEET_KIT;
  const gboolean tokens =
      vd_sheet_traits[what].tokens || (kit && (options->systems[VD_KIND_MARKER] || options->tags));
  const gboolean cards =
      kit ? options->systems[VD_KIND_CARD] : vd_sheet_traits[what].pieces && !tokens;
  const gboolean two_faced =
      vd_piece_is_two_faced(what, options->numbering == VD_NUMBERING_SET_OF_40);
  const gboolean test = what == VD_SHEET_TEST_PAGE;
  const gboolean round = self->choices.shape == VD_BASE_ROUND;
  gtk_widget_set_visible(self->whose_group, vd_sheet_traits[what].by_side);
  gtk_widget_set_visible(GTK_WIDGET(self->pieces), vd_sheet_traits[what].pieces);
  gtk_widget_set_visible(GTK_WIDGET(self->size), cards);
  gtk_widget_set_visible(GTK_WIDGET(self->layout), two_faced);
  gtk_widget_set_visible(GTK_WIDGET(self->edge), test);
  gtk_widget_set_visible(GTK_WIDGET(self->shape), tokens);
  gtk_widget_set_visible(GTK_WIDGET(self->width_row), tokens);
  gtk_widget_set_visible(self->depth_row, tokens && !round);
  gtk_widget_set_visible(self->ink_row, !test);
  gtk_widget_set_visible(self->offset_group, test || (two_faced && layout != VD_LAYOUT_FOLD &&
                                                      layout != VD_LAYOUT_FRONTS));
}

/* Only a game with a map is asked about tags. */
static void show_tags(VdPrintForm *self, const VdGame *game)
{
  const VdSheet what = self->choices.what;
  const gboolean on = game->options->tags;
  const gboolean asked =
      what == VD_SHEET_KIT || (vd_sheet_traits[what].pieces && !vd_sheet_traits[what].tags);
  gtk_widget_set_visible(self->tags_row,
                         asked && (on || (game->map != NULL && vd_tags_check_built(NULL))));
  gtk_widget_set_sensitive(self->tags_row, vd_open_game_may_use(self->open_game, "set", NULL));
  gtk_switch_set_active(self->tags, on);
  g_autofree char *hint = g_strdup_printf(_("Tags need %d or more"), VD_SMALLEST_TAGGED_BASE);
  adw_action_row_set_subtitle(self->width_row, on ? hint : "");
}

static void on_tags_switched(VdPrintForm *self)
{
  if (self->filling)
    return;
  g_autoptr(VdRequest) request = vd_request_new("set");
  vd_request_add_option(request, "tags", gtk_switch_get_active(self->tags) ? "yes" : "no");
  if (!vd_open_game_try(self->open_game, request))
    g_signal_emit(self, changed_signal, 0);
}

static void on_edited(VdPrintForm *self, GParamSpec *property, gconstpointer source)
{
  if (self->filling)
    return;
  self->sizes_chosen |=
      source == self->size || source == self->base_width || source == self->base_depth;
  VdPrintChoices *choices = &self->choices;
  choices->paper = adw_combo_row_get_selected(self->paper);
  choices->size = adw_combo_row_get_selected(self->size);
  choices->layout = adw_combo_row_get_selected(source == self->edge ? self->edge : self->layout);
  choices->shape = adw_combo_row_get_selected(self->shape);
  choices->base_width = gtk_spin_button_get_value(self->base_width);
  choices->base_depth = gtk_spin_button_get_value(self->base_depth);
  choices->black_and_white = gtk_switch_get_active(self->black_and_white);
  choices->offset_x = gtk_spin_button_get_value(self->offset_x);
  choices->offset_y = gtk_spin_button_get_value(self->offset_y);
  vd_print_preferences_save(choices);
  g_signal_emit(self, changed_signal, 0);
}

void vd_print_form_show(VdPrintForm *self, VdOpenGame *open_game, VdSheet what)
{
  const VdGame *game = vd_open_game_get_game(open_game);
  self->open_game = vd_open_game_hold(open_game, self);
  self->filling = TRUE;
  /* What one side typed may name its secrets, and cards are not numbered as markers are. */
  if (!vd_actor_equal(self->actor, vd_open_game_actor(open_game)) ||
      vd_sheet_takes(what, VD_KIND_CARD) != vd_sheet_takes(self->choices.what, VD_KIND_CARD))
    gtk_editable_set_text(self->pieces, "");
  self->actor = vd_open_game_actor(open_game);
  self->choices = vd_print_preferences_load();
  if (!self->sizes_chosen)
    vd_printing_suggest_sizes(game, &self->choices);
  self->choices.what = what;
  self->choices.layout = vd_print_choices_get_layout(&self->choices);
  fill_readers(self, game);
  fill_choices(self);
  show_rows(self, game->options);
  show_tags(self, game);
  self->filling = FALSE;
}

static GArray *find_pieces(VdPrintForm *self, const VdGame *game, const VdSelection *selection,
                           GError **error)
{
  const char *list = gtk_editable_get_text(self->pieces);
  if (!vd_sheet_traits[selection->what].pieces || list[0] == '\0')
    return g_array_new(FALSE, FALSE, sizeof(int));
  g_autoptr(VdGame) dealt = vd_game_dealt(game, error);
  return dealt != NULL ? vd_papers_find_pieces(dealt, selection, list, error) : NULL;
}

VdJob *vd_print_form_make_job(VdPrintForm *self, VdOpenGame *open_game, GError **error)
{
  const Reader reader = chosen_reader(self);
  VdSelection selection = {self->choices.what, reader.who, reader.each_player};
  if (!vd_access_admit_sheet(vd_open_game_actor(open_game), selection.what, &selection.who, error))
    return NULL;
  /* The numbers are those of the true deal. */
  g_autoptr(GArray) ids =
      find_pieces(self, vd_open_game_get_history(open_game)->game, &selection, error);
  vd_widget_set_style(GTK_WIDGET(self->pieces), "error", ids == NULL);
  if (ids == NULL)
    return NULL;
  selection.pieces = ids->len > 0 ? ids : NULL;
  g_autoptr(GPtrArray) papers =
      vd_printing_gather(vd_open_game_get_history(open_game), &selection, error);
  g_autoptr(VdJob) job = papers != NULL ? vd_job_new(papers, &self->choices) : NULL;
  return job != NULL && vd_job_check_fonts(job, error) ? g_steal_pointer(&job) : NULL;
}

VD_DISPOSE(VdPrintForm, vd_print_form)
{
  self->filling = TRUE;
}

VD_FINALIZE(VdPrintForm, vd_print_form)
{
  g_array_unref(self->readers);
  g_free(self->reader_names);
}

static void vd_print_form_class_init(VdPrintFormClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = vd_print_form_dispose;
  G_OBJECT_CLASS(klass)->finalize = vd_print_form_finalize;
  changed_signal = VD_ADD_SIGNAL(klass, "changed");
  VD_SET_TEMPLATE(klass, "print/print-form.ui");
  VD_BIND_CHILDREN(klass, VdPrintForm, whose_group, reader, pieces, paper, size, layout, edge,
                   shape, width_row, base_width, depth_row, base_depth, ink_row, black_and_white,
                   tags_row, tags, offset_group, offset_x, offset_y);
  VD_BIND_CALLBACKS(klass, on_edited, on_tags_switched);
}

static void offer_terms(AdwComboRow *row, const VdTerm *terms)
{
  g_autoptr(GListModel) model = vd_term_model_new(terms);
  adw_combo_row_set_model(row, model);
}

static void vd_print_form_init(VdPrintForm *self)
{
  self->filling = TRUE;
  self->readers = g_array_new(FALSE, FALSE, sizeof(Reader));
  gtk_widget_init_template(GTK_WIDGET(self));
  offer_terms(self->paper, vd_paper_sizes);
  offer_terms(self->size, vd_card_sizes);
  offer_terms(self->layout, vd_layouts);
  offer_terms(self->shape, vd_base_shapes);
  gtk_spin_button_set_range(self->base_width, VD_SMALLEST_BASE, VD_LARGEST_BASE);
  gtk_spin_button_set_range(self->base_depth, VD_SMALLEST_BASE, VD_LARGEST_BASE);
  gtk_spin_button_set_range(self->offset_x, -VD_LARGEST_OFFSET, VD_LARGEST_OFFSET);
  gtk_spin_button_set_range(self->offset_y, -VD_LARGEST_OFFSET, VD_LARGEST_OFFSET);
}
