#include "gui/sketch/vd-sketch-panel.h"

#include "base/vd-text.h"
#include "gui/common/vd-widgets.h"

#include <glib/gi18n.h>

/* Steps of a spin button that follow each other this closely are one gesture. */
enum { SPIN_PAUSE_MS = 600 };

struct _VdSketchPanel {
  AdwBin parent_instance;
  VdSketchBoard *board;
  VdSketchDraft *draft; /* The board's. */
  gboolean showing;     /* The widgets are being set from the draft. */
  gboolean typing;      /* The draft is being set from the name or the group. */
  guint spin_timeout;

  GtkWidget *list;
  GtkStringList *items;
  GtkSelectionModel *selection;
  GtkWidget *fields;
  GtkLabel *name_label;
  GtkWidget *name;
  GtkLabel *name_error;
  GtkWidget *group;
  GtkDropDown *arm;
  GtkSpinButton *frontage;
  GtkSpinButton *depth;
  GtkSpinButton *wave;
  GtkSpinButton *facing;
  GtkCheckButton *blank;
};

G_DEFINE_FINAL_TYPE(VdSketchPanel, vd_sketch_panel, ADW_TYPE_BIN)

char *vd_sketch_describe_item(const VdSketchDraft *draft, int item)
{
  const VdComponent *component = vd_sketch_draft_component(draft, item);
  if (component != NULL)
    return g_strdup_printf(_("%s, wave %d"), vd_text_or_empty(component->name), component->wave);
  const VdMark *mark = vd_sketch_draft_mark(draft, item);
  if (mark->kind == VD_MARK_TEXT)
    return g_strdup_printf(_("Text “%s”"), vd_text_or_empty(mark->text));
  return g_strdup(mark->kind == VD_MARK_ARROW ? _("Arrow") : _("Freehand line"));
}

/* The name or the text of the one item that is selected; NULL if there is no such thing. */
static char **find_text(const VdSketchPanel *self)
{
  if (vd_sketch_draft_count_selected(self->draft) != 1)
    return NULL;
  const int item = vd_sketch_draft_first_selected(self->draft);
  VdComponent *component = vd_sketch_draft_component(self->draft, item);
  if (component != NULL)
    return &component->name;
  VdMark *mark = vd_sketch_draft_mark(self->draft, item);
  return mark->kind == VD_MARK_TEXT ? &mark->text : NULL;
}

/* Replaces only the rows that differ, so that the list keeps its place. */
static void show_items(VdSketchPanel *self)
{
  const guint count = (guint)vd_sketch_draft_count(self->draft);
  const guint listed = g_list_model_get_n_items(G_LIST_MODEL(self->items));
  g_autoptr(GPtrArray) rows = g_ptr_array_new_null_terminated(count + 1, g_free, TRUE);
  g_autoptr(GtkBitset) selected = gtk_bitset_new_empty();
  guint first = MIN(count, listed);
  guint end = 0;
  for (guint i = 0; i < count; i++) {
    g_ptr_array_add(rows, vd_sketch_describe_item(self->draft, (int)i));
    if (g_strcmp0(rows->pdata[i], gtk_string_list_get_string(self->items, i)) != 0) {
      first = MIN(first, i);
      end = i + 1;
    }
    if (vd_sketch_draft_is_selected(self->draft, (int)i))
      gtk_bitset_add(selected, i);
  }
  if (count != listed || end > 0) {
    if (count == listed)
      g_ptr_array_set_size(rows, (int)end);
    gtk_string_list_splice(self->items, first, (count == listed ? end : listed) - first,
                           (const char *const *)rows->pdata + first);
  }
  g_autoptr(GtkBitset) all = gtk_bitset_new_range(0, count);
  g_autoptr(GtkBitset) before = gtk_selection_model_get_selection(self->selection);
  const gboolean moved = gtk_bitset_get_size(selected) == 1 && !gtk_bitset_equals(before, selected);
  gtk_selection_model_set_selection(self->selection, selected, all);
  if (moved)
    gtk_widget_activate_action(self->list, "list.scroll-to-item", "u",
                               gtk_bitset_get_minimum(selected));
}

static void show_number(GtkSpinButton *spin, gboolean applies, int value)
{
  gtk_widget_set_sensitive(GTK_WIDGET(spin), applies);
  if (gtk_spin_button_get_value_as_int(spin) != value)
    gtk_spin_button_set_value(spin, value);
}

static gboolean has_focus(GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root(widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;
  return focus != NULL && gtk_widget_is_ancestor(focus, widget);
}

/* It is empty for components of several groups. */
static void show_group(VdSketchPanel *self, const VdComponent *first)
{
  const char *group = first != NULL ? vd_text_or_empty(first->group) : "";
  for (int item = 0; item < (int)self->draft->unit->components->len; item++)
    if (vd_sketch_draft_is_selected(self->draft, item) &&
        g_strcmp0(vd_sketch_draft_component(self->draft, item)->group, group) != 0)
      group = "";
  gtk_widget_set_sensitive(self->group, first != NULL);
  if (!self->typing && !g_str_equal(group, gtk_editable_get_text(GTK_EDITABLE(self->group)))) {
    gtk_editable_set_text(GTK_EDITABLE(self->group), group);
    vd_field_show_error(self->group, self->name_error, NULL);
  }
}

static void show_fields(VdSketchPanel *self)
{
  const int item = vd_sketch_draft_first_selected(self->draft);
  const VdComponent *component = vd_sketch_draft_component(self->draft, item);
  char **text = find_text(self);
  /* GTK never tells a field that is greyed out that it has lost the focus. */
  if ((text == NULL && has_focus(self->name)) ||
      (component == NULL && has_focus(self->fields) && !has_focus(self->name)))
    g_signal_emit_by_name(self, "done");
  gtk_label_set_label(self->name_label,
                      text != NULL && component == NULL ? _("_Text") : _("_Name"));
  gtk_widget_set_sensitive(self->name, text != NULL);
  const char *words = vd_text_or_empty(text != NULL ? *text : NULL);
  if (!self->typing && !g_str_equal(words, gtk_editable_get_text(GTK_EDITABLE(self->name)))) {
    gtk_editable_set_text(GTK_EDITABLE(self->name), words);
    vd_field_show_error(self->name, self->name_error, NULL);
  }

  show_group(self, component);
  g_autoptr(VdComponent) plain = vd_component_new();
  const VdComponent *shown = component != NULL ? component : plain;
  gtk_widget_set_sensitive(GTK_WIDGET(self->arm), component != NULL);
  gtk_drop_down_set_selected(self->arm, shown->arm);
  show_number(self->frontage, component != NULL, shown->frontage);
  show_number(self->depth, component != NULL, shown->depth);
  show_number(self->wave, component != NULL, shown->wave);
  show_number(self->facing, component != NULL, shown->angle);
  gtk_check_button_set_active(self->blank, self->draft->unit->blank_sketch);
}

static void show_draft(VdSketchPanel *self)
{
  self->showing = TRUE;
  show_items(self);
  show_fields(self);
  self->showing = FALSE;
}

static void commit(VdSketchPanel *self)
{
  if (self->showing || self->board == NULL)
    return;
  g_clear_handle_id(&self->spin_timeout, g_source_remove);
  vd_sketch_board_commit(self->board);
}

static void finish(VdSketchPanel *self)
{
  g_signal_emit_by_name(self, "done");
  commit(self);
}

static void on_selection_changed(VdSketchPanel *self)
{
  if (self->showing)
    return;
  for (int item = 0; item < vd_sketch_draft_count(self->draft); item++)
    vd_sketch_draft_select(self->draft, item,
                           gtk_selection_model_is_selected(self->selection, (guint)item));
  vd_sketch_board_touch(self->board);
}

static void on_name_changed(VdSketchPanel *self)
{
  char **text = self->showing ? NULL : find_text(self);
  if (text == NULL)
    return;
  g_autoptr(GError) error = NULL;
  vd_text_set_clean(text, gtk_editable_get_text(GTK_EDITABLE(self->name)), FALSE, &error);
  vd_field_show_error(self->name, self->name_error, error != NULL ? error->message : NULL);
  self->typing = TRUE;
  vd_sketch_board_touch(self->board);
  self->typing = FALSE;
}

static void on_group_changed(VdSketchPanel *self)
{
  if (self->showing)
    return;
  g_autoptr(GError) error = NULL;
  for (int item = 0; item < (int)self->draft->unit->components->len && error == NULL; item++)
    if (vd_sketch_draft_is_selected(self->draft, item))
      vd_text_set_clean(&vd_sketch_draft_component(self->draft, item)->group,
                        gtk_editable_get_text(GTK_EDITABLE(self->group)), FALSE, &error);
  vd_field_show_error(self->group, self->name_error, error != NULL ? error->message : NULL);
  self->typing = TRUE;
  vd_sketch_board_touch(self->board);
  self->typing = FALSE;
}

static void set_from_field(VdSketchPanel *self, VdComponent *component, const GtkWidget *field)
{
  if (field == GTK_WIDGET(self->arm)) {
    vd_sketch_set_arm(component, (VdArm)gtk_drop_down_get_selected(self->arm));
  } else if (field == GTK_WIDGET(self->frontage)) {
    component->frontage = gtk_spin_button_get_value_as_int(self->frontage);
  } else if (field == GTK_WIDGET(self->depth)) {
    component->depth = gtk_spin_button_get_value_as_int(self->depth);
  } else if (field == GTK_WIDGET(self->facing)) {
    component->angle = gtk_spin_button_get_value_as_int(self->facing) % 360;
  } else {
    vd_sketch_set_wave(component, gtk_spin_button_get_value_as_int(self->wave));
  }
}

static void apply_field(VdSketchPanel *self, const GtkWidget *field)
{
  for (int item = 0; item < (int)self->draft->unit->components->len; item++)
    if (vd_sketch_draft_is_selected(self->draft, item))
      set_from_field(self, vd_sketch_draft_component(self->draft, item), field);
  vd_sketch_board_touch(self->board);
}

static void on_arm_changed(VdSketchPanel *self)
{
  if (self->showing || self->board == NULL)
    return;
  apply_field(self, GTK_WIDGET(self->arm));
  commit(self);
}

static void on_spin_paused(gpointer data)
{
  VdSketchPanel *self = data;
  self->spin_timeout = 0;
  /* If the focus has left the panel, the draft may be in the middle of another gesture. */
  if (gtk_widget_get_focus_child(GTK_WIDGET(self)) != NULL)
    commit(self);
}

static void on_spun(VdSketchPanel *self, GtkWidget *spin)
{
  if (self->showing || self->board == NULL)
    return;
  apply_field(self, spin);
  g_clear_handle_id(&self->spin_timeout, g_source_remove);
  self->spin_timeout = g_timeout_add_once(SPIN_PAUSE_MS, on_spin_paused, self);
}

static void on_blank_toggled(VdSketchPanel *self)
{
  if (self->showing)
    return;
  self->draft->unit->blank_sketch = gtk_check_button_get_active(self->blank);
  commit(self);
}

/* Leaving a field commits it. */
static void watch_field(VdSketchPanel *self, GtkWidget *field)
{
  GtkEventController *focus = gtk_event_controller_focus_new();
  if (GTK_IS_SPIN_BUTTON(field))
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(gtk_spin_button_update), field);
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(commit), self);
  gtk_widget_add_controller(field, focus);
  g_signal_connect_object(gtk_editable_get_delegate(GTK_EDITABLE(field)), "activate",
                          G_CALLBACK(finish), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

VD_DISPOSE(VdSketchPanel, vd_sketch_panel)
{
  self->showing = TRUE;
  g_clear_handle_id(&self->spin_timeout, g_source_remove);
  if (self->board != NULL)
    g_signal_handlers_disconnect_by_data(self->board, self);
  g_clear_object(&self->board);
}

static void vd_sketch_panel_class_init(VdSketchPanelClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = vd_sketch_panel_dispose;
  VD_ADD_SIGNAL(klass, "done");

  VD_SET_TEMPLATE(klass, "sketch/sketch-panel.ui");
  VD_BIND_CHILDREN(klass, VdSketchPanel, list, items, selection, fields, name_label, name,
                   name_error, group, arm, frontage, depth, wave, facing, blank);
  VD_BIND_CALLBACKS(klass, finish, on_selection_changed, on_name_changed, on_group_changed,
                    on_arm_changed, on_spun, on_blank_toggled);
}

static void vd_sketch_panel_init(VdSketchPanel *self)
{
  self->showing = TRUE;
  gtk_widget_init_template(GTK_WIDGET(self));
  vd_drop_down_set_terms(self->arm, vd_arms);
  watch_field(self, self->name);
  watch_field(self, self->group);
  watch_field(self, GTK_WIDGET(self->frontage));
  watch_field(self, GTK_WIDGET(self->depth));
  watch_field(self, GTK_WIDGET(self->wave));
  watch_field(self, GTK_WIDGET(self->facing));
}

void vd_sketch_panel_set_board(VdSketchPanel *self, VdSketchBoard *board)
{
  self->board = g_object_ref(board);
  self->draft = vd_sketch_board_get_draft(board);
  g_signal_connect_swapped(board, "changed", G_CALLBACK(show_draft), self);
  show_draft(self);
}

void vd_sketch_panel_focus_name(VdSketchPanel *self)
{
  if (find_text(self) != NULL) {
    gtk_widget_grab_focus(self->name);
    gtk_editable_select_region(GTK_EDITABLE(self->name), 0, -1);
  }
}
