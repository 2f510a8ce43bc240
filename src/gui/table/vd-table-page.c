#include "gui/table/vd-table-page.h"

#include "access/vd-news.h"
#include "game/knowledge/vd-project.h"
#include "gui/common/vd-widgets.h"
#include "gui/common/vd-width-bin.h"
#include "gui/table/vd-agenda-pane.h"
#include "gui/table/vd-piece-list.h"
#include "gui/table/vd-quick-bar.h"
#include "gui/table/vd-ruling-bar.h"
#include "gui/table/vd-table-actions.h"
#include "gui/table/vd-tell-list.h"
#include "gui/table/vd-verb-bar.h"
#include "gui/table/vd-verb-form.h"

#include <glib/gi18n.h>

struct _VdTablePage {
  AdwBin parent_instance;

  GtkLabel *turn;
  GtkLabel *clock;
  GtkLabel *mover;
  GtkWidget *orders_done;
  GtkWidget *end_round;
  VdQuickBar *quick_bar;
  AdwBin *map_slot;
  VdPieceList *piece_list;
  VdWidthBin *middle_pane;
  GtkBox *middle_column;
  GtkScrolledWindow *middle;
  VdVerbBar *verb_bar;
  VdVerbForm *form;
  VdRulingView *ruling_view;
  VdRulingBar *ruling_bar;
  GtkWidget *agenda_column;
  VdTellList *tell_list;
  VdAgendaPane *agenda_pane;

  VdOpenGame *open_game;
  VdActor actor; /* As the page last showed it. */
  guint records; /* How many were in effect then, and how many undone. */
  guint undone;
  gboolean playing; /* The count starts again with play, and may come out the same. */
  gboolean stale;
};

G_DEFINE_FINAL_TYPE(VdTablePage, vd_table_page, ADW_TYPE_BIN)

static void show_verbs(VdTablePage *self)
{
  vd_verb_bar_show(self->verb_bar, vd_open_game_get_asker(self->open_game),
                   vd_piece_list_get_chosen(self->piece_list));
  vd_verb_bar_set_open(self->verb_bar, vd_verb_form_get_verb(self->form));
}

static void show_clock(VdTablePage *self, const VdGame *game)
{
  GtkWidget *widget = GTK_WIDGET(self);
  g_autofree char *turn = g_strdup_printf(_("Turn %d"), game->turn);
  g_autofree char *time = vd_game_time(game, game->turn);
  gtk_label_set_text(self->turn, game->turn > 0 ? turn : _("Deployment"));
  const int round = vd_game_round_of_turn(game, vd_open_game_get_history(self->open_game)->done);
  g_autofree char *both = g_strdup_printf(_("%s · Round %d"), time, round);
  gtk_label_set_text(self->clock, round > 0 ? both : time);
  /* Beside a map, the agenda that says so is usually put away. */
  const VdSide *mover = game->turn > 0 ? vd_game_mover(game) : NULL;
  g_autofree char *move = mover != NULL ? g_strdup_printf(_("%s to move"), mover->name) : NULL;
  vd_label_show_text(self->mover, adw_bin_get_child(self->map_slot) != NULL ? move : NULL);

  const gboolean *systems = game->options->systems;
  gtk_widget_set_visible(self->orders_done, systems[VD_KIND_CARD]);
  gtk_widget_set_visible(self->end_round, systems[VD_KIND_HIDDEN]);
  gtk_widget_action_set_enabled(widget, "table.orders",
                                systems[VD_KIND_CARD] && game->turn > 0 && !game->orders_done);
  gtk_widget_action_set_enabled(widget, "table.end", systems[VD_KIND_HIDDEN]);
}

static void show_deliveries(VdTablePage *self)
{
  vd_tell_list_refresh(self->tell_list, self->open_game);
  vd_ruling_view_follow_phones(self->ruling_view);
}

static void refresh(VdTablePage *self)
{
  const gboolean was_stale = self->stale;
  self->stale = FALSE;
  show_clock(self, vd_open_game_get_game(self->open_game));
  vd_piece_list_refresh(self->piece_list, self->open_game);
  show_deliveries(self);
  vd_agenda_pane_refresh(self->agenda_pane, self->open_game);
  if (was_stale || vd_open_game_has_moved_on(self->open_game))
    vd_quick_bar_refresh(self->quick_bar);
  show_verbs(self);
}

static void show_latest(VdTablePage *self)
{
  const VdHistory *history = vd_open_game_get_history(self->open_game);
  self->records = history->done->len;
  self->undone = history->undone->len;
  self->playing = history->game->playing;
  if (!vd_open_game_may(self->open_game, VD_RIGHT_SEE_ALL))
    vd_ruling_view_show_news(self->ruling_view, self->open_game);
  else
    vd_ruling_view_show(self->ruling_view, self->open_game,
                        history->game->playing ? vd_history_next_undo(history) : NULL);
  vd_ruling_bar_reset(self->ruling_bar, TRUE);
}

static void on_changed(VdTablePage *self)
{
  const VdHistory *history = vd_open_game_get_history(self->open_game);
  const VdActor actor = vd_open_game_get_asker(self->open_game)->actor;
  const gboolean handed_over = !vd_actor_equal(self->actor, actor);
  const gboolean moved_on = self->records != history->done->len ||
                            self->undone != history->undone->len ||
                            self->playing != history->game->playing;
  self->actor = actor;
  if (handed_over || moved_on)
    vd_verb_form_close(self->form);
  if (handed_over) {
    vd_piece_list_forget(self->piece_list);
    vd_quick_bar_forget(self->quick_bar);
  }
  /* The command line, too, may have made the ruling. A side's own is shown by on_ruled(). */
  if (handed_over || (moved_on && vd_open_game_may(self->open_game, VD_RIGHT_SEE_ALL)))
    show_latest(self);

  /* What the last holder saw must go at once, even from a page that is out of sight. */
  if (gtk_widget_get_mapped(GTK_WIDGET(self)) || handed_over)
    refresh(self);
  else
    self->stale = TRUE;
}

static void on_ruled(VdTablePage *self, const VdRecord *record)
{
  /* What a side does on another page must not push its unread news aside. */
  if (vd_open_game_may(self->open_game, VD_RIGHT_SEE_ALL) ||
      !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  vd_verb_form_close(self->form);
  vd_ruling_view_show(self->ruling_view, self->open_game,
                      vd_open_game_get_game(self->open_game)->playing ? record : NULL);
  vd_ruling_bar_reset(self->ruling_bar, TRUE);
}

static void on_stepped(VdTablePage *self, const VdRecord *record, gboolean undone)
{
  const VdCommand *command = vd_command_find(record->command);
  if (!undone) {
    on_ruled(self, record);
  } else if (vd_open_game_get_game(self->open_game)->playing ||
             (command != NULL && (command->flags & VD_COMMAND_AT_TABLE))) {
    vd_ruling_view_show_undone(self->ruling_view, self->open_game, record);
    vd_ruling_bar_reset(self->ruling_bar, FALSE);
  }
}

static void ask(VdTablePage *self, const VdVerb *verb, int id)
{
  g_signal_emit_by_name(self, "asking");
  vd_verb_form_open(self->form, self->open_game, verb, id);
  vd_verb_bar_set_open(self->verb_bar, verb);
  /* The longest forms need its room. */
  gtk_widget_set_visible(GTK_WIDGET(self->ruling_bar), FALSE);
  gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->middle), 0);
}

static void on_chosen(VdTablePage *self)
{
  if (self->open_game == NULL)
    return;
  vd_verb_form_close(self->form);
  show_verbs(self);
  g_signal_emit_by_name(self, "chosen");
}

static void on_form_closed(VdTablePage *self)
{
  GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;
  vd_verb_bar_set_open(self->verb_bar, NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->ruling_bar), TRUE);
  if (focus != NULL && gtk_widget_is_ancestor(focus, GTK_WIDGET(self->form)))
    vd_table_page_focus_entry(self);
}

static void perform(VdTablePage *self, const char *word, int id)
{
  g_autoptr(VdQuick) quick =
      vd_quick_new_about(vd_open_game_get_asker(self->open_game), vd_verb_find(word), id);
  g_autoptr(GError) error = NULL;
  if (!vd_table_perform(GTK_WIDGET(self), self->open_game, quick, &error))
    vd_open_game_toast(self->open_game, error->message);
}

static void act_about(GtkWidget *widget, const char *name, GVariant *target)
{
  VdTablePage *self = VD_TABLE_PAGE(widget);
  const char *word = NULL;
  int id = 0;
  g_variant_get(target, "(&si)", &word, &id);
  g_return_if_fail(vd_verb_find(word) != NULL);
  if (g_str_equal(name, "table.ask")) {
    ask(self, vd_verb_find(word), id);
  } else if (g_str_equal(word, "look")) {
    vd_piece_list_choose(self->piece_list, id);
    vd_ruling_view_show_piece(self->ruling_view, self->open_game, id);
    vd_ruling_bar_reset(self->ruling_bar, FALSE);
  } else {
    perform(self, word, id);
  }
}

/* The action's name ends with its verb. */
static void act_plainly(GtkWidget *widget, const char *name, GVariant *target)
{
  perform(VD_TABLE_PAGE(widget), strchr(name, '.') + 1, 0);
}

static VdWho read_listener(GVariant *target)
{
  VdWho who = VD_EVERYONE;
  g_variant_get(target, "(ii)", &who.side, &who.player);
  return who;
}

static void show_untold(GtkWidget *widget, const char *name, GVariant *target)
{
  VdTablePage *self = VD_TABLE_PAGE(widget);
  vd_verb_form_close(self->form);
  vd_ruling_view_show_untold(self->ruling_view, self->open_game, read_listener(target));
  vd_ruling_bar_reset(self->ruling_bar, FALSE);
}

static void print_untold(GtkWidget *widget, const char *name, GVariant *target)
{
  VdTablePage *self = VD_TABLE_PAGE(widget);
  vd_tell_list_print(self->tell_list, self->open_game, read_listener(target));
}

/* With no target, for every listener in the list. */
static void mark_told(GtkWidget *widget, const char *name, GVariant *target)
{
  VdTablePage *self = VD_TABLE_PAGE(widget);
  VdAccess *access = vd_open_game_get_access(self->open_game);
  g_autoptr(GArray) listeners = vd_access_list_listeners(access);
  g_autoptr(GError) error = NULL;
  for (guint i = 0; error == NULL && i < listeners->len; i++) {
    const VdWho who = g_array_index(listeners, VdWho, i);
    if (target != NULL ? vd_who_equal(who, read_listener(target))
                       : vd_deliveries_get(vd_open_game_get_deliveries(self->open_game), who) ==
                             VD_DELIVERY_BY_HAND)
      vd_access_mark_told(access, who, &error);
  }
  if (error != NULL)
    vd_open_game_toast(self->open_game, error->message);
  else if (listeners->len > 0)
    show_latest(self);
}

static void type_line(GtkWidget *widget, const char *name, GVariant *line)
{
  vd_quick_bar_offer(VD_TABLE_PAGE(widget)->quick_bar, g_variant_get_string(line, NULL));
}

static void close_form(GtkWidget *widget, const char *name, GVariant *target)
{
  vd_verb_form_close(VD_TABLE_PAGE(widget)->form);
}

static void unchoose(GtkWidget *widget, const char *name, GVariant *target)
{
  VdTablePage *self = VD_TABLE_PAGE(widget);
  vd_verb_form_close(self->form);
  vd_piece_list_choose(self->piece_list, 0);
  vd_table_page_focus_entry(self);
}

static gboolean on_key(VdTablePage *self, guint key, guint code, GdkModifierType modifiers)
{
  if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down) {
    GtkAdjustment *ruling = gtk_scrolled_window_get_vadjustment(self->middle);
    const double page = gtk_adjustment_get_page_increment(ruling);
    gtk_adjustment_set_value(ruling, gtk_adjustment_get_value(ruling) +
                                         (key == GDK_KEY_Page_Up ? -page : page));
    return TRUE;
  }
  /* A letter that nothing else wants begins a line, wherever the focus is. */
  const gunichar c = gdk_keyval_to_unicode(key);
  if (!g_unichar_isalpha(c) || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) ||
      vd_verb_form_get_verb(self->form) != NULL)
    return FALSE;
  char text[8] = {0};
  g_unichar_to_utf8(c, text);
  vd_quick_bar_type(self->quick_bar, text);
  return TRUE;
}

static void vd_table_page_map(GtkWidget *widget)
{
  VdTablePage *self = VD_TABLE_PAGE(widget);
  if (self->stale)
    refresh(self);
  GTK_WIDGET_CLASS(vd_table_page_parent_class)->map(widget);
}

VD_DISPOSE(VdTablePage, vd_table_page)
{
  /* The parts borrow the open game, so it stays until they have gone. */
  g_autoptr(VdOpenGame) open_game = g_steal_pointer(&self->open_game);
  if (open_game != NULL) {
    g_signal_handlers_disconnect_by_data(open_game, self);
    g_signal_handlers_disconnect_by_data(vd_open_game_get_deliveries(open_game), self);
  }
}

static void vd_table_page_class_init(VdTablePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = vd_table_page_dispose;
  widget_class->map = vd_table_page_map;

  VD_ENSURE_TYPES(VD_TYPE_AGENDA_PANE, VD_TYPE_WIDTH_BIN, VD_TYPE_PIECE_LIST, VD_TYPE_QUICK_BAR,
                  VD_TYPE_RULING_BAR, VD_TYPE_RULING_VIEW, VD_TYPE_TELL_LIST, VD_TYPE_VERB_BAR,
                  VD_TYPE_VERB_FORM);
  VD_SET_TEMPLATE(klass, "table/table-page.ui");
  VD_BIND_CHILDREN(klass, VdTablePage, turn, clock, orders_done, end_round, quick_bar, piece_list,
                   middle, verb_bar, form, ruling_view, ruling_bar, agenda_pane, tell_list);
  VD_BIND_CHILDREN(klass, VdTablePage, mover, map_slot, middle_pane, middle_column, agenda_column);
  VD_ADD_SIGNAL(klass, "chosen");
  VD_ADD_SIGNAL(klass, "asking");
  VD_BIND_CALLBACKS(klass, on_chosen, on_form_closed, on_key);

  gtk_widget_class_install_action(widget_class, "table.do", "(si)", act_about);
  gtk_widget_class_install_action(widget_class, "table.ask", "(si)", act_about);
  gtk_widget_class_install_action(widget_class, "table.next", NULL, act_plainly);
  gtk_widget_class_install_action(widget_class, "table.orders", NULL, act_plainly);
  gtk_widget_class_install_action(widget_class, "table.end", NULL, act_plainly);
  gtk_widget_class_install_action(widget_class, "table.untold", "(ii)", show_untold);
  gtk_widget_class_install_action(widget_class, "table.print-untold", "(ii)", print_untold);
  gtk_widget_class_install_action(widget_class, "table.told", "(ii)", mark_told);
  gtk_widget_class_install_action(widget_class, "table.all-told", NULL, mark_told);
  gtk_widget_class_install_action(widget_class, "table.type", "s", type_line);
  gtk_widget_class_install_action(widget_class, "table.close-form", NULL, close_form);
  gtk_widget_class_install_action(widget_class, "table.unchoose", NULL, unchoose);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "table.unchoose", NULL);
}

static void vd_table_page_init(VdTablePage *self)
{
  self->stale = TRUE;
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *vd_table_page_new(VdOpenGame *open_game)
{
  VdTablePage *self = g_object_new(VD_TYPE_TABLE_PAGE, NULL);
  self->open_game = g_object_ref(open_game);
  self->actor = vd_open_game_get_asker(open_game)->actor;
  vd_quick_bar_set_open_game(self->quick_bar, open_game);
  vd_ruling_bar_attach(self->ruling_bar, open_game, self->ruling_view, self->middle);
  g_signal_connect_swapped(open_game, "changed", G_CALLBACK(on_changed), self);
  g_signal_connect_swapped(vd_open_game_get_deliveries(open_game), "changed",
                           G_CALLBACK(show_deliveries), self);
  g_signal_connect_swapped(open_game, "ruled", G_CALLBACK(on_ruled), self);
  g_signal_connect_swapped(open_game, "stepped", G_CALLBACK(on_stepped), self);
  show_latest(self);
  return GTK_WIDGET(self);
}

void vd_table_page_focus_entry(VdTablePage *self)
{
  vd_quick_bar_type(self->quick_bar, "");
}

GtkWidget *vd_table_page_new_beside(VdOpenGame *open_game, GtkWidget *map, GtkWidget *panel)
{
  VdTablePage *self = VD_TABLE_PAGE(vd_table_page_new(open_game));
  adw_bin_set_child(self->map_slot, map);
  gtk_widget_set_visible(GTK_WIDGET(self->map_slot), TRUE);
  gtk_widget_set_visible(GTK_WIDGET(self->piece_list), FALSE);
  gtk_widget_set_visible(self->agenda_column, FALSE);
  vd_width_bin_keep_narrow(self->middle_pane);
  /* A wide form takes room from the map while it is open. */
  gtk_scrolled_window_set_policy(self->middle, GTK_POLICY_NEVER, GTK_POLICY_AUTOMATIC);
  gtk_widget_add_css_class(GTK_WIDGET(self->middle_column), "beside-map");
  gtk_box_prepend(self->middle_column, panel);
  /* Words that wait to be told must show even while the agenda is put away. */
  g_autoptr(GtkWidget) tell_list = g_object_ref(GTK_WIDGET(self->tell_list));
  gtk_box_remove(GTK_BOX(gtk_widget_get_parent(tell_list)), tell_list);
  gtk_box_append(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(self->middle))), tell_list);
  return GTK_WIDGET(self);
}

void vd_table_page_show_parts(VdTablePage *self, gboolean ruling, gboolean agenda)
{
  gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->middle)), ruling);
  gtk_widget_set_visible(self->agenda_column, agenda);
}

int vd_table_page_get_chosen(VdTablePage *self)
{
  return vd_piece_list_get_chosen(self->piece_list);
}

void vd_table_page_choose(VdTablePage *self, int id)
{
  vd_piece_list_choose(self->piece_list, id);
}
