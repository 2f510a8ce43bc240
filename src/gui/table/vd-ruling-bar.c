#include "gui/table/vd-ruling-bar.h"

#include "game/history/vd-ruling.h"
#include "gui/common/vd-widgets.h"
#include "gui/secrets/vd-privacy-screen.h"

struct _VdRulingBar {
  GtkBox parent_instance;

  GtkWidget *steps;
  GtkWidget *more_to_say;

  VdOpenGame *open_game;
  VdRulingView *view;
  GtkScrolledWindow *scroller;
  int shown; /* Among the records in effect; one past the last for what is no ruling. */
  guint idle;
};

VD_DEFINE_TEMPLATE_TYPE(VdRulingBar, vd_ruling_bar, GTK_TYPE_BOX)

/* The next record that way which told anyone anything, or is the latest; -1 if there is none. */
static int find_neighbour(VdRulingBar *self, int step)
{
  const VdHistory *history = vd_open_game_get_history(self->open_game);
  const int last = (int)history->done->len - 1;
  /* A side that holds the laptop has its news instead: these records are everyone's. */
  if (!vd_open_game_may(self->open_game, VD_RIGHT_SEE_ALL) || !history->game->playing)
    return -1;
  for (int i = self->shown + step; i >= 0 && i <= last; i += step)
    if (i == last || vd_record_was_told(history->done->pdata[i]))
      return i;
  return -1;
}

/* How far the words to say run on below the foot of the scrolled window. */
static double measure_overhang(VdRulingBar *self)
{
  GtkWidget *scroller = GTK_WIDGET(self->scroller);
  GtkWidget *sayings = vd_ruling_view_get_sayings(self->view);
  graphene_rect_t bounds;
  if (!gtk_widget_get_mapped(sayings) || !gtk_widget_compute_bounds(sayings, scroller, &bounds))
    return 0;
  return bounds.origin.y + bounds.size.height - (float)gtk_widget_get_height(scroller);
}

static gboolean on_idle(gpointer data)
{
  /* A card's padding may be cut off, so long as its words are not. */
  enum { PADDING = 12 };
  VdRulingBar *self = data;
  self->idle = 0;
  gtk_widget_set_visible(self->more_to_say, measure_overhang(self) > PADDING);
  return G_SOURCE_REMOVE;
}

/* The adjustment changes in the midst of a layout, before the words have their places. */
static void queue_measuring(VdRulingBar *self)
{
  if (self->idle == 0 && self->open_game != NULL)
    self->idle = g_idle_add(on_idle, self);
}

/* The key that shows a player the ruling must show the one that the umpire is looking at. */
static void tell_privacy_screen(VdRulingBar *self)
{
  int later = 0;
  if (self->open_game != NULL && gtk_widget_get_mapped(GTK_WIDGET(self->view)))
    later = (int)vd_open_game_get_history(self->open_game)->done->len - 1 - self->shown;
  vd_privacy_screen_look_back(GTK_WIDGET(self), (guint)MAX(later, 0));
}

static void update(VdRulingBar *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  gtk_widget_set_visible(self->steps, vd_open_game_may(self->open_game, VD_RIGHT_SEE_ALL));
  gtk_widget_action_set_enabled(widget, "ruling.earlier", find_neighbour(self, -1) >= 0);
  gtk_widget_action_set_enabled(widget, "ruling.later", find_neighbour(self, 1) >= 0);
  gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
  tell_privacy_screen(self);
  queue_measuring(self);
}

static void step(GtkWidget *widget, const char *name, GVariant *target)
{
  VdRulingBar *self = VD_RULING_BAR(widget);
  const int index = find_neighbour(self, g_str_equal(name, "ruling.later") ? 1 : -1);
  if (index < 0)
    return;
  self->shown = index;
  vd_ruling_view_show(self->view, self->open_game,
                      vd_open_game_get_history(self->open_game)->done->pdata[index]);
  update(self);
}

static void on_more(VdRulingBar *self)
{
  GtkAdjustment *place = gtk_scrolled_window_get_vadjustment(self->scroller);
  gtk_adjustment_set_value(place, gtk_adjustment_get_value(place) +
                                      gtk_adjustment_get_page_increment(place));
}

VD_DISPOSE(VdRulingBar, vd_ruling_bar)
{
  self->open_game = NULL;
  g_clear_handle_id(&self->idle, g_source_remove);
}

static void vd_ruling_bar_class_init(VdRulingBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = vd_ruling_bar_dispose;
  VD_SET_TEMPLATE(klass, "table/ruling-bar.ui");
  VD_BIND_CHILDREN(klass, VdRulingBar, steps, more_to_say);
  VD_BIND_CALLBACKS(klass, on_more);
  gtk_widget_class_install_action(widget_class, "ruling.earlier", NULL, step);
  gtk_widget_class_install_action(widget_class, "ruling.later", NULL, step);
}

void vd_ruling_bar_attach(VdRulingBar *self, VdOpenGame *open_game, VdRulingView *view,
                          GtkScrolledWindow *scroller)
{
  self->open_game = open_game;
  self->view = view;
  self->scroller = scroller;
  GtkAdjustment *place = gtk_scrolled_window_get_vadjustment(scroller);
  VD_CONNECT(place, "changed", queue_measuring, self);
  VD_CONNECT(place, "value-changed", queue_measuring, self);
  VD_CONNECT(view, "map", queue_measuring, self);
  g_signal_connect_object(view, "map", G_CALLBACK(tell_privacy_screen), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object(view, "unmap", G_CALLBACK(tell_privacy_screen), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void vd_ruling_bar_reset(VdRulingBar *self, gboolean shows_latest)
{
  self->shown = (int)vd_open_game_get_history(self->open_game)->done->len - (shows_latest ? 1 : 0);
  update(self);
}
