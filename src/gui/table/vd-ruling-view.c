#include "gui/table/vd-ruling-view.h"

#include "base/vd-text.h"
#include "commands/quick/vd-quick-piece.h"
#include "game/history/vd-ruling.h"
#include "game/knowledge/vd-picture.h"
#include "game/model/vd-lookup.h"
#include "gui/common/vd-widgets.h"
#include "gui/table/vd-saying-card.h"
#include "gui/table/vd-tell-list.h"
#include "player/vd-picture-view.h"

#include <glib/gi18n.h>

enum { MOST_SKETCHES = 12, SKETCH_HEIGHT = 250, MOST_NEWS = 40, MOST_BESIDE_A_RULING = 6 };

struct _VdRulingView {
  GtkBox parent_instance;

  GtkLabel *notice;
  GtkBox *sayings;
  GtkWidget *secret;
  GtkLabel *secret_heading;
  GtkLabel *ruling_title;
  GtkLabel *warnings;
  GtkLabel *working;
  GtkWidget *undo_ruling;
  GtkBox *sketches;
  GtkLabel *hint;

  VdOpenGame *open_game;
  GtkWidget *spare; /* The next card to fill. Cards are kept, since making one takes time. */
};

VD_DEFINE_TEMPLATE_TYPE(VdRulingView, vd_ruling_view, GTK_TYPE_BOX)

static void on_undo(VdRulingView *self)
{
  vd_open_game_undo(self->open_game);
}

static void vd_ruling_view_map(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(vd_ruling_view_parent_class)->map(widget);
  if (VD_RULING_VIEW(widget)->open_game != NULL)
    vd_open_game_mark_news_read(VD_RULING_VIEW(widget)->open_game);
}

static void vd_ruling_view_class_init(VdRulingViewClass *klass)
{
  GTK_WIDGET_CLASS(klass)->map = vd_ruling_view_map;
  VD_SET_TEMPLATE(klass, "table/ruling-view.ui");
  VD_BIND_CHILDREN(klass, VdRulingView, notice, sayings, secret, secret_heading, ruling_title,
                   warnings, working, undo_ruling, sketches, hint);
  VD_BIND_CALLBACKS(klass, on_undo);
}

static void begin(VdRulingView *self, VdOpenGame *open_game)
{
  self->open_game = open_game;
  self->spare = gtk_widget_get_first_child(GTK_WIDGET(self->sayings));
  vd_box_remove_all(self->sketches);
  gtk_widget_set_visible(GTK_WIDGET(self->sketches), FALSE);
}

static void add_saying(VdRulingView *self, const VdSaying *saying, VdSayingMood mood)
{
  if (self->spare == NULL) {
    self->spare = g_object_new(VD_TYPE_SAYING_CARD, NULL);
    gtk_box_append(self->sayings, self->spare);
  }
  vd_saying_card_show(VD_SAYING_CARD(self->spare), saying, mood);
  self->spare = gtk_widget_get_next_sibling(self->spare);
}

void vd_ruling_view_follow_phones(VdRulingView *self)
{
  for (GtkWidget *card = gtk_widget_get_first_child(GTK_WIDGET(self->sayings)); card != NULL;
       card = gtk_widget_get_next_sibling(card))
    vd_saying_card_follow_phones(VD_SAYING_CARD(card),
                                 vd_open_game_get_deliveries(self->open_game));
}

/* What goes round the sayings. A part that is NULL is hidden. */
typedef struct {
  const char *notice;
  const char *title; /* Of the secret part, as are the next three. */
  const char *warnings;
  const char *working;
  gboolean undoable;
  const char *hint;
} Frame;

static void finish(VdRulingView *self, Frame frame)
{
  const gboolean sees_all = vd_open_game_may(self->open_game, VD_RIGHT_SEE_ALL);
  GtkWidget *sayings = GTK_WIDGET(self->sayings);
  gtk_widget_set_visible(sayings, self->spare != gtk_widget_get_first_child(sayings));
  for (; self->spare != NULL; self->spare = gtk_widget_get_next_sibling(self->spare))
    vd_saying_card_show(VD_SAYING_CARD(self->spare), &(VdSaying){0}, VD_SAYING_TO_SAY);
  vd_ruling_view_follow_phones(self);
  vd_label_show_text(self->notice, frame.notice);
  gtk_label_set_text(self->secret_heading, sees_all ? _("UMPIRE ONLY") : _("YOUR SIDE ONLY"));
  vd_label_show_text(self->ruling_title, frame.title);
  vd_label_show_text(self->warnings, frame.warnings);
  vd_label_show_text(self->working, frame.working);
  gtk_widget_set_visible(self->undo_ruling, frame.undoable);
  gtk_widget_set_visible(self->secret, frame.title != NULL);
  vd_label_show_text(self->hint, frame.hint);
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    vd_open_game_mark_news_read(self->open_game);
}

/* Marking them as told marks all that is waiting for that listener, so all of it is shown,
 * or none if there is too much. */
static gboolean add_untold(VdRulingView *self, VdWho who, guint most)
{
  if (vd_access_count_untold(vd_open_game_get_access(self->open_game), who) > most)
    return FALSE;
  g_autofree char *text = vd_untold_to_text(self->open_game, who);
  g_autofree char *to = g_strdup(vd_who_name(vd_open_game_get_game(self->open_game), who));
  if (text != NULL)
    add_saying(self, &(VdSaying){who.side, who.player, to, text}, VD_SAYING_TO_TELL);
  return text != NULL;
}

static gboolean add_sayings(VdRulingView *self, const VdRuling *ruling, gboolean latest,
                            gboolean undone)
{
  const VdActor actor = vd_open_game_get_asker(self->open_game)->actor;
  const VdSayingMood mood =
      vd_open_game_may(self->open_game, VD_RIGHT_SEE_ALL) ? VD_SAYING_TO_SAY : VD_SAYING_TO_READ;
  gboolean any = FALSE;
  VD_EACH (const VdSaying, saying, ruling->sayings) {
    if (!saying->aloud && !vd_actor_shares(actor, (VdWho){saying->side, saying->player}))
      continue;
    if (!latest || saying->aloud || mood != VD_SAYING_TO_SAY ||
        !add_untold(self, (VdWho){saying->side, saying->player}, MOST_BESIDE_A_RULING))
      add_saying(self, saying, undone ? VD_SAYING_VOID : mood);
    any = TRUE;
  }
  return any;
}

static void add_sketch(VdRulingView *self, int id)
{
  const VdAsker *asker = vd_open_game_get_asker(self->open_game);
  const VdPiece *piece = vd_game_piece(asker->game, id);
  if (piece == NULL || piece->unit->components->len == 0)
    return;
  g_autoptr(VdPicture) picture = vd_picture_new_of(asker->game, piece, piece->hits);
  g_autoptr(GtkBuilder) builder = VD_BUILD("table/hits.ui");
  GtkWidget *box = GTK_WIDGET(gtk_builder_get_object(builder, "hits_box"));
  gtk_box_prepend(GTK_BOX(box), vd_picture_view_new(picture, SKETCH_HEIGHT));

  GtkWidget *adjust = GTK_WIDGET(gtk_builder_get_object(builder, "adjust_hits"));
  gtk_actionable_set_action_target(GTK_ACTIONABLE(adjust), "(si)", "hits", piece->id);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(adjust), "table.ask");
  gtk_widget_set_visible(adjust, vd_verb_applies(asker, vd_verb_find("hits"), piece));
  gtk_box_append(self->sketches, box);
  gtk_widget_set_visible(GTK_WIDGET(self->sketches), TRUE);
}

static void add_sketches(VdRulingView *self, const VdRecord *record)
{
  int count = 0;
  for (guint i = 0; i < record->events->len && count < MOST_SKETCHES; i++) {
    const VdEvent *event = record->events->pdata[i];
    if (event->type == VD_EVENT_HITS && event->child.numbers != NULL) {
      add_sketch(self, event->piece);
      count++;
    }
  }
}

/* A new string of the lines, less those among `except`, which may be NULL. */
static char *join_lines(const GPtrArray *lines, GPtrArray *except)
{
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < lines->len; i++)
    if (except == NULL ||
        !g_ptr_array_find_with_equal_func(except, lines->pdata[i], g_str_equal, NULL))
      vd_text_append(text, "\n", lines->pdata[i]);
  return g_string_free(text, FALSE);
}

static const char *choose_hint(const VdGame *game)
{
  if (game->pieces->len == 0)
    return _("There is nothing on the table yet. Add the sides and their pieces on the Roster "
             "page.");
  return _("This is deployment: press Next Turn to begin turn 1.\n\nTo make a ruling, type in the "
           "line above, or choose a piece and one of its buttons. What to say appears here, apart "
           "from the secret working.");
}

void vd_ruling_view_show(VdRulingView *self, VdOpenGame *open_game, const VdRecord *record)
{
  begin(self, open_game);
  if (record == NULL) {
    finish(self, (Frame){.hint = choose_hint(vd_open_game_get_game(open_game))});
    return;
  }
  g_autoptr(VdRuling) ruling =
      vd_ruling_new(record, vd_game_scale(vd_open_game_get_game(open_game)));
  const gboolean latest = record == vd_history_next_undo(vd_open_game_get_history(open_game));
  const gboolean said = add_sayings(self, ruling, latest, FALSE);
  /* A sketch shows the hits as they are now. */
  if (latest)
    add_sketches(self, record);
  if (!vd_open_game_may(open_game, VD_RIGHT_SEE_ALL)) {
    finish(self, (Frame){.hint = said ? NULL : _("Done.")});
    return;
  }
  g_autofree char *warnings = join_lines(ruling->warnings, NULL);
  g_autofree char *working = join_lines(ruling->working, ruling->warnings);
  finish(self, (Frame){latest ? NULL : _("This is an earlier ruling. Play has gone on since."),
                       ruling->title, warnings, working, latest,
                       said ? NULL : _("There is nothing to say to the players.")});
}

void vd_ruling_view_show_undone(VdRulingView *self, VdOpenGame *open_game, const VdRecord *record)
{
  begin(self, open_game);
  g_autoptr(VdRuling) ruling =
      vd_ruling_new(record, vd_game_scale(vd_open_game_get_game(open_game)));
  const gboolean told = add_sayings(self, ruling, FALSE, TRUE);
  if (!vd_open_game_may(open_game, VD_RIGHT_SEE_ALL)) {
    finish(self, (Frame){.notice = _("Undone")});
    return;
  }
  g_autofree char *title = g_strdup_printf(_("Undone: %s"), ruling->title);
  finish(self, (Frame){told ? _("Undone, but the players had been told. If you read this out, "
                                "tell them that it no longer holds.")
                            : NULL,
                       title, .working = told ? NULL : _("No player had been told of it.")});
}

void vd_ruling_view_show_piece(VdRulingView *self, VdOpenGame *open_game, int id)
{
  const VdGame *game = vd_open_game_get_asker(open_game)->game;
  const VdPiece *piece = vd_game_piece(game, id);
  if (piece == NULL)
    return;
  begin(self, open_game);
  add_sketch(self, id);
  g_autofree char *title = vd_game_secret_name(game, piece);
  g_autofree char *facts = vd_piece_describe(game, piece);
  finish(self, (Frame){.title = title, .working = facts});
}

void vd_ruling_view_show_untold(VdRulingView *self, VdOpenGame *open_game, VdWho listener)
{
  begin(self, open_game);
  const gboolean any = add_untold(self, listener, G_MAXUINT);
  finish(self, (Frame){.hint = any ? NULL : _("There is nothing to say to the players.")});
}

void vd_ruling_view_show_news(VdRulingView *self, VdOpenGame *open_game)
{
  g_autoptr(GPtrArray) reports = vd_access_list_news(vd_open_game_get_access(open_game));
  begin(self, open_game);
  int private = 0;
  /* What is for this side alone comes first: nobody could have read it out. */
  g_autoptr(GString) public = g_string_new(NULL);
  for (guint i = 0; i < reports->len; i++) {
    const VdReport *report = reports->pdata[i];
    const gboolean overheard = report->to == NULL || report->aloud;
    if (!overheard && ++private <= MOST_NEWS)
      add_saying(self, &(VdSaying){.to = report->to, .text = report->text}, VD_SAYING_TO_READ);
    else if (overheard && reports->len - i <= MOST_NEWS)
      vd_text_append(public, "\n", report->text);
  }
  if (public->len > 0)
    add_saying(self, &(VdSaying){.text = public->str}, VD_SAYING_TO_READ);
  g_autofree char *notice = g_strdup_printf(
      ngettext("You have %d new private report.", "You have %d new private reports.", private),
      private);
  finish(self, (Frame){.notice = private > 0 ? notice : NULL,
                       .hint = reports->len > 0 ? _("The Log page has all that you have been told.")
                                                : _("There is no news for your side.")});
}

GtkWidget *vd_ruling_view_get_sayings(VdRulingView *self)
{
  return GTK_WIDGET(self->sayings);
}
