#include "gui/roster/vd-wave-band.h"

#include "gui/common/vd-widgets.h"

#include <glib/gi18n.h>

struct _VdWaveBand {
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkFlowBox *chips;

  GArray *indexes; /* The component behind each chip. */
};

G_DEFINE_FINAL_TYPE(VdWaveBand, vd_wave_band, GTK_TYPE_BOX)

static guint chosen_signal;

static void on_chip_activated(VdWaveBand *self, GtkFlowBoxChild *chip)
{
  g_signal_emit(self, chosen_signal, 0,
                g_array_index(self->indexes, int, gtk_flow_box_child_get_index(chip)));
}

VD_FINALIZE(VdWaveBand, vd_wave_band)
{
  g_array_unref(self->indexes);
}

static void vd_wave_band_class_init(VdWaveBandClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = vd_wave_band_finalize;
  chosen_signal = VD_ADD_SIGNAL(klass, "chosen", G_TYPE_INT);
  VD_SET_TEMPLATE(klass, "roster/wave-band.ui");
  VD_BIND_CHILDREN(klass, VdWaveBand, heading, chips);
  VD_BIND_CALLBACKS(klass, on_chip_activated);
}

static void vd_wave_band_init(VdWaveBand *self)
{
  self->indexes = g_array_new(FALSE, FALSE, sizeof(int));
  gtk_widget_init_template(GTK_WIDGET(self));
}

char *vd_wave_name(int wave)
{
  return wave == 1 ? g_strdup(_("Leading wave")) : g_strdup_printf(_("Wave %d"), wave);
}

static GtkFlowBoxChild *get_chip(VdWaveBand *self, int position)
{
  GtkFlowBoxChild *chip = gtk_flow_box_get_child_at_index(self->chips, position);
  if (chip != NULL)
    return chip;
  g_autoptr(GtkBuilder) builder = VD_BUILD("roster/chip.ui");
  chip = GTK_FLOW_BOX_CHILD(gtk_builder_get_object(builder, "chip"));
  gtk_flow_box_append(self->chips, GTK_WIDGET(chip));
  return chip;
}

static void show_chip(GtkFlowBoxChild *chip, const VdComponent *component, gboolean chosen)
{
  GtkWidget *widget = GTK_WIDGET(chip);
  g_autofree char *name =
      g_strjoin(" · ", component->name, vd_term_label(vd_arms, (int)component->arm), NULL);
  gtk_label_set_label(GTK_LABEL(gtk_flow_box_child_get_child(chip)), component->name);
  vd_widget_set_name(widget, name);
  g_object_set(widget, "tooltip-text", name, NULL);
  gtk_widget_set_css_classes(widget, (const char *[]){"chip", chosen ? "chosen" : NULL, NULL});
}

void vd_wave_band_show(VdWaveBand *self, const VdUnit *unit, int wave, int chosen)
{
  g_array_set_size(self->indexes, 0);
  for (int i = 0; i < (int)unit->components->len; i++) {
    const VdComponent *component = unit->components->pdata[i];
    if (component->wave != wave)
      continue;
    show_chip(get_chip(self, (int)self->indexes->len), component, i == chosen);
    g_array_append_val(self->indexes, i);
  }
  const int count = (int)self->indexes->len;
  for (GtkFlowBoxChild *spare; (spare = gtk_flow_box_get_child_at_index(self->chips, count));)
    gtk_flow_box_remove(self->chips, GTK_WIDGET(spare));

  g_autofree char *name = vd_wave_name(wave);
  g_autofree char *heading = g_strdup_printf("%s · %d", name, count);
  gtk_label_set_label(self->heading, heading);
  vd_widget_set_name(GTK_WIDGET(self->chips), name);
  gtk_widget_set_visible(GTK_WIDGET(self), count > 0);
}
