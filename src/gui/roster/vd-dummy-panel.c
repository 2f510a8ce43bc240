#include "gui/roster/vd-dummy-panel.h"

#include "base/vd-dice.h"
#include "game/history/vd-ruling.h"
#include "gui/common/vd-widgets.h"
#include "gui/roster/vd-roster-lines.h"
#include "rules/vd-contact.h"

#include <glib/gi18n.h>

struct _VdDummyPanel {
  AdwBin parent_instance;

  GtkLabel *heading;
  GtkLabel *held;
  GtkLabel *hint;
  GtkWidget *form;
  GtkBox *odds;
  GtkWidget *die_box;
  GtkEditable *die;
  GtkWidget *one_off_box;
  GtkEditable *one_off;
  GtkEditable *count;
  GtkWidget *hold_box;
  GtkEditable *hold;
  GtkCheckButton *set_of_40;
  GtkCheckButton *override;
  GtkLabel *error;
  GtkWidget *reroll;
  GtkButton *allocate;
  GtkWidget *say_box;
  GtkLabel *say_heading;
  GtkLabel *say;
  GtkWidget *working_box;
  GtkLabel *working;

  VdOpenGame *open_game;
  int side;
  VdKind kind;
};

VD_DEFINE_TEMPLATE_TYPE(VdDummyPanel, vd_dummy_panel, ADW_TYPE_BIN)

static gboolean uses_set(const VdGame *game)
{
  return game->options->numbering == VD_NUMBERING_SET_OF_40;
}

static VdRequest *new_request(VdDummyPanel *self)
{
  VdRequest *request = vd_request_new("dummies");
  vd_request_add_id(request, "side", self->side);
  vd_request_add_int(request, "as", (int)self->kind);
  return request;
}

static void clear_form(VdDummyPanel *self)
{
  gtk_editable_set_text(self->die, "");
  gtk_editable_set_text(self->count, "");
  gtk_editable_set_text(self->hold, "");
  gtk_check_button_set_active(self->override, FALSE);
  vd_label_show_text(self->error, NULL);
}

static gboolean add_typed(VdRequest *request, const char *name, GtkEditable *entry, GError **error)
{
  g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(entry)));
  return text[0] == '\0' || vd_request_read(request, NULL, name, text, error);
}

static void run(VdDummyPanel *self, gboolean reroll)
{
  g_autoptr(VdRequest) request = new_request(self);
  if (reroll)
    vd_request_add_flag(request, "reroll", TRUE);
  if (gtk_check_button_get_active(self->override))
    vd_request_add_flag(request, "override", TRUE);

  g_autoptr(GError) error = NULL;
  if ((reroll || add_typed(request, "die", self->die, &error)) &&
      add_typed(request, "modifier", self->one_off, &error) &&
      add_typed(request, "count", self->count, &error) &&
      add_typed(request, "hold", self->hold, &error) &&
      vd_open_game_run(self->open_game, request, &error))
    clear_form(self);
  else
    vd_label_show_text(self->error, error->message);
}

static void on_allocate(VdDummyPanel *self)
{
  run(self, FALSE);
}

static void on_reroll(VdDummyPanel *self)
{
  run(self, TRUE);
}

static void on_one_off_changed(VdDummyPanel *self)
{
  vd_dummy_panel_show(self, self->open_game, self->side, self->kind);
}

static void on_set_toggled(VdDummyPanel *self)
{
  const gboolean wanted = gtk_check_button_get_active(self->set_of_40);
  if (wanted == uses_set(vd_open_game_get_game(self->open_game)))
    return;
  g_autoptr(VdRequest) request = vd_request_new("set");
  vd_request_add_option(request, "numbering", wanted ? "set-of-40" : "shuffled");
  g_autoptr(GError) error = NULL;
  if (!vd_open_game_run(self->open_game, request, &error))
    gtk_check_button_set_active(self->set_of_40, !wanted);
  vd_label_show_text(self->error, error != NULL ? error->message : NULL);
}

static void vd_dummy_panel_class_init(VdDummyPanelClass *klass)
{
  VD_SET_TEMPLATE(klass, "roster/dummy-panel.ui");
  VD_BIND_CHILDREN(klass, VdDummyPanel, heading, held, hint, form, odds, die_box, die, one_off_box,
                   one_off, count, hold_box, hold, set_of_40, override, error, reroll, allocate,
                   say_box, say_heading, say, working_box, working);
  VD_BIND_CALLBACKS(klass, on_allocate, on_reroll, on_set_toggled, on_one_off_changed);
}

static void show_odds(VdDummyPanel *self, const GPtrArray *odds)
{
  vd_box_remove_all(self->odds);
  for (guint i = 0; odds != NULL && i < odds->len; i++) {
    const VdOdds *chance = odds->pdata[i];
    g_autofree char *faces = g_strdup_printf(_("%d in %d"), chance->faces, VD_DIE_FACES);
    g_autoptr(GtkBuilder) builder = VD_BUILD("roster/odds-row.ui");
    vd_builder_set_text(builder, "outcome", chance->outcome);
    vd_builder_set_text(builder, "faces", faces);
    g_object_set(gtk_builder_get_object(builder, "bar"), "fraction",
                 (double)chance->faces / VD_DIE_FACES, NULL);
    gtk_box_append(self->odds, GTK_WIDGET(gtk_builder_get_object(builder, "row")));
  }
}

static const VdRecord *find_allocation(VdDummyPanel *self, const GPtrArray *records)
{
  for (guint i = records->len; i > 0; i--) {
    const VdRecord *record = records->pdata[i - 1];
    const VdEvent *event = vd_record_find(record, VD_EVENT_ALLOCATION);
    if (event != NULL && event->side == self->side &&
        (event->die != 0) == (self->kind == VD_KIND_CARD))
      return record;
  }
  return NULL;
}

/* Returns whether there has been an allocation. */
static gboolean show_ruling(VdDummyPanel *self)
{
  const VdHistory *history = vd_open_game_get_history(self->open_game);
  const VdRecord *record = find_allocation(self, history->done);
  if (record == NULL)
    record = find_allocation(self, history->prelude);
  g_autoptr(VdRuling) ruling =
      record != NULL ? vd_ruling_new(record, vd_game_scale(history->game)) : NULL;

  const gboolean sees_all = vd_open_game_may(self->open_game, VD_RIGHT_SEE_ALL);
  const VdSaying *saying =
      ruling != NULL && ruling->sayings->len > 0 ? ruling->sayings->pdata[0] : NULL;
  gtk_widget_set_visible(self->say_box, saying != NULL);
  if (saying != NULL) {
    g_autofree char *heading =
        g_strdup_printf(sees_all ? _("Say to %s alone") : _("In private, for %s"),
                        vd_game_side(history->game, self->side)->name);
    gtk_label_set_text(self->say_heading, heading);
    gtk_label_set_text(self->say, saying->text);
  }

  g_autofree char *working =
      ruling != NULL && sees_all ? g_strjoinv("\n", (char **)ruling->working->pdata) : g_strdup("");
  gtk_label_set_text(self->working, working);
  gtk_widget_set_visible(self->working_box, working[0] != '\0');
  return record != NULL;
}

static char *explain_markers(const VdGame *game, int side)
{
  const int real = vd_roster_tally(game, side).real[VD_KIND_MARKER];
  if (real == 0)
    return g_strdup(_("Add the real markers first, with Add. Each brings its own dummies."));
  const int allowed = vd_marker_dummies(game->options, real);
  return g_strdup_printf(ngettext("The real markers now on the roster bring %d dummy.",
                                  "The real markers now on the roster bring %d dummies.", allowed),
                         allowed);
}

static const char *explain_cards(gboolean again, gboolean may_reroll)
{
  if (again && !may_reroll)
    return _("Allocating again replaces the dummies, with the same hidden die.");
  if (again)
    return _("Allocating again replaces the dummies, with the same die unless you type one. A "
             "re-roll has these odds:");
  return _("One hidden die, the commander’s skill and the number of corps decide how many. The "
           "odds:");
}

static void show_form(VdDummyPanel *self, const VdGame *game, gboolean again)
{
  const gboolean of_cards = self->kind == VD_KIND_CARD;
  const gboolean may_reroll = vd_open_game_may_use(self->open_game, "dummies", "reroll");
  g_autoptr(VdRequest) request = new_request(self);
  g_autoptr(GError) error = NULL;
  add_typed(request, "modifier", self->one_off, NULL);
  g_autoptr(GPtrArray) odds = vd_command_odds(game, request, &error);

  g_autofree char *hint =
      of_cards ? g_strdup(explain_cards(again, may_reroll)) : explain_markers(game, self->side);
  gtk_label_set_text(self->hint, odds != NULL ? hint : error->message);
  gtk_widget_set_visible(self->form, !game->playing);
  /* The odds are hidden from a side that has rolled and may not roll again. */
  show_odds(self, again && !may_reroll ? NULL : odds);
  gtk_widget_set_visible(self->die_box,
                         of_cards && vd_open_game_may_use(self->open_game, "dummies", "die"));
  gtk_widget_set_visible(self->one_off_box,
                         of_cards && vd_open_game_may_use(self->open_game, "dummies", "modifier"));
  gtk_widget_set_visible(self->hold_box, of_cards);
  gtk_widget_set_visible(GTK_WIDGET(self->set_of_40),
                         !of_cards &&
                             vd_actor_may_set(vd_open_game_actor(self->open_game), "numbering"));
  gtk_check_button_set_active(self->set_of_40, uses_set(game));
  g_object_set(self->count, "placeholder-text",
               !of_cards && uses_set(game) ? _("As usual, or up to 27") : _("All allowed"), NULL);
  gtk_widget_set_visible(self->reroll, of_cards && may_reroll && again);
  gtk_widget_set_visible(GTK_WIDGET(self->override),
                         vd_open_game_may_use(self->open_game, "dummies", "override"));
  gtk_button_set_label(self->allocate, again      ? _("Allocate Again")
                                       : of_cards ? _("Roll for Dummies")
                                                  : _("Add the Dummies"));
  vd_widget_set_style(GTK_WIDGET(self->allocate), "suggested-action", !again);
}

void vd_dummy_panel_show(VdDummyPanel *self, VdOpenGame *open_game, int side, VdKind kind)
{
  self->open_game = vd_open_game_hold(open_game, self);
  const gboolean other_side = side != self->side;
  self->side = side;
  self->kind = kind;
  /* The modifier stays for allocating again, as the die does. */
  if (other_side) {
    clear_form(self);
    gtk_editable_set_text(self->one_off, "");
  }

  const VdGame *game = vd_open_game_get_game(open_game);
  const VdTally tally = vd_roster_tally(game, side);
  const gboolean of_use =
      game->options->systems[kind] || tally.real[kind] + tally.dummies[kind] > 0;
  gtk_widget_set_visible(GTK_WIDGET(self), of_use);
  if (!of_use)
    return;

  const int count = tally.dummies[kind];
  const int back = kind == VD_KIND_CARD ? vd_game_side(game, side)->held_dummies : 0;
  g_autofree char *held =
      back > 0 ? g_strdup_printf(ngettext("%d on the roster, %d held back",
                                          "%d on the roster, %d held back", count),
                                 count, back)
               : g_strdup_printf(ngettext("%d on the roster", "%d on the roster", count), count);
  gtk_label_set_text(self->heading, kind == VD_KIND_CARD ? _("Dummy Cards") : _("Dummy Markers"));
  gtk_label_set_text(self->held, held);
  const gboolean allocated = show_ruling(self);
  show_form(self, game,
            kind == VD_KIND_CARD ? vd_game_side(game, side)->allocation_die != 0 : allocated);
}
