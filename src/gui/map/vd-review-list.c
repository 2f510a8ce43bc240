#include "gui/map/vd-review-list.h"

#include "base/vd-each.h"
#include "base/vd-text.h"
#include "gui/common/vd-widgets.h"
#include "gui/map/vd-review-paint.h"

#include <glib/gi18n.h>

static void add_answer(GtkFlowBox *answers, const VdReview *review, const VdReviewItem *item,
                       guint place)
{
  g_autoptr(GtkBuilder) builder = VD_BUILD("map/review-answer.ui");
  GtkButton *button = GTK_BUTTON(gtk_builder_get_object(builder, "review_answer"));
  g_autofree char *name = vd_review_name_place(review, item, place);
  g_autofree char *label = g_strdup_printf(_("It Is at %s"), name);
  gtk_button_set_label(button, item->seen->len > 1 ? label : _("That Is Right"));
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "(iu)", item->piece, place);
  gtk_flow_box_append(answers, GTK_WIDGET(gtk_builder_get_object(builder, "answer_place")));
  gtk_widget_set_visible(GTK_WIDGET(answers), TRUE);
}

static gboolean wants_an_eye(const VdReviewItem *item)
{
  return !vd_review_item_is_settled(item) || item->too_far;
}

static void add_row(GtkListBox *list, const VdReview *review, const VdReviewItem *item)
{
  g_autoptr(GtkBuilder) builder = VD_BUILD("map/review-row.ui");
  GtkWidget *row = GTK_WIDGET(gtk_builder_get_object(builder, "review_row"));
  g_autofree char *name =
      vd_game_secret_name(review->game, vd_game_piece(review->game, item->piece));
  g_autofree char *finding = vd_review_item_describe(review, item);
  g_autofree char *both = g_strjoin(": ", name, finding, NULL);
  vd_builder_set_text(builder, "review_piece", name);
  vd_builder_set_text(builder, "review_finding", finding);
  vd_widget_set_name(row, both);
  gtk_widget_set_visible(GTK_WIDGET(gtk_builder_get_object(builder, "review_mark")),
                         wants_an_eye(item));
  vd_widget_set_style(row, "too-far", item->too_far);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(row), "i", item->piece);
  for (guint place = 0; !vd_review_item_is_settled(item) && place < item->seen->len; place++)
    add_answer(GTK_FLOW_BOX(gtk_builder_get_object(builder, "review_answers")), review, item,
               place);
  gtk_list_box_append(list, row);
}

void vd_review_list_fill(GtkListBox *list, const VdReview *review)
{
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0)) != NULL;)
    gtk_list_box_remove(list, GTK_WIDGET(row));
  VD_EACH (const VdReviewItem, item, review->items)
    if (wants_an_eye(item))
      add_row(list, review, item);
  VD_EACH (const VdReviewItem, item, review->items)
    if (!wants_an_eye(item) && item->kind == VD_REVIEW_MOVED)
      add_row(list, review, item);
}

char *vd_review_summarize(const VdReview *review)
{
  const int moved = vd_review_count(review, VD_REVIEW_MOVED);
  const int still = vd_review_count(review, VD_REVIEW_STILL);
  const int missing = vd_review_count(review, VD_REVIEW_MISSING);
  const int unsure =
      vd_review_count(review, VD_REVIEW_TWICE) + vd_review_count(review, VD_REVIEW_DOUBTFUL);
  GString *text = g_string_new(NULL);
  g_string_printf(text, ngettext("%d moved", "%d moved", moved), moved);
  if (still > 0)
    vd_text_add(text, " · ", ngettext("%d unmoved", "%d unmoved", still), still);
  if (missing > 0)
    vd_text_add(text, " · ", ngettext("%d not found", "%d not found", missing), missing);
  if (unsure > 0)
    vd_text_add(text, " · ", ngettext("%d in question", "%d in question", unsure), unsure);
  return g_string_free(text, FALSE);
}
