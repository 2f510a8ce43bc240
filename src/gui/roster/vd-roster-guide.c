#include "gui/roster/vd-roster-guide.h"

#include "base/vd-text.h"
#include "gui/common/vd-widgets.h"
#include "gui/roster/vd-roster-lines.h"

#include <glib/gi18n.h>

typedef enum { SIDES, PIECES, DUMMIES, DEAL, SEAL, PRINT, PLAY, N_STEPS } Step;
static const char *const STEP_IDS[N_STEPS] = {"sides", "pieces", "dummies", "deal",
                                              "seal",  "print",  "play"};

struct _VdRosterGuide {
  AdwBin parent_instance;

  AdwActionRow *steps[N_STEPS];
  GtkImage *marks[N_STEPS];
  GtkLabel *intro;
  GtkWidget *add_side;
  GtkWidget *import;
  GtkWidget *add_by_hand;
  GtkWidget *allocate;
  GtkWidget *deal;
  GtkWidget *deal_again;
  GtkWidget *go_seal;
  GtkWidget *go_print;
  GtkWidget *go_table;
};

VD_DEFINE_TEMPLATE_TYPE(VdRosterGuide, vd_roster_guide, ADW_TYPE_BIN)

/* How far the sides in view have come. */
typedef struct {
  GString *status[N_STEPS];
  GString *advice[N_STEPS]; /* Lines under the status. */
  gboolean done[N_STEPS];
  gboolean wants_dummies;
  int side_to_allocate;
  int numbered;
  int undealt;
} Progress;

static void bind_element(GtkWidgetClass *widget_class, Step step, const char *suffix, gsize array)
{
  g_autofree char *id = g_strconcat(STEP_IDS[step], suffix, NULL);
  gtk_widget_class_bind_template_child_full(widget_class, id, FALSE,
                                            (gssize)(array + step * sizeof(gpointer)));
}

static void vd_roster_guide_class_init(VdRosterGuideClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  VD_SET_TEMPLATE(klass, "roster/roster-guide.ui");
  for (Step step = 0; step < N_STEPS; step++) {
    bind_element(widget_class, step, "_step", offsetof(VdRosterGuide, steps));
    bind_element(widget_class, step, "_mark", offsetof(VdRosterGuide, marks));
  }
  VD_BIND_CHILDREN(klass, VdRosterGuide, add_side, import, add_by_hand, intro, allocate, deal,
                   deal_again, go_seal, go_print, go_table);
}

static void append_count(GString *status, const VdSide *side, int count)
{
  g_autofree char *text = count > 0
                              /* Translators: a side, and how many pieces it has. */
                              ? g_strdup_printf(_("%s: %d"), side->name, count)
                              : g_strdup_printf(_("%s: none yet"), side->name);
  vd_text_append(status, " · ", text);
}

static void advise_on_areas(GString *advice, const VdSide *side, int nowhere)
{
  if (nowhere == 0)
    return;
  g_string_append_c(advice, '\n');
  g_string_append_printf(advice,
                         ngettext("%s: %d hidden element has no area for scouts to find it in",
                                  "%s: %d hidden elements have no area for scouts to find them in",
                                  nowhere),
                         side->name, nowhere);
}

static void add_side_progress(Progress *progress, const VdGame *game, const VdSide *side)
{
  const VdTally tally = vd_roster_tally(game, side->id);
  vd_text_append(progress->status[SIDES], " · ", side->name);
  append_count(progress->status[PIECES], side, tally.all_real);
  append_count(progress->status[DUMMIES], side, tally.all_dummies);
  advise_on_areas(progress->advice[PIECES], side, tally.nowhere);

  const gboolean on_table = tally.real[VD_KIND_CARD] + tally.real[VD_KIND_MARKER] > 0;
  const gboolean allocated =
      tally.all_real > 0 && (!on_table || tally.all_dummies > 0 || side->allocation_die != 0);
  if (progress->side_to_allocate == 0 || (progress->done[DUMMIES] && !allocated))
    progress->side_to_allocate = side->id;
  progress->wants_dummies |= on_table;
  progress->done[PIECES] &= tally.all_real > 0;
  progress->done[DUMMIES] &= allocated;
  /* Only the printing of cards and markers is on record. */
  progress->done[PRINT] &= on_table ? side->printed : game->playing;
  progress->numbered += tally.numbered;
  progress->undealt += tally.undealt;
}

static const char *describe_seal(const VdGame *game)
{
  if (game->seal != NULL)
    return game->seal;
  if (game->playing)
    return _("Gives a code that later proves your fair play from now on");
  return _("Puts a code on the briefings that later proves your fair play. It begins play, so "
           "finish the roster first.");
}

static const char *describe_printing(gboolean with_pieces, gboolean sees_all)
{
  if (!sees_all)
    return with_pieces ? _("Your side’s pieces and its briefing") : _("Your side’s briefing");
  return with_pieces ? _("The pieces, your master roster, and a briefing for each side")
                     : _("Your master roster, and a briefing for each side");
}

static void describe_progress(Progress *progress, const VdGame *game, gboolean sees_all)
{
  if (!progress->done[SIDES])
    vd_text_append(progress->status[SIDES], " · ", _("A game needs two sides or more"));
  if (!progress->done[PIECES])
    vd_text_append(progress->status[PIECES], "\n",
                   _("Import an order of battle from a spreadsheet, or add each unit by hand"));
  g_string_assign(progress->status[DEAL],
                  progress->done[DEAL]
                      ? _("Every card and marker has its public number")
                      : _("Shuffles real pieces and dummies together. Printing deals too."));
  g_string_assign(progress->status[SEAL], describe_seal(game));
  g_string_assign(progress->status[PRINT], describe_printing(progress->wants_dummies, sees_all));
  g_string_assign(progress->status[PLAY],
                  game->playing ? _("Play has begun") : _("The first ruling begins the game"));
}

/* Only the next thing to do stands out. */
static void suggest(VdRosterGuide *self, Step next)
{
  GtkWidget *const buttons[N_STEPS] = {self->add_side, self->import,   self->allocate, self->deal,
                                       self->go_seal,  self->go_print, self->go_table};
  for (Step step = 0; step < N_STEPS; step++)
    vd_widget_set_style(buttons[step], "suggested-action", step == next);
}

static void show_step(VdRosterGuide *self, Step step, const Progress *progress)
{
  const gboolean done = progress->done[step];
  g_autofree char *subtitle =
      g_strconcat(progress->status[step]->str, progress->advice[step]->str, NULL);
  adw_action_row_set_subtitle(self->steps[step], subtitle);
  gtk_image_set_from_icon_name(self->marks[step],
                               done ? "object-select-symbolic" : "radio-symbolic");
  gtk_widget_set_css_classes(GTK_WIDGET(self->marks[step]),
                             (const char *[]){done ? "success" : "dim-label", NULL});
  vd_widget_set_name(GTK_WIDGET(self->marks[step]), done ? _("Done") : _("To do"));
}

static const char *introduce(const VdGame *game, gboolean sees_all, gboolean open)
{
  if (sees_all)
    return _("Work down this list. Everything is saved as you go, and anything can be undone.");
  if (open)
    return _("Work down this list for your own side, then hand the laptop over. Everything is "
             "saved as you go.");
  return game->playing ? _("Without an umpire, the roster cannot change once play has begun.")
                       : _("Each side sees its own roster when it has the laptop.");
}

void vd_roster_guide_show(VdRosterGuide *self, VdOpenGame *open_game)
{
  const VdGame *game = vd_open_game_get_game(open_game);
  const gboolean sees_all = vd_open_game_may(open_game, VD_RIGHT_SEE_ALL);
  const gboolean any = game->sides->len > 0;
  Progress progress = {
      .done = {game->sides->len >= 2, any, any, FALSE, game->seal != NULL, any, game->playing},
      .wants_dummies =
          game->options->systems[VD_KIND_CARD] || game->options->systems[VD_KIND_MARKER],
  };
  for (Step step = 0; step < N_STEPS; step++) {
    progress.status[step] = g_string_new(NULL);
    progress.advice[step] = g_string_new(NULL);
  }
  VD_EACH (const VdSide, side, game->sides) {
    if (vd_actor_shares(vd_open_game_actor(open_game), (VdWho){side->id}))
      add_side_progress(&progress, game, side);
  }
  progress.done[DEAL] = progress.undealt == 0 && progress.numbered > 0;
  describe_progress(&progress, game, sees_all);

  Step next = PLAY;
  for (Step step = 0; step < N_STEPS; step++) {
    const gboolean applies = progress.wants_dummies || (step != DUMMIES && step != DEAL);
    gtk_widget_set_visible(GTK_WIDGET(self->steps[step]), applies);
    show_step(self, step, &progress);
    g_string_free(progress.status[step], TRUE);
    g_string_free(progress.advice[step], TRUE);
    /* The seal is never pressed on anyone. It begins play with the printing still to do. */
    const gboolean due =
        !game->playing || (step == PRINT && progress.done[SEAL] && game->turn == 0);
    if (applies && step != SEAL && due && !progress.done[step])
      next = MIN(next, step);
  }
  suggest(self, next);

  gtk_actionable_set_action_target(GTK_ACTIONABLE(self->allocate), "i", progress.side_to_allocate);
  const gboolean open = vd_open_game_can_change_roster(open_game);
  gtk_label_set_text(self->intro, introduce(game, sees_all, open));
  gtk_widget_set_visible(self->add_side, vd_open_game_may(open_game, VD_RIGHT_ANY_SIDE));
  gtk_widget_set_visible(self->import, open);
  gtk_widget_set_visible(self->add_by_hand, open);
  gtk_widget_set_visible(self->allocate, any && open && !game->playing);
  gtk_widget_set_visible(self->go_seal, progress.done[PIECES] && !progress.done[SEAL]);
  gtk_widget_set_visible(self->deal, progress.undealt > 0);
  gtk_widget_set_visible(self->deal_again, open && progress.done[DEAL]);
}
