#include "gui/secrets/vd-verify-dialog.h"

#include "game/verify/vd-verify.h"
#include "gui/common/vd-widgets.h"

#include <glib/gi18n.h>

struct _VdVerifyDialog {
  AdwWindow parent_instance;

  GtkWidget *code;
  GtkLabel *problem;
  GtkWidget *turn_codes;
  GtkLabel *turn_problem;
  GtkStack *pages;
  GtkImage *icon;
  GtkLabel *verdict;
  GtkLabel *summary;
  GtkWidget *scroller;
  GtkTextView *details;
  VdOpenGame *open_game;
};

VD_DEFINE_TEMPLATE_TYPE(VdVerifyDialog, vd_verify_dialog, ADW_TYPE_WINDOW)

static void show_details(VdVerifyDialog *self, const VdArticle *article)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->details);
  gtk_text_buffer_set_text(buffer, "", 0);
  GtkTextIter end;
  gtk_text_buffer_get_end_iter(buffer, &end);
  for (guint i = 0; i < article->blocks->len; i++) {
    const VdBlock *block = article->blocks->pdata[i];
    gtk_text_buffer_insert(buffer, &end, i > 0 ? "\n" : "", -1);
    gtk_text_buffer_insert_with_tags_by_name(
        buffer, &end, block->text, -1, block->kind == VD_BLOCK_HEADING ? "heading" : NULL, NULL);
  }
}

static void on_verify(VdVerifyDialog *self)
{
  g_autoptr(GError) error = NULL;
  const VdHistory *history = vd_open_game_get_history(self->open_game);
  g_autoptr(VdVerdict) verdict =
      vd_verify(history, gtk_editable_get_text(GTK_EDITABLE(self->code)), &error);
  vd_field_show_error(self->code, self->problem, verdict != NULL ? NULL : error->message);
  if (verdict == NULL)
    return;
  const gboolean read = vd_verify_running_codes(
      history, gtk_editable_get_text(GTK_EDITABLE(self->turn_codes)), verdict, &error);
  vd_field_show_error(self->turn_codes, self->turn_problem, read ? NULL : error->message);
  if (!read)
    return;

  g_autoptr(VdArticle) article = vd_verdict_article(verdict);
  const gboolean holds = vd_verdict_holds(verdict);
  const gboolean open = vd_open_game_may(self->open_game, VD_RIGHT_SEE_ALL);
  gtk_image_set_from_icon_name(self->icon, holds ? "emblem-ok-symbolic" : "dialog-error-symbolic");
  gtk_widget_set_css_classes(GTK_WIDGET(self->icon),
                             (const char *[]){holds ? "success" : "error", NULL});
  gtk_label_set_text(self->verdict, article->title);
  vd_label_show_text(self->summary,
                     open ? article->subtitle
                          : _("The details are secret until every side agrees to end the game."));
  gtk_widget_set_visible(self->scroller, open);
  if (open)
    show_details(self, article);
  gtk_stack_set_visible_child_name(self->pages, "verdict");
}

/* A verdict must not seem to be on a code that it was not given for. */
static void on_code_changed(VdVerifyDialog *self)
{
  gtk_stack_set_visible_child_name(self->pages, "waiting");
}

static void vd_verify_dialog_class_init(VdVerifyDialogClass *klass)
{
  VD_SET_TEMPLATE(klass, "secrets/verify-dialog.ui");
  VD_BIND_CHILDREN(klass, VdVerifyDialog, code, problem, turn_codes, turn_problem, pages, icon,
                   verdict, summary, scroller, details);
  VD_BIND_CALLBACKS(klass, on_verify, on_code_changed);
}

void vd_verify_dialog_present(GtkWindow *parent, VdOpenGame *open_game)
{
  VdVerifyDialog *self = g_object_new(VD_TYPE_VERIFY_DIALOG, "transient-for", parent, NULL);
  self->open_game = vd_open_game_hold(open_game, self);
  gtk_widget_grab_focus(self->code);
  gtk_window_present(GTK_WINDOW(self));
}
