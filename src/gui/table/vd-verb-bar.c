#include "gui/table/vd-verb-bar.h"

#include "gui/common/vd-widgets.h"
#include "gui/table/vd-table-actions.h"

#include <glib/gi18n.h>

struct _VdVerbBar {
  GtkBox parent_instance;

  GtkWidget *chosen_box;
  GtkLabel *chosen;
  GtkWidget *tick_box;
  GtkWidget *untick;
  GtkLabel *ticks;
  GtkFlowBox *verbs;

  GPtrArray *buttons;    /* One for each verb; NULL until it is first offered. */
  GPtrArray *tables;     /* One for each of the umpire's own tables; they come last. */
  GtkToggleButton *more; /* It shows those beyond the first few; NULL until there are any. */
  gboolean tables_offered;
  const VdVerb *open;
  int piece;
};

/* More buttons would push the ruling off a small screen. */
enum { FEW_TABLES = 5 };

G_DEFINE_FINAL_TYPE(VdVerbBar, vd_verb_bar, GTK_TYPE_BOX)

static void on_clicked(VdVerbBar *self, GtkWidget *button)
{
  guint index = 0;
  g_ptr_array_find(self->buttons, button, &index);
  const VdVerb *verb = &vd_verbs()[index];
  if (verb == self->open)
    gtk_widget_activate_action(GTK_WIDGET(self), "table.close-form", NULL);
  else if (g_str_equal(verb->word, "look"))
    vd_table_do(GTK_WIDGET(self), verb->word, self->piece);
  else
    vd_table_ask(GTK_WIDGET(self), verb->word, self->piece);
  vd_verb_bar_set_open(self, self->open);
}

static void on_table_clicked(VdVerbBar *self, GtkWidget *button)
{
  guint index = 0;
  g_ptr_array_find(self->tables, button, &index);
  vd_table_ask(GTK_WIDGET(self), "roll", -1 - (int)index);
  if (self->more != NULL)
    gtk_toggle_button_set_active(self->more, FALSE);
}

static void fold_tables(VdVerbBar *self)
{
  const gboolean folds = self->tables->len > FEW_TABLES + 1;
  const gboolean all = !folds || gtk_toggle_button_get_active(self->more);
  if (self->more != NULL)
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->more)),
                           self->tables_offered && folds);
  for (guint i = 0; i < self->tables->len; i++)
    gtk_widget_set_visible(gtk_widget_get_parent(self->tables->pdata[i]),
                           self->tables_offered && (all || i < FEW_TABLES));
}

static void on_tick(VdVerbBar *self, GtkWidget *button)
{
  vd_table_do(GTK_WIDGET(self), button == self->untick ? "untick" : "tick", self->piece);
}

VD_FINALIZE(VdVerbBar, vd_verb_bar)
{
  g_ptr_array_unref(self->buttons);
  g_ptr_array_unref(self->tables);
}

static void vd_verb_bar_class_init(VdVerbBarClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = vd_verb_bar_finalize;
  VD_SET_TEMPLATE(klass, "table/verb-bar.ui");
  VD_BIND_CHILDREN(klass, VdVerbBar, chosen_box, chosen, verbs, tick_box, untick, ticks);
  VD_BIND_CALLBACKS(klass, on_tick);
}

static void vd_verb_bar_init(VdVerbBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->buttons = g_ptr_array_new();
  self->tables = g_ptr_array_new();
  for (const VdVerb *verb = vd_verbs(); verb->word != NULL; verb++)
    g_ptr_array_add(self->buttons, NULL);
}

static void add_button(VdVerbBar *self, guint index)
{
  int position = 0;
  for (guint i = 0; i < index; i++)
    position += self->buttons->pdata[i] != NULL;
  GtkWidget *button = gtk_toggle_button_new_with_label(_(vd_verbs()[index].label));
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_clicked), self);
  gtk_flow_box_insert(self->verbs, button, position);
  gtk_widget_set_focusable(gtk_widget_get_parent(button), FALSE);
  self->buttons->pdata[index] = button;
}

static gboolean is_offered(const VdVerb *verb, const VdAsker *asker, const VdPiece *piece)
{
  if (!vd_verb_applies(asker, verb, piece) || (verb->flags & VD_VERB_IN_ROW))
    return FALSE;
  return piece != NULL ? vd_verb_has_subject(verb) : (verb->flags & VD_VERB_MAIN) != 0;
}

static void append(VdVerbBar *self, GtkWidget *button)
{
  gtk_flow_box_append(self->verbs, button);
  gtk_widget_set_focusable(gtk_widget_get_parent(button), FALSE);
}

static void show_tables(VdVerbBar *self, const GPtrArray *tables, gboolean offered)
{
  enum { WIDEST = 18 };
  while (self->tables->len > tables->len)
    gtk_flow_box_remove(self->verbs, g_ptr_array_steal_index(self->tables, self->tables->len - 1));
  if (self->more != NULL && tables->len <= FEW_TABLES)
    gtk_flow_box_remove(self->verbs, GTK_WIDGET(g_steal_pointer(&self->more)));
  for (guint i = 0; i < tables->len; i++) {
    if (i == FEW_TABLES && self->more == NULL) {
      self->more = GTK_TOGGLE_BUTTON(gtk_toggle_button_new_with_label(_("More Tables")));
      g_signal_connect_swapped(self->more, "toggled", G_CALLBACK(fold_tables), self);
      append(self, GTK_WIDGET(self->more));
    }
    if (i == self->tables->len) {
      GtkWidget *button = gtk_button_new_with_label("");
      g_object_set(gtk_button_get_child(GTK_BUTTON(button)), "ellipsize", PANGO_ELLIPSIZE_END,
                   "max-width-chars", WIDEST, NULL);
      g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_table_clicked), self);
      append(self, button);
      g_ptr_array_add(self->tables, button);
    }
    gtk_button_set_label(self->tables->pdata[i], ((const VdOwnTable *)tables->pdata[i])->name);
  }
  self->tables_offered = offered;
  fold_tables(self);
}

void vd_verb_bar_show(VdVerbBar *self, const VdAsker *asker, int piece)
{
  const VdGame *game = asker->game;
  const VdPiece *chosen = vd_game_piece(game, piece);
  self->piece = chosen != NULL ? piece : 0;
  g_autofree char *title = chosen != NULL ? vd_game_secret_name(game, chosen) : NULL;
  vd_label_show_text(self->chosen, title);
  gtk_widget_set_visible(self->chosen_box, chosen != NULL);

  const int count = chosen != NULL ? chosen->ticks : 0;
  g_autofree char *ticks = g_strdup_printf(ngettext("%d tick", "%d ticks", count), count);
  gtk_label_set_text(self->ticks, ticks);
  gtk_widget_set_sensitive(self->untick, count > 0);
  gtk_widget_set_visible(self->tick_box,
                         chosen != NULL && vd_verb_applies(asker, vd_verb_find("tick"), chosen));

  for (guint i = 0; i < self->buttons->len; i++) {
    const gboolean offered = is_offered(&vd_verbs()[i], asker, chosen);
    if (offered && self->buttons->pdata[i] == NULL)
      add_button(self, i);
    if (self->buttons->pdata[i] != NULL)
      gtk_widget_set_visible(gtk_widget_get_parent(self->buttons->pdata[i]), offered);
  }
  show_tables(self, game->own_tables, is_offered(vd_verb_find("roll"), asker, chosen));
}

void vd_verb_bar_set_open(VdVerbBar *self, const VdVerb *verb)
{
  self->open = verb;
  for (guint i = 0; i < self->buttons->len; i++)
    if (self->buttons->pdata[i] != NULL)
      gtk_toggle_button_set_active(self->buttons->pdata[i], verb == &vd_verbs()[i]);
}
