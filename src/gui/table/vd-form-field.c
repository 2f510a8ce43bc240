#include "gui/table/vd-form-field.h"

#include "commands/quick/vd-quick-match.h"
#include "gui/common/vd-widgets.h"
#include "gui/table/vd-stand-picker.h"

#include <glib/gi18n.h>

enum { SEARCH_FROM = 12, MOST_AREAS = 40 };

struct _VdFormField {
  GtkBox parent_instance;

  GtkLabel *field_label;

  const VdParam *slot;
  GtkWidget *input;
  GtkMenuButton *areas; /* Beside the entry for an area, or for dice. */
  GPtrArray *answers;   /* On offer. */
  GPtrArray *parts; /* A button for each terrain, part or modifier, or a spin button for each unit's
                       hits. */
  GArray *waves;    /* The wave of each spin button. */
  int piece;        /* The one that the offer was made for; -1 before the first. */
  const VdOwnTable *table; /* Likewise. */
};

G_DEFINE_FINAL_TYPE(VdFormField, vd_form_field, GTK_TYPE_BOX)

enum { CHANGED, ACTIVATE, N_SIGNALS };
static guint signals[N_SIGNALS];

static void on_changed(VdFormField *self)
{
  g_signal_emit(self, signals[CHANGED], 0);
}

static void on_activate(VdFormField *self)
{
  g_signal_emit(self, signals[ACTIVATE], 0);
}

static void pick_area(GtkWidget *widget, const char *name, GVariant *area)
{
  gtk_editable_set_text(GTK_EDITABLE(VD_FORM_FIELD(widget)->input),
                        g_variant_get_string(area, NULL));
}

static gboolean vd_form_field_grab_focus(GtkWidget *widget)
{
  VdFormField *self = VD_FORM_FIELD(widget);
  if (self->parts->len > 0)
    return gtk_widget_grab_focus(self->parts->pdata[0]);
  return gtk_widget_grab_focus(self->input);
}

VD_FINALIZE(VdFormField, vd_form_field)
{
  g_ptr_array_unref(self->answers);
  g_ptr_array_unref(self->parts);
  g_array_unref(self->waves);
}

static void vd_form_field_class_init(VdFormFieldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = vd_form_field_finalize;
  widget_class->grab_focus = vd_form_field_grab_focus;
  signals[CHANGED] = VD_ADD_SIGNAL(klass, "changed");
  signals[ACTIVATE] = VD_ADD_SIGNAL(klass, "activate");
  g_type_ensure(VD_TYPE_STAND_PICKER);
  VD_SET_TEMPLATE(klass, "table/field.ui");
  VD_BIND_CHILDREN(klass, VdFormField, field_label);
  gtk_widget_class_install_action(widget_class, "field.pick", "s", pick_area);
}

static void vd_form_field_init(VdFormField *self)
{
  self->answers = g_ptr_array_new_with_free_func((GDestroyNotify)vd_answer_unref);
  self->parts = g_ptr_array_new();
  self->waves = g_array_new(FALSE, FALSE, sizeof(int));
  self->piece = -1;
  gtk_widget_init_template(GTK_WIDGET(self));
}

/* A new builder with just that object of the file of controls. */
static GtkBuilder *build(const char *id)
{
  GtkBuilder *builder = gtk_builder_new();
  const char *ids[] = {id, NULL};
  g_autoptr(GError) error = NULL;
  if (!gtk_builder_add_objects_from_resource(builder, VD_RESOURCE("table/inputs.ui"), ids, &error))
    g_error("%s", error->message);
  return builder;
}

static const char *choose_input(const VdParam *slot)
{
  if (slot->type == VD_ARG_PART)
    return "card_parts_box";
  if (slot->type == VD_ARG_TERRAIN || slot->type == VD_ARG_MODIFIER || slot->type == VD_ARG_HITS)
    return "parts";
  if (slot->type == VD_ARG_AREA || slot->type == VD_ARG_ROLL)
    return "area_box";
  if (slot->type == VD_ARG_STANDS)
    return "stands";
  if (vd_param_is_switch(slot))
    return "check";
  return vd_param_is_picked(slot) ? "choice" : "entry";
}

GtkWidget *vd_form_field_new(const VdParam *slot)
{
  VdFormField *self = g_object_new(VD_TYPE_FORM_FIELD, NULL);
  const char *id = choose_input(slot);
  g_autoptr(GtkBuilder) builder = build(id);
  self->slot = slot;
  self->input = GTK_WIDGET(gtk_builder_get_object(builder, id));
  gtk_box_append(GTK_BOX(self), self->input);
  if (g_str_equal(id, "area_box")) {
    self->input = GTK_WIDGET(gtk_builder_get_object(builder, "area"));
    self->areas = GTK_MENU_BUTTON(gtk_builder_get_object(builder, "areas"));
  }
  if (slot->type == VD_ARG_ROLL) {
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->areas), _("Your Own Tables"));
    vd_widget_set_name(GTK_WIDGET(self->areas), _("Your Own Tables"));
  }
  if (slot->type == VD_ARG_PART)
    self->input = GTK_WIDGET(gtk_builder_get_object(builder, "card_parts"));
  vd_widget_set_name(self->input, _(slot->label));
  vd_label_show_text(self->field_label, vd_param_is_switch(slot) ? NULL : _(slot->label));

  if (GTK_IS_ENTRY(self->input)) {
    g_autofree char *example =
        slot->example != NULL ? g_strdup_printf(_("e.g. %s"), slot->example) : NULL;
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->input),
                                   example != NULL ? example : slot->fallback);
    g_signal_connect_swapped(self->input, "changed", G_CALLBACK(on_changed), self);
    g_signal_connect_swapped(self->input, "activate", G_CALLBACK(on_activate), self);
  } else if (GTK_IS_CHECK_BUTTON(self->input)) {
    gtk_check_button_set_label(GTK_CHECK_BUTTON(self->input), _(slot->label));
    /* A long one would widen every column, and push the form off the page. */
    gtk_label_set_wrap(GTK_LABEL(gtk_widget_get_last_child(self->input)), TRUE);
    g_signal_connect_swapped(self->input, "toggled", G_CALLBACK(on_changed), self);
  } else if (VD_IS_STAND_PICKER(self->input)) {
    g_signal_connect_swapped(self->input, "changed", G_CALLBACK(on_changed), self);
  } else if (GTK_IS_DROP_DOWN(self->input)) {
    VD_CONNECT(self->input, "notify::selected", on_changed, self);
  }
  return GTK_WIDGET(self);
}

const VdParam *vd_form_field_get_slot(VdFormField *self)
{
  return self->slot;
}

/* The drop-down's first line stands for no answer. */
static const VdAnswer *get_picked(VdFormField *self)
{
  const guint selected = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->input));
  return selected >= 1 && selected <= self->answers->len ? self->answers->pdata[selected - 1]
                                                         : NULL;
}

void vd_form_field_pick(VdFormField *self, const VdArgument *value)
{
  if (value != NULL && self->slot->type == VD_ARG_ROLL)
    gtk_editable_set_text(GTK_EDITABLE(self->input), value->text);
  for (guint i = 0; value != NULL && GTK_IS_DROP_DOWN(self->input) && i < self->answers->len; i++)
    if (vd_argument_same(((const VdAnswer *)self->answers->pdata[i])->value, value))
      gtk_drop_down_set_selected(GTK_DROP_DOWN(self->input), i + 1);
}

static void list_answers(VdFormField *self, const VdAsking *asking)
{
  g_autoptr(GPtrArray) all = vd_answers_list(asking, self->slot);
  g_ptr_array_set_size(self->answers, 0);
  VD_EACH (const VdAnswer, answer, all)
    if (answer->suits)
      g_ptr_array_add(self->answers, vd_answer_ref(answer));
}

static void offer_choices(VdFormField *self, const VdAsking *asking)
{
  const VdAnswer *picked = get_picked(self);
  g_autoptr(VdArgument) kept = picked != NULL ? vd_argument_ref(picked->value) : NULL;
  const gboolean required = (self->slot->flags & VD_PARAM_REQUIRED) != 0;
  list_answers(self, asking);

  g_autoptr(GPtrArray) labels = g_ptr_array_new_null_terminated(self->answers->len + 1, NULL, TRUE);
  g_ptr_array_add(labels, required ? _("Choose…") : (char *)"—");
  VD_EACH (const VdAnswer, answer, self->answers)
    g_ptr_array_add(labels, answer->label);
  GtkDropDown *drop_down = GTK_DROP_DOWN(self->input);
  vd_drop_down_set_labels(drop_down, (const char *const *)labels->pdata);
  gtk_drop_down_set_enable_search(drop_down, labels->len > SEARCH_FROM);
  gtk_drop_down_set_selected(drop_down, required && self->answers->len == 1 ? 1 : 0);
  vd_form_field_pick(self, kept);
}

static void offer_areas(VdFormField *self, const VdAsking *asking)
{
  list_answers(self, asking);
  g_autoptr(GMenu) menu = g_menu_new();
  for (guint i = 0; i < MIN(self->answers->len, MOST_AREAS); i++) {
    const char *area = ((const VdAnswer *)self->answers->pdata[i])->label;
    g_autoptr(GString) label = g_string_new(area);
    g_string_replace(label, "_", "__", 0);
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, "field.pick", "s", area);
    g_menu_append_item(menu, item);
  }
  gtk_menu_button_set_menu_model(self->areas, G_MENU_MODEL(menu));
  gtk_widget_set_visible(GTK_WIDGET(self->areas), self->answers->len > 0);
}

static void add_part(VdFormField *self, GtkWidget *child, GtkWidget *control)
{
  gtk_flow_box_append(GTK_FLOW_BOX(self->input), child);
  gtk_widget_set_focusable(gtk_widget_get_parent(child), FALSE);
  g_ptr_array_add(self->parts, control);
}

static void clear_parts(VdFormField *self)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child(self->input)) != NULL;)
    gtk_flow_box_remove(GTK_FLOW_BOX(self->input), child);
  g_ptr_array_set_size(self->parts, 0);
}

static void offer_checks(VdFormField *self, const VdAsking *asking)
{
  clear_parts(self);
  list_answers(self, asking);
  VD_EACH (const VdAnswer, answer, self->answers) {
    const char *label = answer->label;
    g_autoptr(GtkBuilder) builder = self->slot->type == VD_ARG_PART ? build("card_part") : NULL;
    GtkWidget *button = builder != NULL ? GTK_WIDGET(gtk_builder_get_object(builder, "card_part"))
                                        : gtk_check_button_new_with_label(label);
    if (builder != NULL) {
      g_object_set(gtk_builder_get_object(builder, "card_part_name"), "label", label,
                   "tooltip-text", label, NULL);
      vd_widget_set_name(button, label);
    }
    g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_changed), self);
    add_part(self, button, button);
  }
}

static void add_hits(VdFormField *self, const char *name, int wave, const GArray *hits, guint index)
{
  g_autoptr(GtkBuilder) builder = build("unit_box");
  GtkSpinButton *spin = GTK_SPIN_BUTTON(gtk_builder_get_object(builder, "unit_hits"));
  vd_builder_set_text(builder, "unit_name", name);
  vd_widget_set_name(GTK_WIDGET(spin), name);
  gtk_spin_button_set_value(
      spin, hits != NULL && index < hits->len ? g_array_index(hits, int, index) : 0);
  g_signal_connect_swapped(spin, "value-changed", G_CALLBACK(on_changed), self);
  add_part(self, GTK_WIDGET(gtk_builder_get_object(builder, "unit_box")), GTK_WIDGET(spin));
  g_array_append_val(self->waves, wave);
}

static void offer_hits(VdFormField *self, const VdPiece *piece)
{
  clear_parts(self);
  g_array_set_size(self->waves, 0);
  if (piece == NULL)
    return;
  const GPtrArray *components = piece->unit->components;
  g_autoptr(GPtrArray) waves = vd_unit_list_waves(piece->unit);
  for (guint wave = 0; wave < waves->len; wave++) {
    const GArray *units = waves->pdata[wave];
    for (guint i = 0; i < units->len; i++) {
      const guint index = (guint)g_array_index(units, int, i);
      const VdComponent *component = components->len > 0 ? components->pdata[index] : NULL;
      add_hits(self, component != NULL ? component->name : piece->unit->name, (int)wave,
               piece->hits, index);
    }
  }
}

void vd_form_field_offer(VdFormField *self, const VdAsking *asking)
{
  const int piece = asking->subject != NULL ? asking->subject->id : 0;
  const gboolean first = self->piece < 0;
  const gboolean other_table = first || asking->table != self->table;
  if (piece == self->piece && !other_table)
    return;
  self->piece = piece;
  self->table = asking->table;
  if (self->slot->type == VD_ARG_HITS)
    offer_hits(self, asking->subject);
  else if (VD_IS_STAND_PICKER(self->input))
    vd_stand_picker_offer(VD_STAND_PICKER(self->input), asking, self->slot);
  else if (GTK_IS_DROP_DOWN(self->input) && (first || self->slot != asking->verb->slots))
    offer_choices(self, asking);
  else if (self->slot->type == VD_ARG_PART || (first && self->slot->type == VD_ARG_TERRAIN) ||
           (other_table && self->slot->type == VD_ARG_MODIFIER))
    offer_checks(self, asking);
  else if (first && self->areas != NULL)
    offer_areas(self, asking);
  else if (first && self->slot->type == VD_ARG_DISTANCE)
    gtk_entry_set_placeholder_text(
        GTK_ENTRY(self->input),
        asking->asker.game->options->tape == VD_INCHES ? _("inches, or 900yd") : _("cm, or 900yd"));
}

/* A new string; empty if nothing is typed or checked. */
static char *get_typed(VdFormField *self)
{
  if (GTK_IS_CHECK_BUTTON(self->input))
    return g_strdup(gtk_check_button_get_active(GTK_CHECK_BUTTON(self->input)) ? "yes" : "");
  return g_strstrip(
      g_strdup(GTK_IS_ENTRY(self->input) ? gtk_editable_get_text(GTK_EDITABLE(self->input)) : ""));
}

static VdAnswer *read_hits(VdFormField *self)
{
  VdArgument *value = vd_argument_new(self->slot);
  value->list = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  g_autoptr(GString) label = g_string_new(NULL);
  for (guint i = 0; i < self->waves->len; i++) {
    const int hits = gtk_spin_button_get_value_as_int(self->parts->pdata[i]);
    const guint wave = (guint)g_array_index(self->waves, int, i);
    if (i > 0)
      g_string_append(label, wave < value->list->len ? "," : "/");
    g_string_append_printf(label, "%d", hits);
    while (value->list->len <= wave)
      g_ptr_array_add(value->list, g_array_new(FALSE, FALSE, sizeof(int)));
    g_array_append_val((GArray *)value->list->pdata[wave], hits);
  }
  return vd_answer_new(value, label->str, NULL);
}

gboolean vd_form_field_is_empty(VdFormField *self)
{
  if (GTK_IS_DROP_DOWN(self->input))
    return get_picked(self) == NULL;
  g_autofree char *typed = get_typed(self);
  return typed[0] == '\0' && self->waves->len == 0;
}

gboolean vd_form_field_read(VdFormField *self, VdQuick *quick, GError **error)
{
  const gboolean ticked_off = self->slot->type == VD_ARG_TERRAIN ||
                              self->slot->type == VD_ARG_PART ||
                              self->slot->type == VD_ARG_MODIFIER;
  for (guint i = 0; ticked_off && i < self->parts->len; i++)
    if (gtk_check_button_get_active(self->parts->pdata[i]))
      vd_quick_add(quick, vd_answer_ref(self->answers->pdata[i]));
  if (VD_IS_STAND_PICKER(self->input))
    vd_stand_picker_read(VD_STAND_PICKER(self->input), quick, self->slot);
  if (vd_form_field_is_empty(self))
    return TRUE;

  g_autofree char *typed = get_typed(self);
  VdAnswer *answer = NULL;
  if (GTK_IS_DROP_DOWN(self->input))
    answer = vd_answer_ref(get_picked(self));
  else if (self->slot->type == VD_ARG_HITS)
    answer = read_hits(self);
  else if (self->slot->type == VD_ARG_AREA)
    answer = vd_answer_new_area(&quick->asking, self->slot, typed, error);
  else
    answer = vd_answer_new_typed(&quick->asking, self->slot, typed, error);
  if (answer != NULL)
    vd_quick_add(quick, answer);
  return answer != NULL;
}
