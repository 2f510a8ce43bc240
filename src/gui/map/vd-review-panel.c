#include "gui/map/vd-review-panel.h"

#include "base/vd-each.h"
#include "base/vd-error.h"
#include "base/vd-text.h"
#include "gui/common/vd-widgets.h"
#include "gui/map/vd-corner-dialog.h"
#include "gui/map/vd-photo-queue.h"
#include "gui/map/vd-review-list.h"
#include "gui/map/vd-review-paint.h"
#include "phones/vd-photo-news.h"

#include <glib/gi18n.h>

enum { PICTURE_SIDE = 2048 };

struct _VdReviewPanel {
  GtkBox parent_instance;

  GtkLabel *review_summary;
  GtkProgressBar *review_progress;
  GtkLabel *review_problem;
  GtkWidget *click_corners;
  GtkLabel *review_remark;
  GtkListBox *review_list;
  GtkCheckButton *keep_picture;

  VdMapBoard *board;
  VdBoardCanvas *canvas;
  VdMap *map; /* That the photographs are fitted to. */
  VdPhotos *photos;
  VdPhotoQueue *queue;
  VdReview *review;    /* NULL until a photograph has been read. */
  gboolean outdated;   /* The game has moved on while one was being read. */
  GHashTable *settled; /* The umpire's own word: from a piece's id to its VdPose. */
  guint given;         /* Photographs since the queue was last empty. */
  GBytes *postless;    /* The last photograph that had too few posts; or NULL. */
};

VD_DEFINE_TEMPLATE_TYPE(VdReviewPanel, vd_review_panel, GTK_TYPE_BOX)

static guint done_signal;

static void show_progress(VdReviewPanel *self)
{
  const guint left = vd_photo_queue_count(self->queue);
  g_autofree char *summary =
      left > 0 ? g_strdup_printf(
                     ngettext("Reading %u photograph…", "Reading %u photographs…", left), left)
      : self->review != NULL ? vd_review_summarize(self->review)
                             : g_strdup(_("No photograph has been read"));
  gtk_label_set_text(self->review_summary, summary);
  gtk_progress_bar_set_fraction(self->review_progress, vd_photo_queue_get_progress(self->queue));
  gtk_widget_set_visible(GTK_WIDGET(self->review_progress), left > 0);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "review.accept",
                                left == 0 && self->review != NULL);
  /* Before play there is no turn for a picture to belong to. */
  gtk_widget_set_visible(GTK_WIDGET(self->keep_picture), vd_map_board_game(self->board)->playing);
}

/* The map is shown as accepting would leave it. */
static void stage(VdReviewPanel *self)
{
  g_autoptr(VdRequest) request = vd_review_request(self->review, FALSE);
  const VdGame *game = vd_map_board_game(self->board);
  g_autoptr(VdGame) after = NULL;
  if (request != NULL)
    vd_record_unref(vd_command_run(game, request, &after, NULL));
  vd_map_board_stage(self->board, after != NULL ? after : game);
}

static void show_review(VdReviewPanel *self)
{
  gboolean unsettled = FALSE;
  VD_EACH (const VdReviewItem, item, self->review->items) {
    const VdPose *pose = g_hash_table_lookup(self->settled, GINT_TO_POINTER(item->piece));
    if (pose != NULL)
      vd_review_settle(self->review, item->piece, pose);
    unsettled |= !vd_review_item_is_settled(item);
  }
  g_autofree char *remark = vd_review_remark(self->review);
  g_autoptr(GString) advice = g_string_new(remark);
  if (unsettled)
    vd_text_append(
        advice, " ",
        _("Drag a piece onto what the photograph shows, or it keeps its place, marked as old."));
  vd_label_show_text(self->review_remark, advice->str);
  vd_review_list_fill(self->review_list, self->review);
  stage(self);
  show_progress(self);
}

static void review_afresh(VdReviewPanel *self)
{
  g_autoptr(GError) error = NULL;
  VdReview *review = vd_review_new(vd_map_board_game(self->board), self->photos, &error);
  self->outdated = FALSE;
  g_clear_pointer(&self->review, vd_review_free);
  self->review = review;
  if (review != NULL)
    show_review(self);
  else
    vd_label_show_text(self->review_problem, error->message);
}

static void tell_remote(VdReviewPanel *self, const char *words)
{
  vd_phones_tell_of_photo(vd_open_game_get_phones(self->board->open_game), words);
}

/* A new string. Only in play does the table show how many pieces there are. */
static char *word_reading(const VdReview *review)
{
  if (review == NULL || !review->game->playing)
    return g_strdup(_("The photograph was read. Look it over on the laptop."));
  g_autofree char *summary = vd_review_summarize(review);
  return g_strdup_printf(_("The photograph was read: %s. Accept it on the laptop."), summary);
}

static void on_read(VdReviewPanel *self)
{
  review_afresh(self);
  g_autofree char *words = word_reading(self->review);
  tell_remote(self, words);
  vd_board_canvas_set_backdrop(self->canvas, vd_photos_get_picture(self->photos));
}

static void on_refused(VdReviewPanel *self, const GError *error, GBytes *file)
{
  /* Corners that do not fit can be clicked again. */
  const gboolean postless =
      file == self->postless || g_error_matches(error, VD_PHOTO_ERROR, VD_PHOTO_FEW_POSTS);
  if (self->outdated)
    review_afresh(self);
  if (postless) {
    g_clear_pointer(&self->postless, g_bytes_unref);
    self->postless = g_bytes_ref(file);
    gtk_widget_set_visible(self->click_corners, TRUE);
  }
  /* The reader knows of no game, so its refusals hold no secret. */
  g_autofree char *words = g_strdup_printf(_("The photograph was refused. %s"), error->message);
  tell_remote(self, words);
  g_autoptr(GString) text = g_string_new(gtk_label_get_text(self->review_problem));
  if (self->given > 1)
    vd_text_add(text, "\n", _("Photograph %u: %s"), self->given - vd_photo_queue_count(self->queue),
                error->message);
  else
    g_string_assign(text, error->message);
  vd_label_show_text(self->review_problem, text->str);
}

static void add(VdReviewPanel *self, GBytes *file, const VdPixel *corners)
{
  g_autoptr(GError) error = NULL;
  if (vd_photo_queue_count(self->queue) == 0) {
    self->given = 0;
    vd_label_show_text(self->review_problem, NULL);
    gtk_widget_set_visible(self->click_corners, FALSE);
  }
  if (vd_photo_queue_add(self->queue, file, corners, &error))
    self->given++;
  else
    vd_label_show_text(self->review_problem, error->message);
}

gboolean vd_review_panel_keeps_picture(VdReviewPanel *self)
{
  return gtk_check_button_get_active(self->keep_picture);
}

void vd_review_panel_add(VdReviewPanel *self, GBytes *file)
{
  add(self, file, NULL);
}

static void on_corners_chosen(VdReviewPanel *self, const VdPixel corners[4], GdkPixbuf *image)
{
  VdPixel shares[4];
  for (int i = 0; i < 4; i++)
    shares[i] = (VdPixel){corners[i].x / gdk_pixbuf_get_width(image),
                          corners[i].y / gdk_pixbuf_get_height(image)};
  if (self->queue != NULL && self->postless != NULL)
    add(self, self->postless, shares);
}

static void on_click_corners(VdReviewPanel *self)
{
  vd_corner_dialog_ask(GTK_WIDGET(self), self->postless, G_CALLBACK(on_corners_chosen));
}

static void on_placed(VdReviewPanel *self, int piece, const VdPose *pose)
{
  g_hash_table_insert(self->settled, GINT_TO_POINTER(piece), vd_pose_ref(pose));
  if (self->review != NULL)
    show_review(self);
}

static void settle(GtkWidget *widget, const char *name, GVariant *target)
{
  VdReviewPanel *self = VD_REVIEW_PANEL(widget);
  int piece = 0;
  guint place = 0;
  g_variant_get(target, "(iu)", &piece, &place);
  /* The button that was pressed is about to go. */
  gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
  VD_EACH (const VdReviewItem, item, self->review->items)
    if (item->piece == piece && place < item->seen->len)
      on_placed(self, piece, item->seen->pdata[place]);
}

/* One that is not on the map yet is put down with the next click. */
static void show_piece(GtkWidget *widget, const char *name, GVariant *target)
{
  VdMapBoard *board = VD_REVIEW_PANEL(widget)->board;
  const int piece = g_variant_get_int32(target);
  const gboolean on_map = vd_token_pose(board->view, piece) != NULL;
  vd_map_board_select_only(board, on_map ? piece : 0);
  g_array_append_val(g_array_set_size(board->waiting, 0), piece);
  vd_map_board_set_tool(board, on_map ? VD_MAP_TOOL_PIECES : VD_MAP_TOOL_PLACE);
}

static void discard(GtkWidget *widget, const char *name, GVariant *target)
{
  g_signal_emit(widget, done_signal, 0);
}

static void accept(GtkWidget *widget, const char *name, GVariant *target)
{
  g_autoptr(VdReviewPanel) self = g_object_ref(VD_REVIEW_PANEL(widget));
  g_autoptr(VdRequest) request = vd_review_request(
      self->review, self->review->game->playing && vd_review_panel_keeps_picture(self));
  g_autoptr(GError) error = NULL;
  if (request != NULL && !vd_open_game_run(self->board->open_game, request, &error))
    vd_label_show_text(self->review_problem, error->message);
  else
    g_signal_emit(self, done_signal, 0);
}

static void on_game_changed(VdReviewPanel *self, VdOpenGame *open_game)
{
  const VdMap *map = vd_open_game_get_game(open_game)->map;
  if (self->queue == NULL || !vd_open_game_has_moved_on(open_game))
    return;
  if (!vd_open_game_may(open_game, VD_RIGHT_SEE_ALL) || map == NULL ||
      vd_point_distance(vd_map_size(map), vd_map_size(self->map)) > 0)
    g_signal_emit(self, done_signal, 0);
  else if (vd_photo_queue_count(self->queue) > 0)
    self->outdated = self->review != NULL;
  else if (self->review != NULL)
    review_afresh(self);
}

static void paint(VdReviewPanel *self, cairo_t *cr, const VdMapFrame *frame)
{
  if (self->review != NULL)
    vd_review_paint(self->review, cr, frame);
}

/* Leaving the page ends the review, whoever still holds the panel. */
static void vd_review_panel_unroot(GtkWidget *widget)
{
  VdReviewPanel *self = VD_REVIEW_PANEL(widget);
  if (self->queue != NULL) {
    g_signal_handlers_disconnect_by_data(self->queue, self);
    g_clear_object(&self->queue);
    g_clear_pointer(&self->review, vd_review_free);
    tell_remote(self, NULL);
  }
  GTK_WIDGET_CLASS(vd_review_panel_parent_class)->unroot(widget);
}

VD_FINALIZE(VdReviewPanel, vd_review_panel)
{
  g_clear_object(&self->queue);
  g_clear_object(&self->board);
  g_clear_pointer(&self->photos, vd_photos_unref);
  g_clear_pointer(&self->settled, g_hash_table_unref);
  g_clear_pointer(&self->postless, g_bytes_unref);
  vd_map_unref(self->map);
}

static void vd_review_panel_class_init(VdReviewPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = vd_review_panel_finalize;
  widget_class->unroot = vd_review_panel_unroot;
  done_signal = VD_ADD_SIGNAL(klass, "done");
  VD_SET_TEMPLATE(klass, "map/review-panel.ui");
  VD_BIND_CHILDREN(klass, VdReviewPanel, review_summary, review_progress, review_problem,
                   click_corners, review_remark, review_list, keep_picture);
  VD_BIND_CALLBACKS(klass, on_click_corners);
  gtk_widget_class_install_action(widget_class, "review.accept", NULL, accept);
  gtk_widget_class_install_action(widget_class, "review.discard", NULL, discard);
  gtk_widget_class_install_action(widget_class, "review.show", "i", show_piece);
  gtk_widget_class_install_action(widget_class, "review.settle", "(iu)", settle);
}

GtkWidget *vd_review_panel_new(VdMapBoard *board, VdBoardCanvas *canvas, gboolean keep_picture,
                               GError **error)
{
  if (!vd_open_game_may(board->open_game, VD_RIGHT_SEE_ALL)) {
    vd_refuse(error, _("Only an umpire can do that."));
    return NULL;
  }
  VdPhotos *photos = vd_photos_new_for_game(vd_map_board_game(board), error);
  if (photos == NULL)
    return NULL;
  VdReviewPanel *self = g_object_new(VD_TYPE_REVIEW_PANEL, NULL);
  self->board = g_object_ref(board);
  self->canvas = canvas;
  self->map = vd_map_ref(vd_map_board_game(board)->map);
  self->photos = photos;
  gtk_check_button_set_active(self->keep_picture, keep_picture);
  vd_photos_keep_picture(photos, PICTURE_SIDE);
  self->queue = vd_photo_queue_new(photos);
  self->settled = g_hash_table_new_full(NULL, NULL, NULL, vd_value_unref);
  VD_CONNECT(self->queue, "progress", show_progress, self);
  VD_CONNECT(self->queue, "read", on_read, self);
  VD_CONNECT(self->queue, "refused", on_refused, self);
  VD_CONNECT(board, "placed", on_placed, self);
  VD_CONNECT(board->open_game, "changed", on_game_changed, self);
  VD_CONNECT(canvas, "paint-over", paint, self);
  return GTK_WIDGET(self);
}
