#include "gui/table/vd-id-list.h"

#include "base/vd-each.h"
#include "gui/common/vd-widgets.h"

/*
 * A list view asks for some 200 rows at once, which would take half a second. So each starts as an
 * empty bin, and is built when it comes on screen; the first few are sure to.
 */
enum { ROWS_AT_ONCE = 16, GUESSED_HEIGHT = 40 };

struct _VdIdList {
  GObject parent_instance;

  GArray *ids;
  GHashTable *items; /* By id, made when first asked for: a selection tells them by identity. */
  GPtrArray *bound;  /* GtkListItem */
  GType row_type;
  VdFillRow fill;
  GtkWidget *owner;
  GtkListView *view; /* It owns the list. */
  guint builder;
};

static void init_model(GListModelInterface *iface);
G_DEFINE_FINAL_TYPE_WITH_CODE(VdIdList, vd_id_list, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, init_model))

static GType get_item_type(GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint get_n_items(GListModel *model)
{
  return VD_ID_LIST(model)->ids->len;
}

static gpointer get_item(GListModel *model, guint position)
{
  VdIdList *self = VD_ID_LIST(model);
  if (position >= self->ids->len)
    return NULL;
  gpointer id = GINT_TO_POINTER(g_array_index(self->ids, int, position));
  GObject *item = g_hash_table_lookup(self->items, id);
  if (item == NULL) {
    item = g_object_new(G_TYPE_OBJECT, NULL);
    g_object_set_data(item, "id", id);
    g_hash_table_insert(self->items, id, item);
  }
  return g_object_ref(item);
}

static void init_model(GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void vd_id_list_finalize(GObject *object)
{
  VdIdList *self = VD_ID_LIST(object);
  g_clear_handle_id(&self->builder, g_source_remove);
  g_array_unref(self->ids);
  g_hash_table_unref(self->items);
  g_ptr_array_unref(self->bound);
  G_OBJECT_CLASS(vd_id_list_parent_class)->finalize(object);
}

static void vd_id_list_class_init(VdIdListClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = vd_id_list_finalize;
}

static void vd_id_list_init(VdIdList *self)
{
  self->ids = g_array_new(FALSE, FALSE, sizeof(int));
  self->items = g_hash_table_new_full(NULL, NULL, NULL, g_object_unref);
  self->bound = g_ptr_array_new();
}

static GtkWidget *get_row(GtkListItem *item)
{
  return adw_bin_get_child(ADW_BIN(gtk_list_item_get_child(item)));
}

static void fill_item(VdIdList *self, GtkListItem *item)
{
  const int id = GPOINTER_TO_INT(g_object_get_data(gtk_list_item_get_item(item), "id"));
  if (get_row(item) != NULL)
    self->fill(self->owner, get_row(item), id);
}

static void build_row(VdIdList *self, GtkListItem *item)
{
  GtkWidget *bin = gtk_list_item_get_child(item);
  gtk_widget_set_size_request(bin, -1, -1);
  adw_bin_set_child(ADW_BIN(bin), g_object_new(self->row_type, NULL));
}

/* The view maps all its rows, on screen or not. Half a screen more keeps ahead of scrolling. */
static gboolean is_in_reach(VdIdList *self, GtkWidget *bin)
{
  GtkWidget *view = GTK_WIDGET(self->view);
  graphene_rect_t bounds;
  if (!gtk_widget_get_mapped(bin) || gtk_widget_get_height(bin) == 0 ||
      !gtk_widget_compute_bounds(bin, view, &bounds))
    return FALSE;
  const float height = (float)gtk_widget_get_height(view);
  return bounds.origin.y > -height / 2 && bounds.origin.y < height * 3 / 2;
}

static gboolean build_shown_rows(gpointer data)
{
  VdIdList *self = data;
  self->builder = 0;
  VD_EACH (GtkListItem, item, self->bound) {
    if (get_row(item) == NULL && is_in_reach(self, gtk_list_item_get_child(item))) {
      build_row(self, item);
      fill_item(self, item);
    }
  }
  return G_SOURCE_REMOVE;
}

/* Where a row stands is known after a layout, which is itself no time to add widgets. */
static void on_layout(VdIdList *self)
{
  if (self->builder == 0)
    self->builder = g_idle_add_full(G_PRIORITY_HIGH_IDLE, build_shown_rows, self, NULL);
}

static void on_map(VdIdList *self, GtkWidget *view)
{
  VD_CONNECT(gtk_widget_get_frame_clock(view), "layout", on_layout, self);
  on_layout(self);
}

static void on_unmap(VdIdList *self, GtkWidget *view)
{
  g_signal_handlers_disconnect_by_data(gtk_widget_get_frame_clock(view), self);
  g_clear_handle_id(&self->builder, g_source_remove);
}

static void on_setup(VdIdList *self, GtkListItem *item)
{
  gtk_list_item_set_child(item, g_object_new(ADW_TYPE_BIN, "height-request", GUESSED_HEIGHT, NULL));
}

static void on_bind(VdIdList *self, GtkListItem *item)
{
  g_ptr_array_add(self->bound, item);
  if (get_row(item) == NULL && gtk_list_item_get_position(item) < ROWS_AT_ONCE)
    build_row(self, item);
  fill_item(self, item);
}

static void on_unbind(VdIdList *self, GtkListItem *item)
{
  g_ptr_array_remove_fast(self->bound, item);
}

static gboolean on_key(GtkWidget *view, guint key, guint code, GdkModifierType modifiers)
{
  if (key != GDK_KEY_Tab && key != GDK_KEY_ISO_Left_Tab)
    return FALSE;
  vd_widget_leave_by_tab(view, modifiers);
  return TRUE;
}

VdIdList *vd_id_list_attach(GtkListView *view, GType row_type, VdFillRow fill, GtkWidget *owner)
{
  VdIdList *self = g_object_new(VD_TYPE_ID_LIST, NULL);
  self->row_type = row_type;
  self->fill = fill;
  self->owner = owner;
  self->view = view;

  g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();

  VD_CONNECT(factory, "setup", on_setup, self);
  VD_CONNECT(factory, "bind", on_bind, self);
  VD_CONNECT(factory, "unbind", on_unbind, self);
  VD_CONNECT(view, "map", on_map, self);
  VD_CONNECT(view, "unmap", on_unmap, self);
  g_autoptr(GtkSelectionModel) selection =
      GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(self)));
  gtk_list_view_set_factory(view, factory);
  gtk_list_view_set_model(view, selection);

  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), view);
  gtk_widget_add_controller(GTK_WIDGET(view), keys);
  return self;
}

void vd_id_list_set(VdIdList *self, const GArray *ids)
{
  const guint before = self->ids->len;
  const guint shorter = MIN(before, ids->len);
  guint head = 0;
  while (head < shorter && g_array_index(ids, int, head) == g_array_index(self->ids, int, head))
    head++;
  guint tail = 0;
  while (head + tail < shorter && g_array_index(ids, int, ids->len - 1 - tail) ==
                                      g_array_index(self->ids, int, before - 1 - tail))
    tail++;

  if (before != ids->len || head < before) {
    const gboolean at_top =
        gtk_adjustment_get_value(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->view))) <= 0;
    g_array_set_size(self->ids, 0);
    g_array_append_vals(self->ids, ids->data, ids->len);
    g_list_model_items_changed(G_LIST_MODEL(self), head, before - head - tail,
                               ids->len - head - tail);
    /* The view would follow its old first row, wherever that has gone. */
    if (at_top)
      vd_id_list_scroll_to(self, 0);
  }
  for (guint i = 0; i < self->bound->len; i++)
    fill_item(self, self->bound->pdata[i]);
}

void vd_id_list_scroll_to(VdIdList *self, guint position)
{
  if (position < self->ids->len)
    gtk_widget_activate_action(GTK_WIDGET(self->view), "list.scroll-to-item", "u", position);
}

GtkWidget *vd_id_list_get_row(VdIdList *self, guint position)
{
  for (guint i = 0; i < self->bound->len; i++)
    if (gtk_list_item_get_position(self->bound->pdata[i]) == position)
      return get_row(self->bound->pdata[i]);
  return NULL;
}
