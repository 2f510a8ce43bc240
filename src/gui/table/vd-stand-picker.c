#include "gui/table/vd-stand-picker.h"

#include "base/vd-text.h"
#include "gui/common/vd-widgets.h"

#include <glib/gi18n.h>

typedef struct {
  int piece;
  GtkCheckButton *tick;
  GtkSpinButton *stands;
} Row;

struct _VdStandPicker {
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkBox *list;

  GArray *rows;
  GPtrArray *pieces; /* On offer. Their rows are made when the list is first opened. */
};

G_DEFINE_FINAL_TYPE(VdStandPicker, vd_stand_picker, ADW_TYPE_BIN)

static guint changed_signal;

static void show_total(VdStandPicker *self)
{
  int stands = 0;
  VD_EACH_IN (const Row, row, self->rows)
    if (gtk_check_button_get_active(row->tick))
      stands += gtk_spin_button_get_value_as_int(row->stands);
  g_autofree char *total =
      g_strdup_printf(ngettext("%d stand ticked", "%d stands ticked", stands), stands);
  gtk_menu_button_set_label(self->button, stands > 0 ? total : _("As listed"));
}

static void on_changed(VdStandPicker *self)
{
  show_total(self);
  g_signal_emit(self, changed_signal, 0);
}

static void on_counted(GtkCheckButton *tick)
{
  gtk_check_button_set_active(tick, TRUE);
}

static void add_row(VdStandPicker *self, const VdPiece *piece)
{
  g_autoptr(GtkBuilder) builder = VD_BUILD("table/stand-row.ui");
  const Row row = {piece->id, GTK_CHECK_BUTTON(gtk_builder_get_object(builder, "tick")),
                   GTK_SPIN_BUTTON(gtk_builder_get_object(builder, "stands"))};
  const char *name = piece->unit->name;
  g_autofree char *stands_name = g_strdup_printf(_("Stands of %s"), name);
  vd_builder_set_text(builder, "name", name);
  vd_builder_set_text(builder, "area", piece->unit->area);
  vd_widget_set_name(GTK_WIDGET(row.tick), name);
  vd_widget_set_name(GTK_WIDGET(row.stands), stands_name);
  gtk_spin_button_set_range(row.stands, 1, vd_piece_count_hidden(piece));
  gtk_spin_button_set_value(row.stands, vd_piece_count_hidden(piece));
  VD_CONNECT(row.stands, "value-changed", on_counted, row.tick);
  g_signal_connect_swapped(row.stands, "value-changed", G_CALLBACK(on_changed), self);
  g_signal_connect_swapped(row.tick, "toggled", G_CALLBACK(on_changed), self);
  gtk_box_append(self->list, GTK_WIDGET(gtk_builder_get_object(builder, "row")));
  g_array_append_val(self->rows, row);
}

static void make_rows(GtkMenuButton *button, gpointer picker)
{
  VdStandPicker *self = picker;
  for (guint i = self->rows->len; i < self->pieces->len; i++)
    add_row(self, self->pieces->pdata[i]);
}

VD_FINALIZE(VdStandPicker, vd_stand_picker)
{
  g_array_unref(self->rows);
  g_ptr_array_unref(self->pieces);
}

static void vd_stand_picker_class_init(VdStandPickerClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = vd_stand_picker_finalize;
  changed_signal = VD_ADD_SIGNAL(klass, "changed");
  VD_SET_TEMPLATE(klass, "table/stand-picker.ui");
  VD_BIND_CHILDREN(klass, VdStandPicker, button, list);
}

static void vd_stand_picker_init(VdStandPicker *self)
{
  self->rows = g_array_new(FALSE, FALSE, sizeof(Row));
  self->pieces = vd_value_list_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_menu_button_set_create_popup_func(self->button, make_rows, self, NULL);
}

static int compare_areas(gconstpointer a, gconstpointer b)
{
  return g_utf8_collate(vd_text_or_empty((*(const VdPiece *const *)a)->unit->area),
                        vd_text_or_empty((*(const VdPiece *const *)b)->unit->area));
}

void vd_stand_picker_offer(VdStandPicker *self, const VdAsking *asking, const VdParam *slot)
{
  g_array_set_size(self->rows, 0);
  g_ptr_array_set_size(self->pieces, 0);
  vd_box_remove_all(self->list);

  g_autoptr(GPtrArray) answers = vd_answers_list(asking, slot);
  for (guint i = 0; asking->subject != NULL && i < answers->len; i++) {
    const VdAnswer *answer = answers->pdata[i];
    const VdPiece *piece = vd_game_piece(asking->asker.game, answer->value->piece);
    if (answer->suits && vd_piece_count_hidden(piece) > 0)
      g_ptr_array_add(self->pieces, vd_piece_ref(piece));
  }
  g_ptr_array_sort(self->pieces, compare_areas);
  gtk_widget_set_sensitive(GTK_WIDGET(self->button), self->pieces->len > 0);
  show_total(self);
}

void vd_stand_picker_read(VdStandPicker *self, VdQuick *quick, const VdParam *slot)
{
  VD_EACH_IN (const Row, row, self->rows)
    if (gtk_check_button_get_active(row->tick) &&
        vd_game_piece(quick->asking.asker.game, row->piece) != NULL)
      vd_quick_add(quick, vd_answer_new_stands(&quick->asking, slot, row->piece,
                                               gtk_spin_button_get_value_as_int(row->stands)));
}
