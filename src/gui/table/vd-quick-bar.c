#include "gui/table/vd-quick-bar.h"

#include "access/vd-permissions.h"
#include "base/vd-error.h"
#include "base/vd-text.h"
#include "gui/common/vd-widgets.h"
#include "gui/table/vd-table-actions.h"

#include <glib/gi18n.h>

enum { MOST_COMPLETIONS = 12, MOST_RECALLED = 100 };

struct _VdQuickBar {
  GtkBox parent_instance;

  GtkEditable *quick_entry;
  GtkLabel *reading;
  GtkLabel *remark;
  GtkLabel *line_odds;

  VdOpenGame *open_game;
  guint idle;
  GPtrArray *completions;
  int taken;          /* The completion that Tab put in the line, or -1. */
  GPtrArray *earlier; /* The lines that were run, oldest first. */
  guint recalled;     /* How far back Up has gone. */
};

G_DEFINE_FINAL_TYPE(VdQuickBar, vd_quick_bar, GTK_TYPE_BOX)

static void set_line(VdQuickBar *self, const char *line)
{
  gtk_editable_set_text(self->quick_entry, line);
  gtk_editable_set_position(self->quick_entry, -1);
}

static char *describe_examples(const VdAsker *asker)
{
  g_autoptr(GString) text = g_string_new(NULL);
  for (const VdVerb *verb = vd_verbs(); verb->word != NULL; verb++)
    if ((verb->flags & VD_VERB_MAIN) && vd_verb_applies(asker, verb, NULL))
      vd_text_append(text, " · ", verb->word);
  return text->len > 0 ? g_strdup_printf(_("Begin with a piece, or with: %s"), text->str) : NULL;
}

static char *describe_naming(const VdGame *game)
{
  const gboolean *systems = game->options->systems;
  if (game->sides->len == 0 || !(systems[VD_KIND_CARD] || systems[VD_KIND_MARKER]))
    return g_strdup(_("Any part of a piece’s name will do, and Tab finishes it."));
  const VdSide *side = game->sides->pdata[0];
  g_autofree char *initial = g_utf8_strdown(side->name, g_utf8_next_char(side->name) - side->name);
  return g_strdup_printf(_("Type %s1 for %s 1, or any part of a piece’s name."), initial,
                         side->name);
}

static char *describe_completions(VdQuickBar *self)
{
  g_autoptr(GString) text = g_string_new(NULL);
  /* What the next Tab gives comes first. */
  for (guint i = 0; i < self->completions->len; i++) {
    const guint index = (i + (guint)(self->taken + 1)) % self->completions->len;
    vd_text_append(text, "  ·  ", ((const VdCompletion *)self->completions->pdata[index])->label);
  }
  return text->len > 0 ? g_strdup_printf(_("Tab: %s"), text->str) : NULL;
}

static char *describe_unfinished(const VdQuick *quick, const GError *error)
{
  const VdVerb *verb = quick->asking.verb;
  g_autofree char *example = g_strdup_printf(_("For example: %s %s"), verb->word, verb->example);
  return g_strconcat(error->message, " ", example, NULL);
}

static void show(VdQuickBar *self, const char *reading, const char *remark, gboolean refused)
{
  gtk_label_set_text(self->reading, vd_text_or_empty(reading));
  gtk_label_set_text(self->remark, vd_text_or_empty(remark));
  vd_widget_set_style(GTK_WIDGET(self->remark), "error", refused);
  vd_widget_set_style(GTK_WIDGET(self->remark), "dim-label", !refused);
  g_autofree char *both = g_strconcat(vd_text_or_empty(reading), " ", remark, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->quick_entry),
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, both, -1);
}

static gboolean asks_for_help(const char *line)
{
  return vd_text_same(line, "?") || vd_text_same(line, "help");
}

static void read_line(VdQuickBar *self)
{
  const VdAsker *asker = vd_open_game_get_asker(self->open_game);
  const char *line = gtk_editable_get_text(self->quick_entry);
  g_clear_handle_id(&self->idle, g_source_remove);
  if (self->taken < 0) {
    g_clear_pointer(&self->completions, g_ptr_array_unref);
    self->completions = vd_quick_complete(asker, line, MOST_COMPLETIONS);
  }
  vd_widget_set_style(GTK_WIDGET(self->reading), "reading", line[0] != '\0');
  vd_widget_set_style(GTK_WIDGET(self->reading), "dim-label", line[0] == '\0');
  if (line[0] == '\0') {
    g_autofree char *naming = describe_naming(asker->game);
    g_autofree char *examples = describe_examples(asker);
    show(self, naming, examples, FALSE);
    vd_table_show_odds(self->line_odds, NULL);
    return;
  }
  if (asks_for_help(line)) {
    show(self, _("Help"), NULL, FALSE);
    vd_table_show_odds(self->line_odds, NULL);
    return;
  }

  g_autoptr(GError) error = NULL;
  g_autoptr(VdQuick) quick = vd_quick_parse(asker, line, &error);
  g_autofree char *reading = quick != NULL ? vd_quick_describe(quick) : NULL;
  g_autofree char *completions = describe_completions(self);
  const gboolean unfinished = quick != NULL && vd_quick_missing(quick) != NULL;
  const gboolean ready = quick != NULL && vd_access_preview_quick(quick, &error);
  vd_table_show_odds(self->line_odds, ready ? quick : NULL);

  /* A word that is half typed, or is still to come, is no mistake yet. */
  if (ready || (completions != NULL && (quick == NULL || unfinished ||
                                        g_error_matches(error, VD_ERROR, VD_ERROR_USAGE)))) {
    show(self, reading, completions, FALSE);
  } else if (unfinished) {
    g_autofree char *remark = describe_unfinished(quick, error);
    show(self, reading, remark, FALSE);
  } else {
    show(self, reading, error->message, quick != NULL);
  }
}

static gboolean on_idle(gpointer data)
{
  VdQuickBar *self = data;
  self->idle = 0;
  read_line(self);
  return G_SOURCE_REMOVE;
}

/* Keys that have queued up are all taken before the line is read again. */
static void on_changed(VdQuickBar *self)
{
  self->taken = -1;
  gtk_widget_remove_css_class(GTK_WIDGET(self->quick_entry), "error");
  if (self->idle == 0 && self->open_game != NULL)
    self->idle = g_idle_add_full(G_PRIORITY_HIGH_IDLE, on_idle, self, NULL);
}

static void on_activate(VdQuickBar *self)
{
  g_autofree char *line = g_strstrip(g_strdup(gtk_editable_get_text(self->quick_entry)));
  if (line[0] == '\0')
    return;
  if (asks_for_help(line)) {
    set_line(self, "");
    gtk_widget_activate_action(GTK_WIDGET(self), "app.help", "s", "quick-entry");
    return;
  }
  g_autoptr(GError) error = NULL;
  g_autoptr(VdQuick) quick = vd_quick_parse(vd_open_game_get_asker(self->open_game), line, &error);
  if (quick == NULL || !vd_table_perform(GTK_WIDGET(self), self->open_game, quick, &error)) {
    read_line(self);
    g_autofree char *reading = g_strdup(gtk_label_get_text(self->reading));
    show(self, reading, error->message, TRUE);
    gtk_widget_add_css_class(GTK_WIDGET(self->quick_entry), "error");
    return;
  }
  if (self->earlier->len == MOST_RECALLED)
    g_ptr_array_remove_index(self->earlier, 0);
  g_ptr_array_add(self->earlier, g_steal_pointer(&line));
  self->recalled = 0;
  set_line(self, "");
}

static gboolean complete(VdQuickBar *self)
{
  if (self->idle != 0)
    read_line(self);
  if (self->completions == NULL || self->completions->len == 0)
    return FALSE;
  const int next = (self->taken + 1) % (int)self->completions->len;
  set_line(self, ((const VdCompletion *)self->completions->pdata[next])->line);
  /* With only one, the next Tab goes on to the next word. */
  self->taken = self->completions->len > 1 ? next : -1;
  return TRUE;
}

static void recall(VdQuickBar *self, int step)
{
  const GPtrArray *earlier = self->earlier;
  const int wanted = (int)self->recalled + step;
  if (wanted < 0 || wanted > (int)earlier->len)
    return;
  self->recalled = (guint)wanted;
  set_line(self, wanted > 0 ? earlier->pdata[earlier->len - self->recalled] : "");
}

static gboolean on_key(VdQuickBar *self, guint key, guint code, GdkModifierType modifiers)
{
  if (modifiers & gtk_accelerator_get_default_mod_mask())
    return FALSE;
  /* With nothing to finish, Tab would go to Next Turn, and the Enter that follows would press it.
   */
  if (key == GDK_KEY_Tab)
    return complete(self) || gtk_editable_get_text(self->quick_entry)[0] != '\0';
  if (key == GDK_KEY_Up || key == GDK_KEY_Down) {
    recall(self, key == GDK_KEY_Up ? 1 : -1);
    return TRUE;
  }
  if (key != GDK_KEY_Escape || gtk_editable_get_text(self->quick_entry)[0] == '\0')
    return FALSE;
  self->recalled = 0;
  set_line(self, "");
  return TRUE;
}

VD_DISPOSE(VdQuickBar, vd_quick_bar)
{
  self->open_game = NULL;
  g_clear_handle_id(&self->idle, g_source_remove);
  g_clear_pointer(&self->completions, g_ptr_array_unref);
  g_clear_pointer(&self->earlier, g_ptr_array_unref);
}

static void vd_quick_bar_class_init(VdQuickBarClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = vd_quick_bar_dispose;
  VD_SET_TEMPLATE(klass, "table/quick-bar.ui");
  VD_BIND_CHILDREN(klass, VdQuickBar, quick_entry, reading, remark, line_odds);
  VD_BIND_CALLBACKS(klass, on_changed, on_activate, on_key);
}

static void vd_quick_bar_init(VdQuickBar *self)
{
  self->taken = -1;
  self->earlier = g_ptr_array_new_with_free_func(g_free);
  gtk_widget_init_template(GTK_WIDGET(self));
}

void vd_quick_bar_set_open_game(VdQuickBar *self, VdOpenGame *open_game)
{
  self->open_game = open_game;
}

void vd_quick_bar_refresh(VdQuickBar *self)
{
  on_changed(self);
}

void vd_quick_bar_forget(VdQuickBar *self)
{
  g_ptr_array_set_size(self->earlier, 0);
  self->recalled = 0;
  self->taken = -1;
  set_line(self, "");
  read_line(self);
}

void vd_quick_bar_offer(VdQuickBar *self, const char *line)
{
  set_line(self, "");
  vd_quick_bar_type(self, line);
}

void vd_quick_bar_type(VdQuickBar *self, const char *text)
{
  gtk_entry_grab_focus_without_selecting(GTK_ENTRY(self->quick_entry));
  if (text[0] == '\0')
    return;
  g_autofree char *line = g_strconcat(gtk_editable_get_text(self->quick_entry), text, NULL);
  set_line(self, line);
}
