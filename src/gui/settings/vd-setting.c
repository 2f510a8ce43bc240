#include "gui/settings/vd-setting.h"

#include <glib/gi18n.h>
#include <math.h>

G_DEFINE_INTERFACE(VdSetting, vd_setting, GTK_TYPE_WIDGET)

static void vd_setting_default_init(VdSettingInterface *iface)
{
}

gboolean vd_setting_matches(VdSetting *self, const char *search)
{
  g_autofree char *words = VD_SETTING_GET_IFACE(self)->dup_words(self);
  g_autofree char *text = g_utf8_casefold(words, -1);
  g_auto(GStrv) wanted = g_str_tokenize_and_fold(search, NULL, NULL);
  for (char **word = wanted; *word != NULL; word++)
    if (strstr(text, *word) == NULL)
      return FALSE;
  return TRUE;
}

gboolean vd_setting_commit(VdSetting *self, GError **error)
{
  return VD_SETTING_GET_IFACE(self)->commit(self, error);
}

void vd_setting_discard(VdSetting *self)
{
  VD_SETTING_GET_IFACE(self)->discard(self);
}

GtkWidget *vd_setting_entry_new(int width_chars, GCallback finished, GObject *listener)
{
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", width_chars, "max-width-chars",
                                  width_chars, "truncate-multiline", TRUE, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new();
  g_signal_connect_object(focus, "leave", finished, listener, G_CONNECT_SWAPPED);
  g_signal_connect_object(entry, "activate", finished, listener, G_CONNECT_SWAPPED);
  gtk_widget_add_controller(entry, focus);
  return entry;
}

GtkWidget *vd_setting_drop_down_new(const VdTerm *terms, int count)
{
  GListModel *labels = vd_term_model_new(terms);
  gtk_string_list_splice(GTK_STRING_LIST(labels), count, vd_terms_count(terms) - count, NULL);
  return gtk_drop_down_new(labels, NULL);
}

void vd_setting_show_on_tape(GtkLabel *label, const char *distance, VdScale scale)
{
  VdDistance parsed = {0};
  const gboolean on_ground =
      vd_distance_parse(distance, scale.tape, &parsed, NULL) && parsed.measure >= VD_YARDS;
  gtk_widget_set_visible(GTK_WIDGET(label), on_ground);
  if (!on_ground)
    return;
  const double hundredths = round(100 * vd_distance_in(parsed, scale.tape, scale));
  g_autofree char *length = vd_distance_format(vd_distance_of(hundredths / 100, scale.tape));
  g_autofree char *text = g_strdup_printf(_("%s on the tape"), length);
  gtk_label_set_label(label, text);
}
