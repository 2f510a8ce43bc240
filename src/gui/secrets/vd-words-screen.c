#include "gui/secrets/vd-words-screen.h"

#include "base/vd-text.h"
#include "gui/common/vd-widgets.h"

#include <glib/gi18n.h>

enum { LONG_WORDS = 110, VERY_LONG_WORDS = 400 };

struct _VdWordsScreen {
  GtkBox parent_instance;

  GtkLabel *audience;
  GtkLabel *words;
  GtkFlowBox *choices;
  GtkWidget *scroller;
  GtkButton *back;
  GPtrArray *audiences; /* char *, beside each of the texts */
  GPtrArray *texts;
};

G_DEFINE_FINAL_TYPE(VdWordsScreen, vd_words_screen, GTK_TYPE_BOX)

static guint done_signal;

static gboolean is_choosing(const VdWordsScreen *self)
{
  return gtk_widget_get_visible(GTK_WIDGET(self->choices));
}

static gboolean vd_words_screen_grab_focus(GtkWidget *widget)
{
  VdWordsScreen *self = VD_WORDS_SCREEN(widget);
  return gtk_widget_grab_focus(
      is_choosing(self)
          ? gtk_flow_box_child_get_child(gtk_flow_box_get_child_at_index(self->choices, 0))
          : self->scroller);
}

/* With no text, it offers the choice. */
static void show(VdWordsScreen *self, const char *audience, const char *text)
{
  const glong length = g_utf8_strlen(vd_text_or_empty(text), -1);
  const char *size = length > LONG_WORDS ? "long" : NULL;
  gtk_widget_set_css_classes(
      GTK_WIDGET(self->words),
      (const char *[]){"words", length > VERY_LONG_WORDS ? "very-long" : size, NULL});
  gtk_label_set_text(self->audience, audience);
  vd_label_show_text(self->words, text);
  gtk_widget_set_visible(GTK_WIDGET(self->choices), text == NULL);
  gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void offer_choice(VdWordsScreen *self)
{
  show(self, _("Choose whose words to show, and then turn the screen."), NULL);
}

static void show_saying(GtkWidget *widget, const char *name, GVariant *index)
{
  VdWordsScreen *self = VD_WORDS_SCREEN(widget);
  const guint i = g_variant_get_uint32(index);
  if (i < self->texts->len)
    show(self, self->audiences->pdata[i], self->texts->pdata[i]);
}

static void go_back(GtkWidget *widget, const char *name, GVariant *parameter)
{
  VdWordsScreen *self = VD_WORDS_SCREEN(widget);
  if (self->texts->len > 1 && !is_choosing(self))
    offer_choice(self);
  else
    g_signal_emit(self, done_signal, 0);
}

static void add_saying(VdWordsScreen *self, const VdSaying *saying)
{
  char *audience = saying->to != NULL ? g_strdup_printf(_("For %s only"), saying->to)
                                      : g_strdup(_("For everyone"));
  g_autoptr(GtkBuilder) builder = VD_BUILD("secrets/audience-button.ui");
  GtkButton *button = GTK_BUTTON(gtk_builder_get_object(builder, "button"));
  gtk_button_set_label(button, audience);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", self->texts->len);
  gtk_flow_box_append(self->choices, GTK_WIDGET(gtk_builder_get_object(builder, "choice")));
  g_ptr_array_add(self->audiences, audience);
  g_ptr_array_add(self->texts, g_strdup(vd_text_or_empty(saying->text)));
}

VD_FINALIZE(VdWordsScreen, vd_words_screen)
{
  g_ptr_array_unref(self->audiences);
  g_ptr_array_unref(self->texts);
}

static void vd_words_screen_class_init(VdWordsScreenClass *klass)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = vd_words_screen_finalize;
  widget->grab_focus = vd_words_screen_grab_focus;
  done_signal = VD_ADD_SIGNAL(klass, "done");
  gtk_widget_class_install_action(widget, "words.show", "u", show_saying);
  gtk_widget_class_install_action(widget, "words.back", NULL, go_back);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "words.back", NULL);

  VD_SET_TEMPLATE(klass, "secrets/words-screen.ui");
  VD_BIND_CHILDREN(klass, VdWordsScreen, audience, words, choices, scroller, back);
}

static void vd_words_screen_init(VdWordsScreen *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->audiences = g_ptr_array_new_with_free_func(g_free);
  self->texts = g_ptr_array_new_with_free_func(g_free);
}

GtkWidget *vd_words_screen_new(const GPtrArray *sayings, const char *holder)
{
  VdWordsScreen *self = g_object_new(VD_TYPE_WORDS_SCREEN, NULL);
  if (holder != NULL) {
    /* Translators: %s is the side that holds the laptop. */
    g_autofree char *back = g_strdup_printf(_("Back to %s (Esc)"), holder);
    gtk_button_set_label(self->back, back);
  }
  for (guint i = 0; i < sayings->len; i++)
    add_saying(self, sayings->pdata[i]);
  gtk_flow_box_set_max_children_per_line(self->choices, MIN(sayings->len, 4));
  if (sayings->len > 1)
    offer_choice(self);
  else
    show(self, self->audiences->pdata[0], self->texts->pdata[0]);
  return GTK_WIDGET(self);
}
