#include "gui/roster/vd-roster-list.h"

#include "gui/common/vd-widgets.h"
#include "gui/roster/vd-roster-row.h"

/* A list view builds some 200 rows at once. The first frame needs only a screenful. */
enum { FIRST_ROWS = 24 };

struct _VdRosterList {
  GtkBox parent_instance;

  GtkWidget *scroller;
  GtkListView *list;
  GtkWidget *no_match;

  VdOpenGame *open_game;
  GArray *places;
  /* One blank for each place: a row reads its place by position. */
  GtkStringList *lines;
  GtkSingleSelection *selection;
  gboolean showing;
  GArray *held_back; /* All the places, while only the first of them show. */
  int n_frames;
  guint reveal_tick;
  int frames_to_reveal;
  gboolean reveal_focuses;
};

G_DEFINE_FINAL_TYPE(VdRosterList, vd_roster_list, GTK_TYPE_BOX)

enum { CHOSEN, ACTIVATED, REFRESHED, N_SIGNALS };
static guint signals[N_SIGNALS];

static VdRosterLine place_at(const GArray *places, guint position)
{
  return position < places->len ? g_array_index(places, VdRosterLine, position)
                                : (VdRosterLine){VD_LINE_GUIDE};
}

static guint position_of(VdRosterList *self, VdRosterLine place)
{
  for (guint i = 0; i < self->places->len; i++)
    if (vd_roster_line_equal(place_at(self->places, i), place))
      return i;
  return GTK_INVALID_LIST_POSITION;
}

static void on_bind(VdRosterList *self, GtkListItem *item)
{
  const guint position = gtk_list_item_get_position(item);
  GtkWidget *row = gtk_list_item_get_child(item);
  if (row != NULL && position < self->places->len)
    vd_roster_row_show(VD_ROSTER_ROW(row), vd_open_game_get_game(self->open_game),
                       place_at(self->places, position));
}

static void on_setup(VdRosterList *self, GtkListItem *item)
{
  gtk_list_item_set_child(item, g_object_new(VD_TYPE_ROSTER_ROW, NULL));
  g_signal_connect_object(self, "refreshed", G_CALLBACK(on_bind), item, 0);
}

static void on_activate(VdRosterList *self)
{
  g_signal_emit(self, signals[ACTIVATED], 0);
}

static void on_selected(VdRosterList *self)
{
  const guint position = gtk_single_selection_get_selected(self->selection);
  if (self->showing || position == GTK_INVALID_LIST_POSITION)
    return;
  const VdRosterLine place = place_at(self->places, position);
  g_signal_emit(self, signals[CHOSEN], 0, &place);
}

VD_DISPOSE(VdRosterList, vd_roster_list)
{
  if (self->selection != NULL)
    g_signal_handlers_disconnect_by_data(self->selection, self);
  g_clear_object(&self->selection);
}

VD_FINALIZE(VdRosterList, vd_roster_list)
{
  g_clear_object(&self->open_game);
  g_array_unref(self->places);
  g_clear_pointer(&self->held_back, g_array_unref);
}

static void vd_roster_list_class_init(VdRosterListClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = vd_roster_list_dispose;
  G_OBJECT_CLASS(klass)->finalize = vd_roster_list_finalize;

  signals[CHOSEN] = VD_ADD_SIGNAL(klass, "chosen", G_TYPE_POINTER);
  signals[ACTIVATED] = VD_ADD_SIGNAL(klass, "activated");
  signals[REFRESHED] = VD_ADD_SIGNAL(klass, "refreshed");

  VD_SET_TEMPLATE(klass, "roster/roster-list.ui");
  VD_BIND_CHILDREN(klass, VdRosterList, scroller, list, no_match);
  VD_BIND_CALLBACKS(klass, on_setup, on_bind, on_activate);
}

static void vd_roster_list_init(VdRosterList *self)
{
  self->places = g_array_new(FALSE, FALSE, sizeof(VdRosterLine));
  self->lines = gtk_string_list_new(NULL);
  self->selection = gtk_single_selection_new(G_LIST_MODEL(self->lines));
  gtk_single_selection_set_autoselect(self->selection, FALSE);
  g_signal_connect_swapped(self->selection, "notify::selected", G_CALLBACK(on_selected), self);
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_list_view_set_model(self->list, GTK_SELECTION_MODEL(self->selection));
}

/* Replaces only the stretch that differs, so that the scroll position and the focus stay. */
static void splice_lines(VdRosterList *self, const GArray *before)
{
  const GArray *after = self->places;
  const guint shorter = MIN(before->len, after->len);
  guint head = 0;
  while (head < shorter && vd_roster_line_equal(place_at(before, head), place_at(after, head)))
    head++;
  guint tail = 0;
  while (head + tail < shorter && vd_roster_line_equal(place_at(before, before->len - 1 - tail),
                                                       place_at(after, after->len - 1 - tail)))
    tail++;

  /* Rows are reused for whatever now stands at their position. */
  const guint added = after->len - shorter;
  g_autofree const char **blanks = g_new0(const char *, added + 1);
  for (guint i = 0; i < added; i++)
    blanks[i] = "";
  if (before->len != after->len)
    gtk_string_list_splice(self->lines, shorter - tail, before->len - shorter, blanks);
}

static gboolean show_the_rest(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  VdRosterList *self = VD_ROSTER_LIST(widget);
  if (self->n_frames++ == 0)
    return G_SOURCE_CONTINUE;
  if (self->held_back != NULL) {
    g_autoptr(GArray) before = self->places;
    self->places = g_steal_pointer(&self->held_back);
    splice_lines(self, before);
  }
  return G_SOURCE_REMOVE;
}

static void hold_back(VdRosterList *self)
{
  self->held_back = g_array_copy(self->places);
  g_array_set_size(self->places, FIRST_ROWS);
  gtk_widget_add_tick_callback(GTK_WIDGET(self), show_the_rest, NULL, NULL);
}

void vd_roster_list_show(VdRosterList *self, VdOpenGame *open_game, const char *search,
                         VdRosterLine selected)
{
  const gboolean first = self->open_game == NULL;
  g_set_object(&self->open_game, open_game);
  g_clear_pointer(&self->held_back, g_array_unref);
  g_autoptr(GArray) before = self->places;
  self->places =
      vd_roster_list_lines(vd_open_game_get_game(open_game), vd_open_game_actor(open_game), search);
  if (first && self->places->len > FIRST_ROWS && position_of(self, selected) < FIRST_ROWS)
    hold_back(self);

  self->showing = TRUE;
  splice_lines(self, before);
  gtk_single_selection_set_selected(self->selection, position_of(self, selected));
  self->showing = FALSE;

  g_signal_emit(self, signals[REFRESHED], 0);
  gtk_widget_set_visible(self->scroller, self->places->len > 0);
  gtk_widget_set_visible(self->no_match, self->places->len == 0);
}

static void focus_selected_row(VdRosterList *self)
{
  for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->list)); row != NULL;
       row = gtk_widget_get_next_sibling(row))
    if (gtk_widget_get_state_flags(row) & GTK_STATE_FLAG_SELECTED)
      gtk_widget_grab_focus(row);
}

static gboolean reveal_after_layout(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  VdRosterList *self = VD_ROSTER_LIST(widget);
  if (--self->frames_to_reveal > 0)
    return G_SOURCE_CONTINUE;
  const guint position = gtk_single_selection_get_selected(self->selection);
  if (position != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action(GTK_WIDGET(self->list), "list.scroll-to-item", "u", position);
  if (self->reveal_focuses)
    focus_selected_row(self);
  self->reveal_tick = 0;
  return G_SOURCE_REMOVE;
}

void vd_roster_list_reveal(VdRosterList *self, gboolean focus)
{
  /* The list knows where a new row is only after it has been laid out. */
  self->frames_to_reveal = 2;
  self->reveal_focuses = focus || (self->reveal_tick != 0 && self->reveal_focuses);
  if (self->reveal_tick == 0)
    self->reveal_tick =
        gtk_widget_add_tick_callback(GTK_WIDGET(self), reveal_after_layout, NULL, NULL);
}

VdRosterLine vd_roster_list_first_piece(VdRosterList *self)
{
  guint i = 0;
  while (i < self->places->len && place_at(self->places, i).kind != VD_LINE_PIECE)
    i++;
  return place_at(self->places, i);
}

VdRosterLine vd_roster_list_neighbour(VdRosterList *self, VdRosterLine place)
{
  const guint position = position_of(self, place);
  if (position == GTK_INVALID_LIST_POSITION || place.kind == VD_LINE_SIDE)
    return (VdRosterLine){VD_LINE_GUIDE};
  const VdRosterLine next = place_at(self->places, position + 1);
  if (place.kind == VD_LINE_PIECE && next.kind == VD_LINE_PIECE)
    return next;
  guint i = position - 1;
  while (i > 0 && place_at(self->places, i).kind == VD_LINE_COMMAND)
    i--;
  return place_at(self->places, i);
}
