#include "gui/settings/vd-result-row.h"

#include "base/vd-text.h"
#include "gui/common/vd-widgets.h"

#include <glib/gi18n.h>

struct _VdResultRow {
  GtkBox parent;

  GtkLabel *result_name;
  GtkEntry *words;
  GtkDropDown *hearers;
  GtkWidget *effect_box;
  GtkDropDown *effect;
  GtkSpinButton *turns;
  GtkDropDown *then;

  VdOwnResult *result; /* As chosen. Its hearers stay “usual” until others are picked. */
  VdHook moment;
  gboolean showing;
};

VD_DEFINE_TEMPLATE_TYPE(VdResultRow, vd_result_row, GTK_TYPE_BOX)

static guint changed_signal;

/* Each moment has three effects, after the one that does nothing. */
static VdEffect effect_at(VdHook moment, guint position)
{
  const guint skipped = moment == VD_HOOK_DISPATCH && position > 0 ? VD_EFFECT_PLACE : 0;
  return (VdEffect)(position + skipped);
}

static void show_choices(VdResultRow *self)
{
  const char *hearers[VD_HEARERS_BOTH + 1] = {NULL};
  const char *effects[VD_EFFECT_PLACE + 2] = {NULL};
  VdOwnResult shown = *self->result;
  guint position = 0;
  for (VdHearers each = VD_HEARERS_NOBODY; each <= VD_HEARERS_BOTH; each++)
    hearers[each - 1] = vd_hearers_label(each, self->moment);
  for (guint i = 0; i <= VD_EFFECT_PLACE; i++) {
    effects[i] = vd_effect_label(effect_at(self->moment, i), self->moment);
    position = effect_at(self->moment, i) == shown.effect ? i : position;
  }
  shown.effect = effect_at(self->moment, position);

  self->showing = TRUE;
  vd_drop_down_set_labels(self->hearers, hearers);
  vd_drop_down_set_labels(self->effect, effects);
  gtk_drop_down_set_selected(self->hearers, vd_own_result_hearers(&shown, self->moment) - 1);
  gtk_drop_down_set_selected(self->effect, position);
  gtk_widget_set_visible(self->effect_box, self->moment != VD_HOOK_NONE);
  gtk_widget_set_visible(GTK_WIDGET(self->turns),
                         shown.effect == VD_EFFECT_DELAY || shown.effect == VD_EFFECT_AGAIN);
  self->showing = FALSE;
}

static void on_changed(VdResultRow *self)
{
  if (!self->showing && self->result != NULL)
    g_signal_emit(self, changed_signal, 0);
}

static void on_chosen(VdResultRow *self, GParamSpec *property, GtkDropDown *drop_down)
{
  if (self->showing || self->result == NULL)
    return;
  const guint position = gtk_drop_down_get_selected(drop_down);
  if (drop_down == self->hearers)
    self->result->hearers = (VdHearers)(position + 1);
  else if (drop_down == self->effect)
    self->result->effect = effect_at(self->moment, position);
  else
    vd_text_set(&self->result->then, position > 0 ? gtk_string_object_get_string(
                                                        gtk_drop_down_get_selected_item(drop_down))
                                                  : NULL);
  show_choices(self);
  on_changed(self);
}

VD_FINALIZE(VdResultRow, vd_result_row)
{
  vd_own_result_unref(self->result);
}

static void vd_result_row_class_init(VdResultRowClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = vd_result_row_finalize;
  changed_signal = VD_ADD_SIGNAL(klass, "changed");
  VD_SET_TEMPLATE(klass, "settings/result-row.ui");
  VD_BIND_CHILDREN(klass, VdResultRow, result_name, words, hearers, effect_box, effect, turns,
                   then);
  VD_BIND_CALLBACKS(klass, on_changed, on_chosen);
}

VdResultRow *vd_result_row_new(const VdOwnResult *result, const char *const *tables)
{
  VdResultRow *self = g_object_new(VD_TYPE_RESULT_ROW, NULL);
  g_autoptr(GtkStringList) names = gtk_string_list_new((const char *[]){"—", NULL});
  gtk_string_list_splice(names, 1, 0, tables);
  gtk_drop_down_set_model(self->then, G_LIST_MODEL(names));
  for (guint i = 0; result->then != NULL && tables[i] != NULL; i++)
    if (vd_text_same(tables[i], result->then))
      gtk_drop_down_set_selected(self->then, i + 1);
  gtk_widget_set_visible(GTK_WIDGET(self->then), tables[0] != NULL);
  gtk_editable_set_text(GTK_EDITABLE(self->words), vd_text_or_empty(result->words));
  gtk_spin_button_set_value(self->turns, result->turns);
  self->result = vd_own_result_copy(result);
  if (gtk_drop_down_get_selected(self->then) == 0)
    vd_text_set(&self->result->then, NULL);
  return self;
}

const char *vd_result_row_get_name(VdResultRow *self)
{
  return self->result->name;
}

void vd_result_row_show(VdResultRow *self, const char *name, VdHook moment)
{
  if (moment == self->moment && g_str_equal(name, gtk_label_get_text(self->result_name)))
    return;
  self->moment = moment;
  vd_text_set(&self->result->name, name);
  gtk_label_set_text(self->result_name, name);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->result_name), name);
  gtk_entry_set_placeholder_text(self->words, name);
  show_choices(self);
}

VdOwnResult *vd_result_row_read(VdResultRow *self, GError **error)
{
  g_autoptr(VdOwnResult) result = vd_own_result_copy(self->result);
  /* With no moment the effect is not on show, and is kept for a table that may yet lead here. */
  if (self->moment != VD_HOOK_NONE && !vd_effect_suits(result->effect, self->moment))
    result->effect = VD_EFFECT_NONE;
  const gboolean delays = result->effect == VD_EFFECT_DELAY || result->effect == VD_EFFECT_AGAIN;
  result->turns = delays ? gtk_spin_button_get_value_as_int(self->turns) : 1;
  return vd_text_set_clean(&result->words, gtk_editable_get_text(GTK_EDITABLE(self->words)), TRUE,
                           error)
             ? g_steal_pointer(&result)
             : NULL;
}
