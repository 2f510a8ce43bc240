#include "gui/table/vd-saying-card.h"

#include "base/vd-text.h"
#include "gui/common/vd-widgets.h"
#include "gui/secrets/vd-privacy-screen.h"

#include <glib/gi18n.h>

/* Longer than this, the words are set smaller, so that they fit the screen. */
enum { SHORT_SAYING = 240 };
static const double PARAGRAPH_GAP = 0.4; /* Of a line. */

struct _VdSayingCard {
  GtkBox parent_instance;

  GtkImage *audience_icon;
  GtkLabel *audience;
  GtkLabel *words;
  GtkWidget *show_player;
  GtkWidget *print;
  GtkWidget *told;

  char *to;
  char *text;
  VdWho whispered; /* For whom the umpire is to say them in private; else everyone. */
  VdSayingMood mood;
  gboolean read;
};

VD_DEFINE_TEMPLATE_TYPE(VdSayingCard, vd_saying_card, GTK_TYPE_BOX)

static void on_show_player(VdSayingCard *self)
{
  vd_show_player(GTK_WIDGET(self), self->to, self->text);
}

VD_FINALIZE(VdSayingCard, vd_saying_card)
{
  g_free(self->to);
  g_free(self->text);
}

static void vd_saying_card_class_init(VdSayingCardClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = vd_saying_card_finalize;
  VD_SET_TEMPLATE(klass, "table/saying-card.ui");
  VD_BIND_CHILDREN(klass, VdSayingCard, audience_icon, audience, words, show_player, print, told);
  VD_BIND_CALLBACKS(klass, on_show_player);
}

static char *describe_audience(const char *to, gboolean aloud, VdSayingMood mood)
{
  switch (mood) {
  case VD_SAYING_TO_TELL:
  case VD_SAYING_TO_SAY:
    return to != NULL
               ? g_strdup_printf(aloud ? _("SAY aloud, to %s") : _("SAY in private, to %s"), to)
               : g_strdup(_("SAY to everyone"));
  case VD_SAYING_TO_READ:
    return to != NULL ? g_strdup_printf(aloud ? _("For %s") : _("In private, for %s"), to)
                      : g_strdup(_("For everyone"));
  default:
    return to != NULL ? g_strdup_printf(_("VOID: was told to %s"), to)
                      : g_strdup(_("VOID: was told to everyone"));
  }
}

/* Each line is a report of its own, so a little room is left between them. */
static void show_words(GtkLabel *label, const char *text)
{
  g_autoptr(GString) spaced = g_string_new(text);
  g_string_replace(spaced, "\n", "\n\n", 0);
  g_autoptr(PangoAttrList) gaps = pango_attr_list_new();
  for (const char *p = strstr(spaced->str, "\n\n"); p != NULL; p = strstr(p + 2, "\n\n")) {
    PangoAttribute *gap = pango_attr_scale_new(PARAGRAPH_GAP);
    gap->start_index = (guint)(p - spaced->str) + 1;
    gap->end_index = gap->start_index + 1;
    pango_attr_list_insert(gaps, gap);
  }
  gtk_label_set_text(label, spaced->str);
  gtk_label_set_attributes(label, gaps);
}

void vd_saying_card_show(VdSayingCard *self, const VdSaying *saying, VdSayingMood mood)
{
  const char *to = saying->to;
  const char *text = saying->text;
  const gboolean private = to != NULL && !saying->aloud;
  GtkWidget *widget = GTK_WIDGET(self);
  g_autofree char *audience = describe_audience(to, saying->aloud, mood);
  vd_text_set(&self->to, to);
  self->mood = mood;
  self->read = FALSE;
  self->whispered =
      private && mood <= VD_SAYING_TO_TELL ? (VdWho){saying->side, saying->player} : VD_EVERYONE;
  gtk_widget_remove_css_class(widget, "on-phone");
  gtk_label_set_text(self->audience, audience);
  vd_text_set(&self->text, text);
  show_words(self->words, text);
  gtk_image_set_from_icon_name(self->audience_icon,
                               private ? "avatar-default-symbolic" : "system-users-symbolic");
  gtk_widget_set_visible(self->show_player, mood != VD_SAYING_VOID);
  gtk_widget_set_visible(self->print, mood == VD_SAYING_TO_TELL);
  gtk_widget_set_visible(self->told, mood == VD_SAYING_TO_TELL);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(self->print), "(ii)", saying->side,
                                   saying->player);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(self->told), "(ii)", saying->side,
                                   saying->player);
  vd_widget_set_style(widget, "private", private);
  vd_widget_set_style(widget, "void", mood == VD_SAYING_VOID);
  vd_widget_set_style(widget, "long", g_utf8_strlen(vd_text_or_empty(text), -1) > SHORT_SAYING);
  gtk_widget_set_visible(widget, text != NULL);
}

void vd_saying_card_follow_phones(VdSayingCard *self, VdDeliveries *deliveries)
{
  if (self->whispered.side == 0)
    return;
  const VdDelivery delivery = vd_deliveries_get(deliveries, self->whispered);
  const gboolean by_hand = delivery == VD_DELIVERY_BY_HAND;
  /* Words that were read stay read, though the phone is then put away. */
  if (by_hand && self->read)
    return;
  self->read = delivery == VD_DELIVERY_DONE;
  g_autofree char *audience =
      by_hand ? describe_audience(self->to, FALSE, self->mood)
              : g_strdup_printf(
                    self->read ? _("TOLD to %s") : _("ON THE PHONE of %s, not yet read"), self->to);
  gtk_label_set_text(self->audience, audience);
  gtk_image_set_from_icon_name(self->audience_icon,
                               by_hand ? "avatar-default-symbolic" : "phone-symbolic");
  gtk_widget_set_visible(self->print, by_hand && self->mood == VD_SAYING_TO_TELL);
  gtk_widget_set_visible(self->told, by_hand && self->mood == VD_SAYING_TO_TELL);
  vd_widget_set_style(GTK_WIDGET(self), "on-phone", !by_hand);
}
