#include "gui/shell/vd-workspace.h"

#include "gui/common/vd-widgets.h"
#include "gui/log/vd-log-page.h"
#include "gui/phones/vd-phones-button.h"
#include "gui/print/vd-print-page.h"
#include "gui/recovery/vd-recovery.h"
#include "gui/roster/vd-roster-page.h"
#include "gui/shell/vd-main-menu.h"
#include "gui/shell/vd-recent.h"
#include "gui/shell/vd-warning-bar.h"
#include "gui/table/vd-table-page.h"
#include "photo/vd-tag.h"

#include <glib/gi18n.h>

struct _VdWorkspace {
  GtkBox parent_instance;

  GtkWidget *undo;
  GtkWidget *redo;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkWidget *switcher;
  GtkWidget *hand_over;
  VdPhonesButton *phones_button;
  GtkMenuButton *menu_button;
  VdTroubleBar *trouble;
  VdWarningBar *warnings;
  AdwViewStack *pages;
  AdwViewStackPage *map_tab;

  VdOpenGame *open_game;
};

G_DEFINE_FINAL_TYPE(VdWorkspace, vd_workspace, GTK_TYPE_BOX)

typedef struct {
  const char *name;
  GtkWidget *(*make)(VdOpenGame *open_game);
  const char *help;
} Page;

static const Page PAGES[] = {
    {"roster", vd_roster_page_new, "preparing"},
    {"table", vd_table_page_new, "table"},
    {"map", vd_map_page_new, "map-playing"},
    {"print", vd_print_page_new, "printing"},
    {"log", vd_log_page_new, "log"},
};

static const Page *current_page(VdWorkspace *self)
{
  const Page *page = PAGES;
  while (!g_str_equal(page->name, adw_view_stack_get_visible_child_name(self->pages)))
    page++;
  return page;
}

static GtkWidget *get_page_widget(VdWorkspace *self)
{
  AdwBin *slot = ADW_BIN(adw_view_stack_get_visible_child(self->pages));
  if (adw_bin_get_child(slot) == NULL)
    adw_bin_set_child(slot, current_page(self)->make(self->open_game));
  return adw_bin_get_child(slot);
}

/* Left to itself, the focus ring would rest on the first tab, whichever page shows. */
static void focus_tab(VdWorkspace *self)
{
  for (GtkWidget *tab = gtk_widget_get_first_child(self->switcher); tab != NULL;
       tab = gtk_widget_get_next_sibling(tab))
    if (GTK_IS_TOGGLE_BUTTON(tab) && gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(tab)))
      gtk_widget_grab_focus(tab);
}

static void on_page_changed(VdWorkspace *self)
{
  /* Behind the curtain, no page is built yet. */
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  GtkWidget *page = get_page_widget(self);
  if (VD_IS_TABLE_PAGE(page))
    vd_table_page_focus_entry(VD_TABLE_PAGE(page));
  else if (VD_IS_MAP_PAGE(page))
    gtk_widget_grab_focus(page);
}

static void on_ruled(VdWorkspace *self, const VdRecord *record)
{
  /* The Table and Map pages have their own place for a ruling's warnings. */
  const Page *page = current_page(self);
  vd_warning_bar_follow(self->warnings, self->open_game, record,
                        page->make != vd_table_page_new && page->make != vd_map_page_new);
}

static void on_photograph(VdWorkspace *self, GBytes *file)
{
  VdMapPage *page = vd_workspace_get_map_page(self);
  if (page != NULL)
    vd_map_page_add_photograph(page, file);
  else
    vd_open_game_toast(self->open_game,
                       _("A photograph has come, but the game has no map to put it on."));
}

static void show_steps(VdWorkspace *self)
{
  const VdHistory *history = vd_open_game_get_history(self->open_game);
  g_autofree char *last = vd_open_game_name_record(self->open_game, vd_history_next_undo(history));
  g_autofree char *next = vd_open_game_name_record(self->open_game, vd_history_next_redo(history));
  g_autofree char *undo = last != NULL ? g_strdup_printf(_("Undo: %s"), last) : g_strdup(_("Undo"));
  g_autofree char *redo = next != NULL ? g_strdup_printf(_("Redo: %s"), next) : g_strdup(_("Redo"));
  gtk_widget_set_tooltip_text(self->undo, undo);
  gtk_widget_set_tooltip_text(self->redo, redo);
}

static char *describe_place(VdOpenGame *open_game)
{
  VdDocument *document = vd_open_game_get_document(open_game);
  const VdSide *actor =
      vd_game_side(vd_open_game_get_game(open_game), vd_open_game_actor(open_game).who.side);
  if (vd_document_get_trouble(document) != NULL)
    return g_strdup(_("Not saved"));
  if (actor != NULL)
    return g_strdup_printf(_("For the eyes of %s"), actor->name);
  if (!vd_open_game_may(open_game, VD_RIGHT_SEE_ALL))
    return g_strdup(_("For all sides together"));
  if (vd_document_is_draft(document))
    return g_strdup(_("Draft, saved as you go"));
  return g_filename_display_basename(vd_document_get_path(document));
}

static void show_map_tab(VdWorkspace *self)
{
  const VdGame *game = vd_open_game_get_game(self->open_game);
  if (game->map == NULL && current_page(self)->make == vd_map_page_new)
    vd_workspace_show_page(self, game->playing ? "table" : "roster");
  if (adw_view_stack_page_get_visible(self->map_tab) != (game->map != NULL))
    adw_view_stack_page_set_visible(self->map_tab, game->map != NULL);
}

static void on_open_game_changed(VdWorkspace *self)
{
  show_map_tab(self);
  g_autofree char *title = vd_name_game(vd_open_game_get_document(self->open_game));
  g_autofree char *place = describe_place(self->open_game);
  gtk_label_set_label(self->title, title);
  gtk_label_set_label(self->subtitle, place);
  gtk_widget_set_visible(self->hand_over, !vd_open_game_get_game(self->open_game)->options->umpire);
  show_steps(self);
}

static void vd_workspace_map(GtkWidget *widget)
{
  get_page_widget(VD_WORKSPACE(widget));
  GTK_WIDGET_CLASS(vd_workspace_parent_class)->map(widget);
  on_page_changed(VD_WORKSPACE(widget));
}

VD_DISPOSE(VdWorkspace, vd_workspace)
{
  if (self->open_game != NULL) {
    g_signal_handlers_disconnect_by_data(self->open_game, self);
    g_signal_handlers_disconnect_by_data(self->pages, self);
  }
  g_clear_object(&self->open_game);
}

static void vd_workspace_class_init(VdWorkspaceClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = vd_workspace_dispose;
  GTK_WIDGET_CLASS(klass)->map = vd_workspace_map;
  VD_ENSURE_TYPES(VD_TYPE_PHONES_BUTTON, VD_TYPE_TROUBLE_BAR, VD_TYPE_WARNING_BAR);
  VD_SET_TEMPLATE(klass, "shell/workspace.ui");
  VD_BIND_CHILDREN(klass, VdWorkspace, undo, redo, title, subtitle, switcher, hand_over,
                   phones_button, menu_button, trouble, warnings, pages, map_tab);
}

static void vd_workspace_init(VdWorkspace *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  vd_main_menu_attach(self->menu_button, "game");
}

VdWorkspace *vd_workspace_new(VdOpenGame *open_game)
{
  VdWorkspace *self = g_object_new(VD_TYPE_WORKSPACE, NULL);
  self->open_game = g_object_ref(open_game);
  vd_trouble_bar_set_open_game(self->trouble, open_game);
  vd_phones_button_watch(self->phones_button, open_game);
  vd_warning_bar_watch(self->warnings, open_game);
  vd_workspace_show_page(self, vd_open_game_get_game(open_game)->playing ? "table" : "roster");
  g_signal_connect_swapped(self->pages, "notify::visible-child", G_CALLBACK(on_page_changed), self);
  g_signal_connect_swapped(open_game, "changed", G_CALLBACK(on_open_game_changed), self);
  if (vd_tags_check_built(NULL))
    VD_CONNECT(vd_open_game_get_phones(open_game), "photo", on_photograph, self);
  g_signal_connect_swapped(open_game, "ruled", G_CALLBACK(on_ruled), self);
  on_open_game_changed(self);
  return self;
}

void vd_workspace_show_page(VdWorkspace *self, const char *name)
{
  GtkWidget *slot = adw_view_stack_get_child_by_name(self->pages, name);
  if (slot != NULL && adw_view_stack_page_get_visible(adw_view_stack_get_page(self->pages, slot)))
    adw_view_stack_set_visible_child_name(self->pages, name);
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
  if (focus == NULL || !gtk_widget_is_ancestor(focus, get_page_widget(self)))
    focus_tab(self);
}

VdMapPage *vd_workspace_get_map_page(VdWorkspace *self)
{
  if (!adw_view_stack_page_get_visible(self->map_tab))
    return NULL;
  vd_workspace_show_page(self, "map");
  return VD_MAP_PAGE(get_page_widget(self));
}

void vd_workspace_focus_entry(VdWorkspace *self)
{
  if (current_page(self)->make == vd_map_page_new) {
    vd_map_page_focus_entry(VD_MAP_PAGE(get_page_widget(self)));
    return;
  }
  vd_workspace_show_page(self, "table");
  vd_table_page_focus_entry(VD_TABLE_PAGE(get_page_widget(self)));
}

const char *vd_workspace_get_help(VdWorkspace *self)
{
  GtkWidget *page = adw_bin_get_child(ADW_BIN(adw_view_stack_get_visible_child(self->pages)));
  return VD_IS_MAP_PAGE(page) && vd_map_page_is_drawing(VD_MAP_PAGE(page))
             ? "map-drawing"
             : current_page(self)->help;
}
