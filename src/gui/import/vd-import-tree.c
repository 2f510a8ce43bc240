#include "gui/import/vd-import-tree.h"

#include "gui/common/vd-widgets.h"
#include "gui/import/vd-import-item.h"
#include "gui/import/vd-import-lists.h"
#include "gui/import/vd-import-row.h"

#include <glib/gi18n.h>

enum { MAX_OPENED_ROWS = 500 };

struct _VdImportTree {
  GtkBox parent_instance;
  GtkListView *forces;
  GtkSingleSelection *selection;
  GtkMenuButton *move;
  GtkLabel *move_heading;
  GtkEditable *search;
  GtkListView *superiors;
  GtkSingleSelection *superior;
  GtkLabel *move_problem;

  VdOob *oob;
  GHashTable *badges; /* The label of its kind, for each formation that is a piece. */
  gboolean selecting; /* Vedette is moving the selection, and not the user. */
  GPtrArray *rows;    /* VdImportRow: those that are bound */
};

G_DEFINE_FINAL_TYPE(VdImportTree, vd_import_tree, GTK_TYPE_BOX)

static VdForce *force_of(GtkTreeListRow *branch)
{
  g_autoptr(VdImportItem) item = branch != NULL ? gtk_tree_list_row_get_item(branch) : NULL;
  return item != NULL ? item->force : NULL;
}

static GtkTreeListRow *get_selected(VdImportTree *self)
{
  return gtk_single_selection_get_selected_item(self->selection);
}

static void show_row(VdImportTree *self, VdImportRow *row)
{
  const VdForce *force = force_of(vd_import_row_get_branch(row));
  if (force == NULL)
    return;
  g_autofree char *detail = vd_import_describe_force(force);
  vd_import_row_set_text(row, force->name, detail, g_hash_table_lookup(self->badges, force));
  vd_import_row_set_ticks(row, vd_force_count_units(force, TRUE),
                          vd_force_count_units(force, FALSE));
}

static void toggle(VdImportTree *self, VdForce *force)
{
  vd_force_tick(force, vd_force_count_units(force, TRUE) == 0);
  g_signal_emit_by_name(self, "changed");
}

static void on_ticked(VdImportTree *self, VdImportRow *row)
{
  toggle(self, force_of(vd_import_row_get_branch(row)));
}

static void on_tick_all(VdImportTree *self)
{
  vd_force_tick(self->oob->root, TRUE);
  g_signal_emit_by_name(self, "changed");
}

static void on_tick_none(VdImportTree *self)
{
  vd_force_tick(self->oob->root, FALSE);
  g_signal_emit_by_name(self, "changed");
}

static void on_setup(VdImportTree *self, GtkListItem *list_item)
{
  GtkWidget *row = g_object_new(VD_TYPE_IMPORT_ROW, NULL);
  g_signal_connect_swapped(row, "ticked", G_CALLBACK(on_ticked), self);
  gtk_list_item_set_child(list_item, row);
}

static void on_bind(VdImportTree *self, GtkListItem *list_item)
{
  VdImportRow *row = VD_IMPORT_ROW(gtk_list_item_get_child(list_item));
  vd_import_row_set_branch(row, gtk_list_item_get_item(list_item));
  g_ptr_array_add(self->rows, row);
  show_row(self, row);
}

static void on_unbind(VdImportTree *self, GtkListItem *list_item)
{
  VdImportRow *row = VD_IMPORT_ROW(gtk_list_item_get_child(list_item));
  vd_import_row_set_branch(row, NULL);
  g_ptr_array_remove_fast(self->rows, row);
}

static void on_activate(VdImportTree *self)
{
  GtkTreeListRow *branch = get_selected(self);
  if (branch != NULL)
    gtk_tree_list_row_set_expanded(branch, !gtk_tree_list_row_get_expanded(branch));
}

static gboolean on_key(VdImportTree *self, guint key)
{
  GtkTreeListRow *branch = get_selected(self);
  if (branch == NULL || (key != GDK_KEY_space && key != GDK_KEY_Left && key != GDK_KEY_Right))
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_space)
    toggle(self, force_of(branch));
  else
    gtk_tree_list_row_set_expanded(branch, key == GDK_KEY_Right);
  return GDK_EVENT_STOP;
}

static void on_selected(VdImportTree *self)
{
  const VdForce *force = force_of(get_selected(self));
  gtk_widget_set_sensitive(GTK_WIDGET(self->move),
                           force != NULL && force->rank != VD_RANK_SIDE && force->fields == NULL);
  if (force != NULL && !self->selecting)
    g_signal_emit_by_name(self, "selected");
}

static GListModel *list_children(gpointer item, gpointer data)
{
  const VdForce *force = VD_IMPORT_ITEM(item)->force;
  return vd_force_is_unit(force) ? NULL : vd_import_list_children(force);
}

/* Opens the commands in the set, and those above the level; then selects the one that is wanted. */
static void fill(VdImportTree *self, GHashTable *open, VdRank level, const VdForce *wanted)
{
  g_autoptr(GtkTreeListModel) tree = gtk_tree_list_model_new(
      vd_import_list_children(self->oob->root), FALSE, FALSE, list_children, NULL, NULL);
  GListModel *model = G_LIST_MODEL(tree);
  guint position = 0;
  for (guint i = 0; i < g_list_model_get_n_items(model); i++) {
    g_autoptr(GtkTreeListRow) branch = gtk_tree_list_model_get_row(tree, i);
    const VdForce *force = force_of(branch);
    if (force == NULL)
      continue;
    if (force == wanted)
      position = i;
    if ((force->rank < level && g_list_model_get_n_items(model) < MAX_OPENED_ROWS) ||
        (open != NULL && g_hash_table_contains(open, force)))
      gtk_tree_list_row_set_expanded(branch, TRUE);
  }
  gtk_single_selection_set_model(self->selection, model);
  gtk_single_selection_set_selected(self->selection, position);
  if (wanted != NULL)
    gtk_widget_activate_action(GTK_WIDGET(self->forces), "list.scroll-to-item", "u", position);
}

static void refill(VdImportTree *self, const VdForce *moved)
{
  g_autoptr(GHashTable) open = g_hash_table_new(NULL, NULL);
  GListModel *model = gtk_single_selection_get_model(self->selection);
  for (guint i = 0; i < g_list_model_get_n_items(model); i++) {
    g_autoptr(GtkTreeListRow) branch = g_list_model_get_item(model, i);
    if (gtk_tree_list_row_get_expanded(branch))
      g_hash_table_add(open, force_of(branch));
  }
  for (VdForce *above = moved->parent; above != NULL; above = above->parent)
    g_hash_table_add(open, above);
  fill(self, open, VD_RANK_UNKNOWN, moved);
}

static void on_search(VdImportTree *self)
{
  const VdForce *force = force_of(get_selected(self));
  if (force == NULL)
    return;
  g_autoptr(GListModel) model =
      vd_import_list_superiors(self->oob, force, gtk_editable_get_text(self->search));
  gtk_single_selection_set_model(self->superior, model);
  vd_label_show_text(self->move_problem, g_list_model_get_n_items(model) == 0
                                             ? _("There is no such command to move it to.")
                                             : NULL);
}

static void on_move_shown(VdImportTree *self)
{
  g_autofree char *heading =
      g_strdup_printf(_("Put “%s” under:"), force_of(get_selected(self))->name);
  gtk_label_set_text(self->move_heading, heading);
  gtk_editable_set_text(self->search, "");
  on_search(self);
}

static void on_superior_chosen(VdImportTree *self, guint position)
{
  g_autoptr(VdImportItem) item = g_list_model_get_item(G_LIST_MODEL(self->superior), position);
  VdForce *force = force_of(get_selected(self));
  g_autoptr(GError) error = NULL;
  if (item == NULL || force == NULL)
    return;
  if (!vd_force_move(force, item->force, &error)) {
    vd_label_show_text(self->move_problem, error->message);
    return;
  }
  gtk_menu_button_popdown(self->move);
  refill(self, force);
  g_signal_emit_by_name(self, "changed");
}

static void on_search_entered(VdImportTree *self)
{
  on_superior_chosen(self, gtk_single_selection_get_selected(self->superior));
}

static void on_search_stopped(VdImportTree *self)
{
  gtk_menu_button_popdown(self->move);
}

void vd_import_tree_set_oob(VdImportTree *self, VdOob *oob, VdRank level)
{
  self->selecting = TRUE;
  gtk_menu_button_popdown(self->move);
  gtk_single_selection_set_model(self->superior, NULL);
  gtk_single_selection_set_model(self->selection, NULL);
  g_hash_table_remove_all(self->badges);
  self->oob = oob;
  if (oob != NULL)
    fill(self, NULL, level, NULL);
  on_selected(self);
  self->selecting = FALSE;
}

int vd_import_tree_get_line(VdImportTree *self)
{
  const VdForce *force = force_of(get_selected(self));
  return force != NULL ? force->line : 0;
}

/* The lowest of that line; failing that, the last one above it. */
static const VdForce *find_line(const VdForce *force, int number, const VdForce *best)
{
  if (force->parent != NULL && !force->is_own_troops && !force->is_listed &&
      force->line <= number && (best == NULL || force->line >= best->line))
    best = force;
  for (guint i = 0; i < force->children->len; i++)
    best = find_line(force->children->pdata[i], number, best);
  return best;
}

void vd_import_tree_select_line(VdImportTree *self, int number)
{
  const VdForce *wanted =
      self->oob != NULL && number > 0 ? find_line(self->oob->root, number, NULL) : NULL;
  GListModel *model = gtk_single_selection_get_model(self->selection);
  self->selecting = TRUE;
  for (guint i = 0; wanted != NULL && i < g_list_model_get_n_items(model); i++) {
    g_autoptr(GtkTreeListRow) branch = g_list_model_get_item(model, i);
    if (force_of(branch) == wanted) {
      gtk_single_selection_set_selected(self->selection, i);
      gtk_widget_activate_action(GTK_WIDGET(self->forces), "list.scroll-to-item", "u", i);
      break;
    }
    if (vd_force_contains(force_of(branch), wanted))
      gtk_tree_list_row_set_expanded(branch, TRUE);
  }
  self->selecting = FALSE;
}

void vd_import_tree_show_plan(VdImportTree *self, const VdImportPlan *plan)
{
  g_hash_table_remove_all(self->badges);
  for (guint i = 0; plan != NULL && i < plan->pieces->len; i++) {
    const VdPlannedPiece *piece = vd_import_plan_piece(plan, i);
    g_hash_table_insert(self->badges, (gpointer)piece->formation,
                        (gpointer)vd_term_label(vd_kinds, piece->kind));
  }
  for (guint i = 0; i < self->rows->len; i++)
    show_row(self, self->rows->pdata[i]);
}

VD_FINALIZE(VdImportTree, vd_import_tree)
{
  g_hash_table_unref(self->badges);
  g_ptr_array_unref(self->rows);
}

static void vd_import_tree_class_init(VdImportTreeClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = vd_import_tree_finalize;
  VD_ADD_SIGNAL(klass, "changed");
  VD_ADD_SIGNAL(klass, "selected");
  VD_SET_TEMPLATE(klass, "import/tree.ui");
  VD_BIND_CHILDREN(klass, VdImportTree, forces, selection, move, move_heading, search, superiors,
                   superior, move_problem);
  VD_BIND_CALLBACKS(klass, on_tick_all, on_tick_none, on_setup, on_bind, on_unbind, on_activate,
                    on_key, on_selected, on_search, on_move_shown, on_superior_chosen,
                    on_search_entered, on_search_stopped);
}

static void vd_import_tree_init(VdImportTree *self)
{
  self->badges = g_hash_table_new(NULL, NULL);
  self->rows = g_ptr_array_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  vd_import_row_serve(self->superiors);
}
