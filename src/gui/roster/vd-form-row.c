#include "gui/roster/vd-form-row.h"

#include "base/vd-text.h"
#include "gui/common/vd-widgets.h"

#include <glib/gi18n.h>

struct _VdFormRow {
  GtkBox parent_instance;

  GtkLabel *label;
  GtkBox *column;
  GtkLabel *error;
  GtkLabel *hint;
  GtkWidget *input;

  char *field;
  VdFormSave save;
  GtkWidget *editor;
  char **codes;

  gint64 subject;
  char *saved;
  GHashTable *refused; /* By subject: the text, and why. */
  gboolean busy;
};

G_DEFINE_FINAL_TYPE(VdFormRow, vd_form_row, GTK_TYPE_BOX)

enum { PROP_FIELD = 1, PROP_LABEL, PROP_HINT, PROP_CONTROL };

static gboolean takes_typing(VdFormRow *self)
{
  return GTK_IS_ENTRY(self->input) || GTK_IS_TEXT_VIEW(self->input);
}

static char *read_colour(GtkColorChooser *chooser)
{
  GdkRGBA colour;
  gtk_color_chooser_get_rgba(chooser, &colour);
  return g_strdup_printf("#%02x%02x%02x", (guint)(colour.red * 255 + 0.5),
                         (guint)(colour.green * 255 + 0.5), (guint)(colour.blue * 255 + 0.5));
}

static char *read_input(VdFormRow *self)
{
  GtkWidget *input = self->input;
  if (GTK_IS_ENTRY(input))
    return g_strdup(gtk_editable_get_text(GTK_EDITABLE(input)));
  if (GTK_IS_SWITCH(input))
    return g_strdup(vd_no_yes[gtk_switch_get_active(GTK_SWITCH(input))].code);
  if (GTK_IS_COLOR_CHOOSER(input))
    return read_colour(GTK_COLOR_CHOOSER(input));
  if (GTK_IS_DROP_DOWN(input)) {
    const guint index = gtk_drop_down_get_selected(GTK_DROP_DOWN(input));
    return g_strdup(index != GTK_INVALID_LIST_POSITION ? self->codes[index] : self->saved);
  }
  char *text = NULL;
  g_object_get(gtk_text_view_get_buffer(GTK_TEXT_VIEW(input)), "text", &text, NULL);
  return text;
}

static void write_input(VdFormRow *self, const char *text)
{
  g_autofree char *shown = read_input(self);
  GtkWidget *input = self->input;
  if (takes_typing(self) && g_str_equal(shown, text))
    return;

  const gboolean was_busy = self->busy;
  self->busy = TRUE;
  GdkRGBA colour;
  if (GTK_IS_ENTRY(input))
    gtk_editable_set_text(GTK_EDITABLE(input), text);
  else if (GTK_IS_TEXT_VIEW(input))
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(GTK_TEXT_VIEW(input)), text, -1);
  else if (GTK_IS_SWITCH(input))
    gtk_switch_set_active(GTK_SWITCH(input), g_str_equal(text, vd_no_yes[TRUE].code));
  else if (GTK_IS_COLOR_CHOOSER(input) && gdk_rgba_parse(&colour, text))
    gtk_color_chooser_set_rgba(GTK_COLOR_CHOOSER(input), &colour);
  for (guint i = 0; self->codes != NULL && self->codes[i] != NULL; i++)
    if (g_str_equal(self->codes[i], text))
      gtk_drop_down_set_selected(GTK_DROP_DOWN(input), i);
  self->busy = was_busy;
}

static void show_error(VdFormRow *self, const char *message)
{
  if (message != NULL || gtk_widget_get_visible(GTK_WIDGET(self->error)))
    vd_field_show_error(self->input, self->error, message);
}

static void accept(VdFormRow *self)
{
  g_hash_table_remove(self->refused, &self->subject);
  show_error(self, NULL);
}

static void refuse(VdFormRow *self, const char *text, const char *why)
{
  /* A command names the field as a script would, and here its place says enough. */
  g_autofree char *prefix = g_strconcat(self->field, ": ", NULL);
  if (g_str_has_prefix(why, prefix))
    why += strlen(prefix);
  show_error(self, why);
  if (takes_typing(self))
    g_hash_table_insert(self->refused, g_memdup2(&self->subject, sizeof self->subject),
                        g_strdupv((char **)(const char *[]){text, why, NULL}));
  else
    write_input(self, self->saved);
}

static void commit(VdFormRow *self)
{
  if (self->busy || self->saved == NULL || gtk_widget_get_root(GTK_WIDGET(self)) == NULL)
    return;
  g_autofree char *text = read_input(self);
  /* A control that was put back reports that too, and the reason has to stay. */
  if (!takes_typing(self) && g_str_equal(text, self->saved))
    return;
  g_autoptr(GError) error = NULL;
  self->busy = TRUE;
  if (g_str_equal(text, self->saved) || self->save(self->editor, self->field, text, &error)) {
    g_free(self->saved);
    self->saved = g_steal_pointer(&text);
    accept(self);
  } else {
    refuse(self, text, error->message);
  }
  self->busy = FALSE;
}

static gboolean on_key_pressed(VdFormRow *self, guint key)
{
  if (key != GDK_KEY_Escape || vd_form_row_is_saved(self))
    return GDK_EVENT_PROPAGATE;
  write_input(self, self->saved);
  accept(self);
  return GDK_EVENT_STOP;
}

static void set_control(VdFormRow *self, GtkWidget *control)
{
  gtk_box_prepend(self->column, control);
  self->input = GTK_IS_SCROLLED_WINDOW(control)
                    ? gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(control))
                    : control;
  gtk_label_set_mnemonic_widget(self->label, self->input);
  const char *signal = GTK_IS_ENTRY(control)           ? "activate"
                       : GTK_IS_DROP_DOWN(control)     ? "notify::selected"
                       : GTK_IS_SWITCH(control)        ? "notify::active"
                       : GTK_IS_COLOR_CHOOSER(control) ? "color-set"
                                                       : NULL;
  if (signal != NULL)
    VD_CONNECT(control, signal, commit, self);
}

static void vd_form_row_set_property(GObject *object, guint id, const GValue *value,
                                     GParamSpec *spec)
{
  VdFormRow *self = VD_FORM_ROW(object);
  if (id == PROP_FIELD)
    vd_text_set(&self->field, g_value_get_string(value));
  else if (id == PROP_LABEL)
    gtk_label_set_text(self->label, g_value_get_string(value));
  else if (id == PROP_HINT)
    vd_label_show_text(self->hint, g_value_get_string(value));
  else
    set_control(self, g_value_get_object(value));
}

VD_FINALIZE(VdFormRow, vd_form_row)
{
  g_free(self->field);
  g_free(self->saved);
  g_strfreev(self->codes);
  g_hash_table_unref(self->refused);
}

static void vd_form_row_class_init(VdFormRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  object_class->set_property = vd_form_row_set_property;
  object_class->finalize = vd_form_row_finalize;

  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GParamSpec *specs[] = {
      [PROP_FIELD] = g_param_spec_string("field", NULL, NULL, NULL, flags),
      [PROP_LABEL] = g_param_spec_string("label", NULL, NULL, NULL, flags),
      [PROP_HINT] = g_param_spec_string("hint", NULL, NULL, NULL, flags),
      [PROP_CONTROL] = g_param_spec_object("control", NULL, NULL, GTK_TYPE_WIDGET, flags),
  };
  g_object_class_install_properties(object_class, G_N_ELEMENTS(specs), specs);

  VD_SET_TEMPLATE(klass, "roster/form-row.ui");
  VD_BIND_CHILDREN(klass, VdFormRow, label, column, error, hint);
  VD_BIND_CALLBACKS(klass, commit, on_key_pressed);
}

static void vd_form_row_init(VdFormRow *self)
{
  self->refused =
      g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, (GDestroyNotify)g_strfreev);
  gtk_widget_init_template(GTK_WIDGET(self));
}

const char *vd_form_row_get_field(VdFormRow *self)
{
  return self->field;
}

void vd_form_row_connect(VdFormRow *self, VdFormSave save, GtkWidget *editor, GtkSizeGroup *labels)
{
  gtk_size_group_add_widget(labels, GTK_WIDGET(self->label));
  self->save = save;
  self->editor = editor;
  vd_widget_set_name(self->input, gtk_label_get_text(self->label));
}

void vd_form_row_show(VdFormRow *self, gint64 subject, const char *text)
{
  text = vd_text_or_empty(text);
  if (subject != self->subject || self->saved == NULL) {
    char **refused = g_hash_table_lookup(self->refused, &subject);
    self->subject = subject;
    write_input(self, refused != NULL ? refused[0] : text);
    show_error(self, refused != NULL ? refused[1] : NULL);
  } else if (vd_form_row_is_saved(self)) {
    write_input(self, text);
    accept(self);
  }
  g_free(self->saved);
  self->saved = g_strdup(text);
}

void vd_form_row_set_choices(VdFormRow *self, const char *const *codes, const char *const *labels)
{
  self->busy = TRUE;
  g_strfreev(self->codes);
  self->codes = g_strdupv((char **)codes);
  vd_drop_down_set_labels(GTK_DROP_DOWN(self->input), labels);
  self->busy = FALSE;
}

void vd_form_row_set_placeholder(VdFormRow *self, const char *text)
{
  gtk_entry_set_placeholder_text(GTK_ENTRY(self->input), text);
}

gboolean vd_form_row_is_saved(VdFormRow *self)
{
  if (self->saved == NULL || !takes_typing(self))
    return TRUE;
  g_autofree char *text = read_input(self);
  return g_str_equal(text, self->saved);
}

char *vd_form_row_save(VdFormRow *self)
{
  if (vd_form_row_is_saved(self))
    return NULL;
  commit(self);
  if (vd_form_row_is_saved(self))
    return NULL;
  /* Translators: the name of a field, and then a sentence that says why. */
  return g_strdup_printf(_("“%s” was not saved. %s"), gtk_label_get_text(self->label),
                         gtk_label_get_text(self->error));
}

gboolean vd_form_row_focus(VdFormRow *self)
{
  const gboolean focused = gtk_widget_grab_focus(self->input);
  if (GTK_IS_ENTRY(self->input))
    gtk_editable_select_region(GTK_EDITABLE(self->input), 0, -1);
  return focused;
}
