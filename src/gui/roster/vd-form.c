#include "gui/roster/vd-form.h"

#include "base/vd-error.h"

#include <glib/gi18n.h>

/* The first row at or after this widget among its siblings. */
static VdFormRow *row_from(GtkWidget *widget)
{
  while (widget != NULL && !VD_IS_FORM_ROW(widget))
    widget = gtk_widget_get_next_sibling(widget);
  return VD_FORM_ROW(widget);
}

static VdFormRow *first_row(GtkWidget *form)
{
  return row_from(gtk_widget_get_first_child(form));
}

static VdFormRow *next_row(VdFormRow *row)
{
  return row_from(gtk_widget_get_next_sibling(GTK_WIDGET(row)));
}

void vd_form_connect(GtkWidget *form, VdFormSave save, GtkWidget *editor)
{
  /* All the forms of one editor line up. */
  static const char KEY[] = "vd-form-labels";
  GtkSizeGroup *labels = g_object_get_data(G_OBJECT(editor), KEY);
  if (labels == NULL) {
    labels = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
    g_object_set_data_full(G_OBJECT(editor), KEY, labels, g_object_unref);
  }
  for (VdFormRow *row = first_row(form); row != NULL; row = next_row(row))
    vd_form_row_connect(row, save, editor, labels);
}

VdFormRow *vd_form_get_row(GtkWidget *form, const char *field)
{
  VdFormRow *row = first_row(form);
  while (row != NULL && !g_str_equal(vd_form_row_get_field(row), field))
    row = next_row(row);
  return row;
}

static void offer_terms(VdFormRow *row, const VdTerm *terms)
{
  const int count = vd_terms_count(terms);
  g_autofree const char **codes = g_new0(const char *, count + 1);
  g_autofree const char **labels = g_new0(const char *, count + 1);
  for (int i = 0; i < count; i++) {
    codes[i] = terms[i].code;
    labels[i] = vd_term_label(terms, i);
  }
  vd_form_row_set_choices(row, codes, labels);
}

static gboolean may_be_none(const VdField *field)
{
  return field != NULL && field->type == VD_FIELD_INT && field->min == 0;
}

void vd_form_show(GtkWidget *form, gint64 subject, gconstpointer value)
{
  for (VdFormRow *row = first_row(form); row != NULL; row = next_row(row)) {
    const VdField *field = vd_field_find(vd_value_shape(value), vd_form_row_get_field(row));
    if (field == NULL)
      continue;
    if (field->type == VD_FIELD_TERM)
      offer_terms(row, field->terms);
    g_autofree char *text = vd_field_get(field, value);
    vd_form_row_show(row, subject, may_be_none(field) && g_str_equal(text, "0") ? NULL : text);
  }
}

void vd_form_save_all(GtkWidget *widget, VdOpenGame *open_game)
{
  if (VD_IS_FORM_ROW(widget)) {
    g_autofree char *refusal = vd_form_row_save(VD_FORM_ROW(widget));
    if (refusal != NULL)
      vd_open_game_toast(open_game, refusal);
    return;
  }
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    if (gtk_widget_get_visible(child))
      vd_form_save_all(child, open_game);
}

const char *vd_form_text_to_save(const VdShape *shape, const char *field, const char *text)
{
  return may_be_none(vd_field_find(shape, field)) && text[strspn(text, " ")] == '\0' ? "0" : text;
}

gboolean vd_form_refuse_gone(GError **error)
{
  return vd_refuse(error, _("This is no longer on the roster."));
}

void vd_form_show_number(VdFormRow *row, gint64 subject, int number)
{
  g_autofree char *text = g_strdup_printf("%d", number);
  vd_form_row_show(row, subject, text);
}

void vd_form_add_choice(GStrvBuilder *codes, GStrvBuilder *labels, int number, const char *label)
{
  g_autofree char *code = g_strdup_printf("%d", number);
  g_strv_builder_add(codes, code);
  g_strv_builder_add(labels, label);
}

void vd_form_offer(VdFormRow *row, GStrvBuilder *codes, GStrvBuilder *labels)
{
  g_auto(GStrv) code_list = g_strv_builder_end(codes);
  g_auto(GStrv) label_list = g_strv_builder_end(labels);
  vd_form_row_set_choices(row, (const char *const *)code_list, (const char *const *)label_list);
}

void vd_form_offer_players(VdFormRow *row, const VdSide *side, gboolean offer_mixed)
{
  g_autoptr(GStrvBuilder) codes = g_strv_builder_new();
  g_autoptr(GStrvBuilder) labels = g_strv_builder_new();
  vd_form_add_choice(codes, labels, 0, _("The whole side"));
  VD_EACH (const VdPlayer, player, side->players)
    vd_form_add_choice(codes, labels, player->id, player->name);
  if (offer_mixed)
    vd_form_add_choice(codes, labels, VD_FORM_MIXED, _("Several owners"));
  vd_form_offer(row, codes, labels);
}

gboolean vd_form_focus_first(GtkWidget *widget)
{
  if (!gtk_widget_get_visible(widget))
    return FALSE;
  if (VD_IS_FORM_ROW(widget))
    return vd_form_row_focus(VD_FORM_ROW(widget));
  GtkWidget *child = gtk_widget_get_first_child(widget);
  while (child != NULL && !vd_form_focus_first(child))
    child = gtk_widget_get_next_sibling(child);
  return child != NULL;
}
