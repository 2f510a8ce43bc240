#include "gui/table/vd-verb-form.h"

#include "access/vd-permissions.h"
#include "base/vd-error.h"
#include "commands/quick/vd-quick-dice.h"
#include "gui/common/vd-widgets.h"
#include "gui/table/vd-form-field.h"
#include "gui/table/vd-table-actions.h"

#include <glib/gi18n.h>

enum { COLUMNS = 4 };

struct _VdVerbForm {
  GtkBox parent_instance;

  GtkGrid *grid;
  GtkLabel *form_rule;
  GtkLabel *form_odds;
  GtkLabel *form_remark;
  GtkWidget *another;
  GtkButton *submit;

  VdOpenGame *open_game;
  const VdVerb *verb;
  GPtrArray *fields; /* VdFormField, in the grid */
  gboolean updating;
};

G_DEFINE_FINAL_TYPE(VdVerbForm, vd_verb_form, GTK_TYPE_BOX)

static guint closed_signal;

/* The piece that Another adds a row for: the partner if the verb needs one, or else the subject. */
static const VdParam *find_repeated(const VdVerb *verb)
{
  const VdParam *partner = vd_verb_partner(verb);
  const VdParam *slot =
      partner != NULL && (partner->flags & VD_PARAM_REQUIRED) ? partner : verb->slots;
  return slot->flags & VD_PARAM_MANY ? slot : NULL;
}

/* Given how many are left in the row. */
static int count_columns(const VdParam *slot, int left)
{
  switch (slot->type) {
  case VD_ARG_PART:
  case VD_ARG_TERRAIN:
  case VD_ARG_MODIFIER:
  case VD_ARG_HITS:
    return COLUMNS;
  case VD_ARG_LINE:
  case VD_ARG_TEXT:
    return left >= 2 ? left : COLUMNS;
  case VD_ARG_STANDS:
  case VD_ARG_TROOPS:
  case VD_ARG_SPEED:
    return left == 1 ? 1 : 2;
  case VD_ARG_PIECE:
  case VD_ARG_AREA:
  case VD_ARG_ROLL:
  case VD_ARG_COURIER:
  case VD_ARG_REPORT:
    return slot->flags & VD_PARAM_PARTNER ? 1 : 2;
  default:
    return 1;
  }
}

/* Shows the fields that apply to the chosen piece, and leaves no holes between them. */
static void arrange(VdVerbForm *self, const VdAsking *asking)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager(GTK_WIDGET(self->grid));
  int row = 0;
  int column = 0;
  VD_EACH (VdFormField, field, self->fields) {
    const VdParam *slot = vd_form_field_get_slot(field);
    const gboolean applies = vd_slot_applies(&asking->asker, self->verb, slot, asking->subject) &&
                             vd_slot_suits_table(asking, slot);
    gtk_widget_set_visible(GTK_WIDGET(field), applies);
    if (!applies)
      continue;
    const int span = count_columns(slot, COLUMNS - column);
    if (column + span > COLUMNS || (column > 0 && slot == find_repeated(self->verb))) {
      row++;
      column = 0;
    }
    g_object_set(gtk_layout_manager_get_layout_child(layout, GTK_WIDGET(field)), "row", row,
                 "column", column, "column-span", span, NULL);
    column += span;
    vd_form_field_offer(field, asking);
  }
}

static VdQuick *new_quick(VdVerbForm *self)
{
  return vd_quick_new(vd_open_game_get_asker(self->open_game), self->verb);
}

static gboolean read_form(VdVerbForm *self, VdQuick *quick, GError **error)
{
  const VdParam *repeated = find_repeated(self->verb);
  gboolean blank_row = FALSE;
  VD_EACH (VdFormField, field, self->fields) {
    const VdParam *slot = vd_form_field_get_slot(field);
    if (slot == repeated)
      blank_row = vd_form_field_is_empty(field);
    /* Ruling without a piece that was measured would break M8: all pairs at once. */
    if (blank_row && !vd_form_field_is_empty(field))
      quick->wanted = repeated;
    if (blank_row || !gtk_widget_get_visible(GTK_WIDGET(field)))
      continue;
    if (slot == self->verb->slots)
      vd_quick_begin_clause(quick);
    if (!vd_form_field_read(field, quick, error))
      return FALSE;
  }
  return TRUE;
}

static void show_remark(VdVerbForm *self, const char *text, gboolean refused)
{
  gtk_label_set_text(self->form_remark, text);
  vd_widget_set_style(GTK_WIDGET(self->form_remark), "error", refused);
}

static void update(VdVerbForm *self)
{
  if (self->updating || self->verb == NULL)
    return;
  self->updating = TRUE;
  g_autoptr(VdQuick) chosen = new_quick(self);
  if (vd_verb_has_subject(self->verb) || self->verb->slots->type == VD_ARG_ROLL)
    vd_form_field_read(self->fields->pdata[0], chosen, NULL);
  arrange(self, &chosen->asking);
  self->updating = FALSE;

  g_autoptr(GError) error = NULL;
  g_autoptr(VdQuick) quick = new_quick(self);
  const gboolean ready = read_form(self, quick, &error) && vd_access_preview_quick(quick, &error);
  g_autofree char *reading = ready ? vd_quick_describe(quick) : NULL;
  show_remark(self, ready ? reading : error->message,
              !ready && !g_error_matches(error, VD_ERROR, VD_ERROR_USAGE));
  vd_table_show_odds(self->form_odds, ready ? quick : NULL);
}

static void on_submit(VdVerbForm *self)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(VdQuick) quick = new_quick(self);
  if (read_form(self, quick, &error) &&
      vd_table_perform(GTK_WIDGET(self), self->open_game, quick, &error))
    vd_verb_form_close(self);
  else
    show_remark(self, error->message, TRUE);
}

static void add_field(VdVerbForm *self, const VdParam *slot)
{
  GtkWidget *field = vd_form_field_new(slot);
  g_signal_connect_swapped(field, "changed", G_CALLBACK(update), self);
  g_signal_connect_swapped(field, "activate", G_CALLBACK(on_submit), self);
  gtk_grid_attach(self->grid, field, 0, (int)self->fields->len, 1, 1);
  g_ptr_array_add(self->fields, field);
}

static void on_another(VdVerbForm *self)
{
  const guint first = self->fields->len;
  const VdParam *repeated = find_repeated(self->verb);
  for (const VdParam *slot = self->verb->slots; slot->name != NULL; slot++)
    if (slot == repeated ||
        (repeated == self->verb->slots ? (slot->flags & VD_PARAM_REQUIRED) || slot->fallback != NULL
                                       : slot->flags & VD_PARAM_OF_PARTNER))
      add_field(self, slot);
  update(self);
  gtk_widget_grab_focus(self->fields->pdata[first]);
}

/* Enter alone belongs to a check box or a drop-down. */
static gboolean on_control_enter(GtkWidget *widget, GVariant *arguments, gpointer data)
{
  VdVerbForm *self = VD_VERB_FORM(widget);
  /* A spin button takes what was typed only when it loses the focus. */
  gtk_widget_grab_focus(GTK_WIDGET(self->submit));
  on_submit(self);
  return TRUE;
}

static gboolean on_escape(GtkWidget *widget, GVariant *arguments, gpointer data)
{
  vd_verb_form_close(VD_VERB_FORM(widget));
  return TRUE;
}

VD_DISPOSE(VdVerbForm, vd_verb_form)
{
  self->verb = NULL;
}

VD_FINALIZE(VdVerbForm, vd_verb_form)
{
  g_ptr_array_unref(self->fields);
}

static void vd_verb_form_class_init(VdVerbFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = vd_verb_form_dispose;
  G_OBJECT_CLASS(klass)->finalize = vd_verb_form_finalize;
  closed_signal = VD_ADD_SIGNAL(klass, "closed");
  VD_SET_TEMPLATE(klass, "table/verb-form.ui");
  VD_BIND_CHILDREN(klass, VdVerbForm, grid, form_rule, form_odds, form_remark, another, submit);
  VD_BIND_CALLBACKS(klass, on_submit, on_another, vd_verb_form_close);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_Return, GDK_CONTROL_MASK, on_control_enter,
                               NULL);
}

static void vd_verb_form_init(VdVerbForm *self)
{
  self->fields = g_ptr_array_new();
  gtk_widget_init_template(GTK_WIDGET(self));
}

static void clear(VdVerbForm *self)
{
  self->verb = NULL;
  for (guint i = 0; i < self->fields->len; i++)
    gtk_grid_remove(self->grid, self->fields->pdata[i]);
  g_ptr_array_set_size(self->fields, 0);
  gtk_label_set_text(self->form_remark, "");
  vd_label_show_text(self->form_odds, NULL);
}

/* The first field that must be filled; else the first that may; else the button. */
static GtkWidget *find_first_blank(VdVerbForm *self, const VdOwnTable *table)
{
  GtkWidget *optional = NULL;
  VD_EACH (VdFormField, field, self->fields) {
    const VdParam *slot = vd_form_field_get_slot(field);
    if (!gtk_widget_get_visible(GTK_WIDGET(field)) || vd_param_is_switch(slot) ||
        slot->type == VD_ARG_MODIFIER ||
        (slot->type != VD_ARG_HITS && !vd_form_field_is_empty(field)))
      continue;
    if (slot->flags & VD_PARAM_REQUIRED)
      return GTK_WIDGET(field);
    /* Most tables need no more, and Enter should then roll. */
    const gboolean likely = table == NULL || slot->type == VD_ARG_COLUMN ||
                            slot->type == VD_ARG_DISTANCE ||
                            (slot->type == VD_ARG_PIECE && table->hook == VD_HOOK_SPOTTING);
    if (optional == NULL && likely)
      optional = GTK_WIDGET(field);
  }
  return optional != NULL ? optional : GTK_WIDGET(self->submit);
}

void vd_verb_form_open(VdVerbForm *self, VdOpenGame *open_game, const VdVerb *verb, int id)
{
  g_return_if_fail(verb->slots[0].name != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
  gtk_widget_grab_focus(GTK_WIDGET(self->submit));
  clear(self);
  self->open_game = open_game;
  self->verb = verb;
  for (const VdParam *slot = verb->slots; slot->name != NULL; slot++)
    add_field(self, slot);
  gtk_widget_set_visible(self->another, find_repeated(verb) != NULL);
  gtk_button_set_label(self->submit, _(verb->label));
  g_autofree char *rule = vd_verb_describe_rule(verb, vd_open_game_get_game(open_game));
  vd_label_show_text(self->form_rule, rule);

  g_autoptr(VdQuick) about = vd_quick_new_about(vd_open_game_get_asker(open_game), verb, id);
  const VdAnswer *first = vd_quick_get(about, verb->slots);
  self->updating = TRUE;
  vd_form_field_offer(self->fields->pdata[0], &about->asking);
  vd_form_field_pick(self->fields->pdata[0], first != NULL ? first->value : NULL);
  self->updating = FALSE;
  update(self);
  gtk_widget_grab_focus(find_first_blank(self, about->asking.table));
}

void vd_verb_form_close(VdVerbForm *self)
{
  if (self->verb == NULL)
    return;
  self->verb = NULL;
  /* First, so that the focus can go somewhere useful before its widget does. */
  g_signal_emit(self, closed_signal, 0);
  clear(self);
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

const VdVerb *vd_verb_form_get_verb(VdVerbForm *self)
{
  return self->verb;
}
