#include "player/vd-stage.h"

#include "base/vd-text.h"
#include "player/vd-map-picture.h"
#include "player/vd-picture-view.h"
#include "player/vd-side-board.h"
#include "player/vd-widget-basics.h"
#include "render/map/vd-map-paint.h"
#include "view/vd-view-article.h"

#include <glib/gi18n.h>

enum { MOST_TILES = 40, MOST_PUBLIC = 8, MOST_PRIVATE = 40, LONG_REPORT = 160 };

struct _VdStage {
  GtkBox parent_instance;

  GtkLabel *game_title;
  GtkLabel *viewer;
  GtkLabel *turn;
  GtkLabel *clock;
  GtkLabel *mover;
  GtkBox *reports;
  GtkBox *boards;
  GtkWidget *middle;
  GtkWidget *texts;
  VdMapPicture *map;
  GtkLabel *conditions;
  GtkLabel *seal;
  VdView *view;
};

VD_DEFINE_TEMPLATE_TYPE(VdStage, vd_stage, GTK_TYPE_BOX)

static void add_report(VdStage *self, const char *caption, const char *text, const char *style)
{
  g_autoptr(GtkBuilder) builder = VD_BUILD("player/report.ui");
  GtkWidget *report = GTK_WIDGET(gtk_builder_get_object(builder, "report"));
  vd_label_show_text(GTK_LABEL(gtk_builder_get_object(builder, "caption")), caption);
  vd_label_show_text(GTK_LABEL(gtk_builder_get_object(builder, "words")), text);
  gtk_widget_add_css_class(report, style);
  if (g_utf8_strlen(vd_text_or_empty(text), -1) > LONG_REPORT)
    gtk_widget_add_css_class(report, "long");
  gtk_box_append(self->reports, report);
}

static void show_reports(VdStage *self, const VdView *view)
{
  vd_box_remove_all(self->reports);
  const guint count = view->reports->len;
  g_autofree char *above = NULL;
  int public_left = MOST_PUBLIC;
  int private_left = MOST_PRIVATE;
  for (guint age = 0; age < count; age++) {
    const VdReport *report = view->reports->pdata[count - 1 - age];
    /* The passing of turns must not push the news off the screen, nor the news a private word. */
    int *left = report->to != NULL && !report->aloud ? &private_left : &public_left;
    if (*left == 0 || (report->routine && age > 0))
      continue;
    --*left;
    g_autofree char *when = vd_turn_describe(report->turn, report->time);
    g_autofree char *caption =
        report->to != NULL ? g_strdup_printf(_("%s, to %s"), when, report->to) : g_strdup(when);
    const gboolean repeats =
        g_strcmp0(caption, above) == 0 || g_str_has_prefix(vd_text_or_empty(report->text), caption);
    add_report(self, repeats ? NULL : caption, report->text, age == 0 ? "latest" : "earlier");
    vd_text_set(&above, caption);
  }
  if (count == 0)
    add_report(self, NULL, _("Announcements will appear here."), "earlier");
  if (count == 0 && view->turn == 0 && view->viewer < 0)
    add_report(self, NULL, _("No deployment is shown until play begins."), "earlier");
  if (view->briefing != NULL)
    add_report(self, _("Briefing"), view->briefing, "earlier");
}

/* Figures that have just been placed come first, until there is other news. */
static void show_pictures(VdStage *self, const VdView *view)
{
  enum {
    ALONE = 380,
    AMONG_OTHERS = 230,
    BESIDE_A_MAP = 170,
    MOST_PICTURES = 12,
    FARTHEST_BACK = 6
  };
  for (guint age = 0; age < MIN(view->reports->len, FARTHEST_BACK); age++) {
    const VdReport *report = view->reports->pdata[view->reports->len - 1 - age];
    const GPtrArray *pictures = report->pictures;
    for (guint i = 0; i < MIN(pictures->len, MOST_PICTURES); i++)
      gtk_box_append(self->boards,
                     vd_picture_view_new(pictures->pdata[i], view->map != NULL   ? BESIDE_A_MAP
                                                             : pictures->len > 1 ? AMONG_OTHERS
                                                                                 : ALONE));
    if (pictures->len > 0 || (report->to == NULL && !report->routine))
      return;
  }
}

static void show_boards(VdStage *self, const VdView *view)
{
  vd_box_remove_all(self->boards);
  show_pictures(self, view);
  /* Beside a map they share a column with the announcements. */
  const guint tiles = view->map != NULL ? MOST_TILES / 2 : MOST_TILES;
  for (guint i = 0; i < view->sides->len; i++)
    gtk_box_append(self->boards, vd_side_board_new(view, i, tiles / view->sides->len));
}

/* A map takes the greater part, and the pieces then go under the announcements. */
static void show_map(VdStage *self, const VdView *view)
{
  const gboolean has_map = view->map != NULL;
  g_autoptr(GPtrArray) panels = vd_value_list_new();
  if (has_map)
    vd_map_panels_add(panels, NULL, view->map, NULL);
  vd_map_picture_set(self->map, panels);
  vd_map_picture_set_on_photo(self->map,
                              has_map && vd_map_underlay_for_players(view->map) == VD_MAP_ON_PHOTO);
  gtk_widget_set_visible(GTK_WIDGET(self->map), has_map);
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self->texts),
                                 has_map ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_set_hexpand(self->texts, !has_map);
  vd_widget_set_style(self->middle, "with-map", has_map);
}

static char *describe_seal(const VdView *view)
{
  if (view->seal == NULL)
    return NULL;
  return view->turn_code != NULL
             ? g_strdup_printf(_("The turn’s code: %s\nSeal: %s"), view->turn_code, view->seal)
             : g_strdup_printf(_("Seal: %s"), view->seal);
}

static void show_heading(VdStage *self, const VdView *view)
{
  const VdSeenSide *own = vd_view_own_side(view);
  g_autofree char *viewer =
      own != NULL ? g_strdup_printf(_("For %s only"), view->player ? view->player : own->name)
                  : NULL;
  g_autofree char *turn =
      view->turn > 0 ? g_strdup_printf(_("Turn %d"), view->turn) : g_strdup(_("Deployment"));
  g_autofree char *mover =
      view->mover != NULL ? g_strdup_printf(_("Next marker move: %s."), view->mover) : NULL;
  g_autofree char *seal = describe_seal(view);
  gtk_label_set_text(self->game_title, vd_text_or_empty(view->title));
  vd_label_show_text(self->viewer, viewer);
  vd_label_show_text(self->turn, turn);
  g_autofree char *round = g_strdup_printf(_("%s · Round %d"), view->time, view->round);
  vd_label_show_text(self->clock, view->round > 0 ? round : view->time);
  vd_label_show_text(self->mover, mover);
  gtk_label_set_text(self->conditions, vd_text_or_empty(view->conditions));
  vd_label_show_text(self->seal, seal);
}

void vd_stage_set_view(VdStage *self, const VdView *view)
{
  if (self->view != NULL && vd_value_equal(self->view, view))
    return;
  vd_view_unref(self->view);
  self->view = vd_view_ref(view);
  show_heading(self, view);
  show_reports(self, view);
  show_boards(self, view);
  show_map(self, view);
}

/* The type grows with the screen, since it is read from across a room. */
static void fit_type(VdStage *self, int width, int height)
{
  static const struct {
    int height;
    const char *style;
  } SIZES[] = {{0, "small"}, {700, "medium"}, {1000, "big"}, {1400, "huge"}};
  const int room = MIN(height, width * 9 / 16);
  const char *style = NULL;
  for (gsize i = 0; i < G_N_ELEMENTS(SIZES) && room >= SIZES[i].height; i++)
    style = SIZES[i].style;
  if (style != NULL && !gtk_widget_has_css_class(GTK_WIDGET(self), style))
    gtk_widget_set_css_classes(GTK_WIDGET(self), (const char *[]){"stage", style, NULL});
}

static void on_resized(VdStage *self, GParamSpec *spec, GdkSurface *surface)
{
  fit_type(self, gdk_surface_get_width(surface), gdk_surface_get_height(surface));
}

static void vd_stage_realize(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(vd_stage_parent_class)->realize(widget);
  GdkSurface *surface = gtk_native_get_surface(gtk_widget_get_native(widget));
  VD_CONNECT(surface, "notify", on_resized, widget);
  on_resized(VD_STAGE(widget), NULL, surface);
}

VD_FINALIZE(VdStage, vd_stage)
{
  vd_view_unref(self->view);
}

static void vd_stage_class_init(VdStageClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = vd_stage_finalize;
  GTK_WIDGET_CLASS(klass)->realize = vd_stage_realize;
  VD_ENSURE_TYPES(VD_TYPE_MAP_PICTURE);
  VD_SET_TEMPLATE(klass, "player/stage.ui");
  VD_BIND_CHILDREN(klass, VdStage, game_title, viewer, turn, clock, mover, reports, boards, middle,
                   texts, map, conditions, seal);
}
