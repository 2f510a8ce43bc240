#include "gui/roster/vd-waves-editor.h"

#include "base/vd-limits.h"
#include "base/vd-text.h"
#include "gui/common/vd-widgets.h"
#include "gui/roster/vd-form.h"
#include "gui/roster/vd-wave-band.h"
#include "view/vd-sketch.h"

#include <glib/gi18n.h>

enum { NONE = -1 };

struct _VdWavesEditor {
  AdwBin parent_instance;

  GtkWidget *form;
  GtkWidget *empty_hint;
  GtkBox *bands;
  GtkWidget *details;
  GtkEditable *new_component;
  GtkLabel *new_error;

  VdOpenGame *open_game;
  int piece;
  int chosen; /* The index of the component being edited. */
  VdWaveBand *band_of[VD_MAX_WAVES];
};

G_DEFINE_FINAL_TYPE(VdWavesEditor, vd_waves_editor, ADW_TYPE_BIN)

/* A copy to edit; NULL if the piece, or the chosen component, has gone. */
static VdPiece *copy_piece(VdWavesEditor *self, GError **error)
{
  const VdPiece *piece = vd_game_piece(vd_open_game_get_game(self->open_game), self->piece);
  if (piece != NULL && self->chosen < (int)piece->unit->components->len)
    return vd_piece_copy(piece);
  vd_form_refuse_gone(error);
  return NULL;
}

static gboolean put(VdWavesEditor *self, const VdPiece *piece, GError **error)
{
  g_autoptr(VdRequest) request = vd_request_new("put");
  vd_request_attach(request, piece);
  return vd_open_game_run(self->open_game, request, error);
}

/* Whether nobody has moved anything by hand, so that laying it out again loses nothing. */
static gboolean is_arranged(const VdUnit *unit)
{
  g_autoptr(VdUnit) arranged = vd_unit_copy(unit);
  vd_sketch_arrange(arranged);
  return vd_value_equal(unit, arranged);
}

static gboolean save_counts(GtkWidget *editor, const char *field, const char *text, GError **error)
{
  VdWavesEditor *self = VD_WAVES_EDITOR(editor);
  g_autoptr(VdRequest) request = vd_request_new("edit");
  vd_request_add_id(request, "piece", self->piece);
  vd_request_add(request, field, text);
  return vd_open_game_run(self->open_game, request, error);
}

static gboolean save_component(GtkWidget *editor, const char *field, const char *text,
                               GError **error)
{
  VdWavesEditor *self = VD_WAVES_EDITOR(editor);
  if (self->chosen == NONE)
    return vd_form_refuse_gone(error);
  g_autoptr(VdPiece) piece = copy_piece(self, error);
  if (piece == NULL)
    return FALSE;

  const gboolean arranged = is_arranged(piece->unit);
  VdComponent *component = piece->unit->components->pdata[self->chosen];
  if (g_str_equal(field, "arm"))
    vd_sketch_set_arm(component, vd_term_find(vd_arms, text));
  else if (!vd_field_set(vd_field_find(&vd_component_shape, field), component,
                         vd_form_text_to_save(&vd_component_shape, field, text), VD_INCHES, error))
    return FALSE;

  if (arranged)
    vd_sketch_arrange(piece->unit);
  else if (g_str_equal(field, "wave"))
    vd_sketch_place_beside(piece->unit, component);
  return put(self, piece, error);
}

static gboolean append_component(VdWavesEditor *self, const char *typed, GError **error)
{
  g_autoptr(VdPiece) piece = copy_piece(self, error);
  g_autofree char *name = NULL;
  if (piece == NULL || !vd_text_set_clean(&name, typed, FALSE, error))
    return FALSE;
  VdUnit *unit = piece->unit;
  if (name == NULL)
    name = g_strdup_printf(_("Unit %u"), unit->components->len + 1);

  const gboolean arranged = is_arranged(unit);
  const int wave = self->chosen != NONE
                       ? ((const VdComponent *)unit->components->pdata[self->chosen])->wave
                       : MAX(1, vd_sketch_count_waves(unit));
  VdComponent *component = vd_sketch_add_component(unit, name, unit->arm, wave);
  const int added = (int)unit->components->len - 1;
  if (added == 0)
    vd_unit_draw_counted(unit, wave, wave);
  if (arranged)
    vd_sketch_arrange(unit);
  else
    vd_sketch_place_beside(unit, component);
  if (!put(self, piece, error))
    return FALSE;
  self->chosen = added;
  return TRUE;
}

static void add_component(VdWavesEditor *self)
{
  vd_form_save_all(GTK_WIDGET(self), self->open_game);
  g_autoptr(GError) error = NULL;
  if (append_component(self, gtk_editable_get_text(self->new_component), &error))
    gtk_editable_set_text(self->new_component, "");
  vd_field_show_error(GTK_WIDGET(self->new_component), self->new_error,
                      error != NULL ? error->message : NULL);
}

static void remove_component(GtkWidget *widget, const char *action, GVariant *parameter)
{
  VdWavesEditor *self = VD_WAVES_EDITOR(widget);
  gtk_widget_grab_focus(GTK_WIDGET(self->new_component));
  g_autoptr(VdPiece) piece = copy_piece(self, NULL);
  if (piece == NULL || self->chosen == NONE)
    return;
  const gboolean arranged = is_arranged(piece->unit);
  g_ptr_array_remove_index(piece->unit->components, (guint)self->chosen);
  /* Otherwise its old counts would apply again once the last component is gone. */
  piece->unit->subunits = piece->unit->batteries = 0;
  if (arranged)
    vd_sketch_arrange(piece->unit);

  g_autoptr(GError) error = NULL;
  if (!put(self, piece, &error)) {
    vd_open_game_toast(self->open_game, error->message);
    return;
  }
  self->chosen = NONE;
  vd_open_game_offer_undo(self->open_game);
}

/* Once the component's fields have been laid out, scrolls until all of them show. */
static gboolean reveal_details(GtkWidget *details, GdkFrameClock *clock, gpointer data)
{
  if (gtk_widget_get_mapped(details) && gtk_widget_get_height(details) == 0)
    return G_SOURCE_CONTINUE;
  GtkWidget *viewport = gtk_widget_get_ancestor(details, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;
  if (gtk_widget_compute_bounds(details, gtk_viewport_get_child(GTK_VIEWPORT(viewport)), &bounds))
    gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)),
                              bounds.origin.y, bounds.origin.y + bounds.size.height);
  return G_SOURCE_REMOVE;
}

static void on_component_chosen(VdWavesEditor *self, int index)
{
  vd_form_save_all(GTK_WIDGET(self), self->open_game);
  self->chosen = index != self->chosen ? index : NONE;
  vd_waves_editor_show(self, self->open_game, self->piece);
  if (vd_form_focus_first(self->details))
    gtk_widget_add_tick_callback(self->details, reveal_details, NULL, NULL);
}

static void vd_waves_editor_class_init(VdWavesEditorClass *klass)
{
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "waves.remove", NULL, remove_component);

  g_type_ensure(VD_TYPE_FORM_ROW);
  VD_SET_TEMPLATE(klass, "roster/waves-editor.ui");
  VD_BIND_CHILDREN(klass, VdWavesEditor, form, empty_hint, bands, details, new_component,
                   new_error);
  VD_BIND_CALLBACKS(klass, add_component);
}

static void vd_waves_editor_init(VdWavesEditor *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  vd_form_connect(self->form, save_counts, GTK_WIDGET(self));
  vd_form_connect(self->details, save_component, GTK_WIDGET(self));

  g_autoptr(GStrvBuilder) codes = g_strv_builder_new();
  g_autoptr(GStrvBuilder) labels = g_strv_builder_new();
  for (int wave = 1; wave <= VD_MAX_WAVES; wave++) {
    g_autofree char *label = vd_wave_name(wave);
    vd_form_add_choice(codes, labels, wave, label);
  }
  vd_form_offer(vd_form_get_row(self->details, "wave"), codes, labels);
}

static void show_bands(VdWavesEditor *self, const VdUnit *unit)
{
  const int waves = vd_sketch_count_waves(unit);
  for (int wave = 1; wave <= VD_MAX_WAVES; wave++) {
    VdWaveBand **band = &self->band_of[wave - 1];
    if (*band == NULL && wave <= waves) {
      *band = g_object_new(VD_TYPE_WAVE_BAND, NULL);
      g_signal_connect_swapped(*band, "chosen", G_CALLBACK(on_component_chosen), self);
      gtk_box_append(self->bands, GTK_WIDGET(*band));
    }
    if (*band != NULL)
      vd_wave_band_show(*band, unit, wave, self->chosen);
  }
}

void vd_waves_editor_show(VdWavesEditor *self, VdOpenGame *open_game, int piece)
{
  self->open_game = vd_open_game_hold(open_game, self);
  const VdUnit *unit = vd_game_piece(vd_open_game_get_game(open_game), piece)->unit;
  const int count = (int)unit->components->len;
  if (piece != self->piece) {
    gtk_editable_set_text(self->new_component, "");
    vd_field_show_error(GTK_WIDGET(self->new_component), self->new_error, NULL);
  }
  if (piece != self->piece || self->chosen >= count)
    self->chosen = NONE;
  self->piece = piece;

  VdFormRow *counts = vd_form_get_row(self->form, "waves");
  vd_form_row_show(counts, piece, NULL);
  gtk_widget_set_visible(GTK_WIDGET(counts), count == 0);
  gtk_widget_set_visible(self->empty_hint, count == 0);
  show_bands(self, unit);

  gtk_widget_set_visible(self->details, self->chosen != NONE);
  if (self->chosen != NONE)
    vd_form_show(self->details, (gint64)piece * VD_MAX_COMPONENTS + self->chosen,
                 unit->components->pdata[self->chosen]);
}
