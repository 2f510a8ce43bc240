#include "gui/settings/vd-modifier-row.h"

#include "base/vd-text.h"
#include "gui/common/vd-widgets.h"

#include <glib/gi18n.h>

struct _VdModifierRow {
  GtkBox parent;

  GtkEditable *modifier_name;
  GtkEditable *value;
  GtkDropDown *when;
  gboolean brief; /* The list has only “ticked” and “night”. */
};

VD_DEFINE_TEMPLATE_TYPE(VdModifierRow, vd_modifier_row, GTK_TYPE_BOX)

static guint changed_signal;
static guint remove_signal;

static void on_changed(VdModifierRow *self)
{
  g_signal_emit(self, changed_signal, 0);
}

static void on_remove(VdModifierRow *self)
{
  g_signal_emit(self, remove_signal, 0);
}

static void vd_modifier_row_class_init(VdModifierRowClass *klass)
{
  changed_signal = VD_ADD_SIGNAL(klass, "changed");
  remove_signal = VD_ADD_SIGNAL(klass, "remove");
  VD_SET_TEMPLATE(klass, "settings/modifier-row.ui");
  VD_BIND_CHILDREN(klass, VdModifierRow, modifier_name, value, when);
  VD_BIND_CALLBACKS(klass, on_changed, on_remove);
}

VdModifierRow *vd_modifier_row_new(const VdModifier *modifier)
{
  VdModifierRow *self = g_object_new(VD_TYPE_MODIFIER_ROW, NULL);
  vd_drop_down_set_terms(self->when, vd_whens);
  if (modifier != NULL) {
    g_autofree char *value = g_strdup_printf("%+d", modifier->value);
    gtk_editable_set_text(self->modifier_name, modifier->name);
    gtk_editable_set_text(self->value, value);
    gtk_drop_down_set_selected(self->when, modifier->when);
  }
  return self;
}

static VdWhen get_when(VdModifierRow *self)
{
  const guint chosen = gtk_drop_down_get_selected(self->when);
  return self->brief && chosen != VD_WHEN_TICKED ? VD_WHEN_NIGHT : (VdWhen)chosen;
}

void vd_modifier_row_offer_sight(VdModifierRow *self, gboolean offered)
{
  const VdWhen when = get_when(self);
  const gboolean brief = !offered && (when == VD_WHEN_TICKED || when == VD_WHEN_NIGHT);
  if (brief == self->brief)
    return;
  const VdTerm few[] = {vd_whens[VD_WHEN_TICKED], vd_whens[VD_WHEN_NIGHT], {NULL}};
  self->brief = brief;
  g_signal_handlers_block_by_func(self->when, on_changed, self);
  vd_drop_down_set_terms(self->when, brief ? few : vd_whens);
  gtk_drop_down_set_selected(self->when, brief ? when == VD_WHEN_NIGHT : when);
  g_signal_handlers_unblock_by_func(self->when, on_changed, self);
}

gboolean vd_modifier_row_read(VdModifierRow *self, GPtrArray *modifiers, GError **error)
{
  g_autoptr(VdModifier) modifier = vd_modifier_new();
  g_autoptr(GString) value = g_string_new(gtk_editable_get_text(self->value));
  g_string_replace(value, "−", "-", 0);
  modifier->when = get_when(self);
  const gboolean named =
      vd_text_set_clean(&modifier->name, gtk_editable_get_text(self->modifier_name), FALSE, error);
  if (named && modifier->name == NULL && value->len == 0)
    return TRUE;
  if (!named ||
      !vd_text_to_int(value->str, -VD_MAX_MODIFIER, VD_MAX_MODIFIER, &modifier->value, error)) {
    g_prefix_error(error, _("Modifier %u: "), modifiers->len + 1);
    return FALSE;
  }
  g_ptr_array_add(modifiers, g_steal_pointer(&modifier));
  return TRUE;
}
