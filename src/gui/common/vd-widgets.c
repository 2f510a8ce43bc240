#include "gui/common/vd-widgets.h"

#include "base/vd-text.h"

enum { TOAST_SECONDS = 4, CHARACTERS_A_SECOND = 15, TOAST_WIDTH = 70 };

AdwToast *vd_toast_new(const char *text)
{
  /* Only a long text may wrap: GTK would also wrap a short one, to the height of its button. */
  const gboolean wraps = g_utf8_strlen(text, -1) > TOAST_WIDTH || strchr(text, '\n') != NULL;
  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", wraps, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                   "max-width-chars", TOAST_WIDTH, "lines", wraps ? 3 : -1, "ellipsize",
                   PANGO_ELLIPSIZE_END, "xalign", 0.0F, NULL);
  gtk_widget_add_css_class(label, "heading");
  AdwToast *toast = adw_toast_new("");
  adw_toast_set_custom_title(toast, label);
  adw_toast_set_timeout(toast, TOAST_SECONDS + g_utf8_strlen(text, 300) / CHARACTERS_A_SECOND);
  return toast;
}

const char *vd_toast_get_text(AdwToast *toast)
{
  GtkWidget *label = adw_toast_get_custom_title(toast);
  return GTK_IS_LABEL(label) ? gtk_label_get_text(GTK_LABEL(label)) : adw_toast_get_title(toast);
}

void vd_row_set_text(AdwActionRow *row, const char *title, const char *subtitle)
{
  adw_preferences_row_set_use_markup(ADW_PREFERENCES_ROW(row), FALSE);
  adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), vd_text_or_empty(title));
  adw_action_row_set_subtitle(row, vd_text_or_empty(subtitle));
}

void vd_field_set_invalid(GtkWidget *field, gboolean invalid)
{
  vd_widget_set_style(field, "error", invalid);
  gtk_accessible_update_state(GTK_ACCESSIBLE(field), GTK_ACCESSIBLE_STATE_INVALID,
                              invalid ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE,
                              -1);
}

void vd_field_show_error(GtkWidget *field, GtkLabel *label, const char *message)
{
  vd_label_show_text(label, message);
  vd_field_set_invalid(field, message != NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(field), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 vd_text_or_empty(message), -1);
}

GListModel *vd_term_model_new(const VdTerm *terms)
{
  GtkStringList *labels = gtk_string_list_new(NULL);
  for (int i = 0; terms[i].code != NULL; i++)
    gtk_string_list_append(labels, vd_term_label(terms, i));
  return G_LIST_MODEL(labels);
}

void vd_drop_down_set_terms(GtkDropDown *drop_down, const VdTerm *terms)
{
  g_autoptr(GListModel) model = vd_term_model_new(terms);
  gtk_drop_down_set_model(drop_down, model);
}

static gboolean has_labels(GListModel *model, const char *const *labels)
{
  if (!GTK_IS_STRING_LIST(model))
    return FALSE;
  guint i = 0;
  for (; labels[i] != NULL; i++)
    if (g_strcmp0(labels[i], gtk_string_list_get_string(GTK_STRING_LIST(model), i)) != 0)
      return FALSE;
  return i == g_list_model_get_n_items(model);
}

void vd_drop_down_set_labels(GtkDropDown *drop_down, const char *const *labels)
{
  if (has_labels(gtk_drop_down_get_model(drop_down), labels))
    return;
  g_autoptr(GtkStringList) model = gtk_string_list_new(labels);
  gtk_drop_down_set_model(drop_down, G_LIST_MODEL(model));
}

void vd_alert(GtkWindow *parent, const char *heading, const char *body)
{
  g_autoptr(GtkBuilder) builder = VD_BUILD("common/alert.ui");
  GtkWindow *dialog = GTK_WINDOW(gtk_builder_get_object(builder, "alert"));
  g_object_set(dialog, "heading", heading, "body", body, "transient-for", parent, NULL);
  gtk_window_present(dialog);
}

void vd_widget_leave_by_tab(GtkWidget *list, GdkModifierType modifiers)
{
  gtk_widget_set_can_focus(list, FALSE);
  g_signal_emit_by_name(gtk_widget_get_root(list), "move-focus",
                        modifiers & GDK_SHIFT_MASK ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD);
  gtk_widget_set_can_focus(list, TRUE);
}
