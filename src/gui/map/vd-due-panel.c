#include "gui/map/vd-due-panel.h"

#include "gui/common/vd-widgets.h"
#include "gui/map/vd-due-row.h"
#include "gui/table/vd-id-list.h"

#include <glib/gi18n.h>

struct _VdDuePanel {
  GtkBox parent_instance;

  GtkLabel *due_heading;
  GtkLabel *sweep_label;
  GtkListView *due_view;
  GtkWidget *editor;
  GtkLabel *line_title;
  GtkEditable *tape;
  GtkCheckButton *blocked;
  GtkCheckButton *first_concealed;
  GtkCheckButton *second_concealed;
  GtkLabel *doubt;
  GtkWidget *skip;
  GtkButton *confirm;
  GtkLabel *tape_error;

  VdMapBoard *board;
  VdActor actor;
  VdGame *game; /* That the lines were made from. */
  GArray *lines;
  VdRecord *ruling; /* The last that was made here. */
  GArray *ruled;    /* Its lines, so that an undo does not send the umpire back to the tape. */
  VdIdList *positions;
  int open; /* The line in the editor, or -1. */
};

G_DEFINE_FINAL_TYPE(VdDuePanel, vd_due_panel, GTK_TYPE_BOX)

static VdDueLine *get_line(VdDuePanel *self, int index)
{
  return self->lines != NULL && index >= 0 && (guint)index < self->lines->len
             ? &g_array_index(self->lines, VdDueLine, index)
             : NULL;
}

static void fill_row(GtkWidget *owner, GtkWidget *widget, int position)
{
  VdDuePanel *self = VD_DUE_PANEL(owner);
  vd_due_row_show(VD_DUE_ROW(widget), self->game, get_line(self, position));
  vd_widget_set_style(widget, "open", position == self->open);
}

static int find_doubtful(VdDuePanel *self, guint *count)
{
  int first = -1;
  *count = 0;
  for (int i = 0; get_line(self, i) != NULL; i++)
    if (vd_due_line_is_doubtful(get_line(self, i)) && (*count)++ == 0)
      first = i;
  return first;
}

static void show_lines(VdDuePanel *self)
{
  guint doubtful = 0;
  find_doubtful(self, &doubtful);
  g_autoptr(GArray) positions = g_array_new(FALSE, FALSE, sizeof(int));
  for (int i = 0; get_line(self, i) != NULL; i++)
    g_array_append_val(positions, i);
  vd_id_list_set(self->positions, positions);
  const guint sure = positions->len - doubtful;
  g_autofree char *due = g_strdup_printf(ngettext("%u due", "%u due", sure), sure);
  g_autofree char *marginal =
      g_strdup_printf(ngettext("%u for the tape", "%u for the tape", doubtful), doubtful);
  g_autofree char *both = g_strjoin(" · ", due, marginal, NULL);
  gtk_label_set_text(self->due_heading, doubtful == 0 ? due : sure == 0 ? marginal : both);
  gtk_label_set_text(self->sweep_label, doubtful == 0 ? _("Rule on All")
                                        : sure == 0   ? _("Check")
                                                      : _("Rule on the Rest"));
  gtk_widget_set_visible(GTK_WIDGET(self), positions->len > 0);
}

static void fill_editor(VdDuePanel *self, const VdDueLine *line)
{
  GtkCheckButton *const concealed[] = {self->first_concealed, self->second_concealed};
  g_autofree char *pair = vd_due_title(self->game, &line->due);
  g_autofree char *title = g_strjoin(": ", _(vd_due_kinds[line->due.kind].label), pair, NULL);
  g_autofree char *distance = g_strdup_printf("%.10g", line->due.distance.milli / 1000.0);
  g_autofree char *worded = vd_distance_to_code(line->due.distance);
  gtk_label_set_text(self->line_title, title);
  gtk_editable_set_text(
      self->tape, line->due.distance.measure == self->game->options->tape ? distance : worded);
  const gboolean overlap = line->due.kind == VD_DUE_OVERLAP;
  g_autofree char *doubt = line->due.marginal
                               ? vd_due_describe_doubt(self->game, self->board->relief, &line->due)
                               : NULL;
  vd_label_show_text(self->doubt, doubt);
  gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->tape)), !overlap);
  gtk_button_set_label(self->confirm, overlap ? _("They _Overlap") : _("_Set"));
  gtk_check_button_set_active(self->blocked, line->due.blocked);
  gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->blocked)), !overlap);
  for (int end = 0; end < 2; end++) {
    g_autofree char *name =
        vd_game_public_name(self->game, vd_game_piece(self->game, line->due.pieces[end]));
    g_autofree char *label = g_strdup_printf(_("%s in cover"), name);
    gtk_check_button_set_label(concealed[end], label);
    gtk_label_set_ellipsize(GTK_LABEL(gtk_widget_get_last_child(GTK_WIDGET(concealed[end]))),
                            PANGO_ELLIPSIZE_START);
    gtk_check_button_set_active(concealed[end], line->due.concealed[end]);
  }
  gtk_widget_set_visible(self->skip, vd_open_game_may_use(self->board->open_game, "sweep", "skip"));
  vd_field_show_error(GTK_WIDGET(self->tape), self->tape_error, NULL);
}

static void open_line(VdDuePanel *self, int index)
{
  const VdDueLine *line = get_line(self, index);
  GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;
  if (line == NULL && focus != NULL && gtk_widget_is_ancestor(focus, GTK_WIDGET(self)))
    gtk_widget_activate_action(GTK_WIDGET(self), "map.focus", NULL);
  self->open = line != NULL ? index : -1;
  for (int end = 0; end < 2; end++)
    self->board->marked[end] = line != NULL ? line->due.pieces[end] : 0;
  gtk_widget_set_visible(self->editor, line != NULL);
  show_lines(self);
  if (line == NULL)
    return;
  fill_editor(self, line);
  vd_id_list_scroll_to(self->positions, (guint)index);
  gtk_widget_grab_focus(line->due.kind == VD_DUE_OVERLAP ? GTK_WIDGET(self->confirm)
                                                         : GTK_WIDGET(self->tape));
}

static void on_activate(VdDuePanel *self, guint position)
{
  open_line(self, (int)position);
  /* The line stands out best with no others round it. */
  vd_map_board_select_only(self->board, 0);
  vd_map_board_set_tool(self->board, VD_MAP_TOOL_PIECES);
}

/* The first line in doubt; with a line open, the next of any kind. */
static void check_next(GtkWidget *widget, const char *name, GVariant *target)
{
  VdDuePanel *self = VD_DUE_PANEL(widget);
  guint doubtful = 0;
  const int next = self->open < 0 ? find_doubtful(self, &doubtful) : self->open + 1;
  on_activate(self, get_line(self, next) != NULL ? (guint)next : 0);
}

static void close_editor(GtkWidget *widget, const char *name, GVariant *target)
{
  open_line(VD_DUE_PANEL(widget), -1);
  vd_map_board_touch(VD_DUE_PANEL(widget)->board);
}

/* Reads the editor into a copy of its line. */
static gboolean read_editor(VdDuePanel *self, VdDueLine *line)
{
  g_autoptr(GError) error = NULL;
  *line = *get_line(self, self->open);
  if (!vd_distance_parse(gtk_editable_get_text(self->tape), self->game->options->tape,
                         &line->due.distance, &error)) {
    vd_field_show_error(GTK_WIDGET(self->tape), self->tape_error, error->message);
    return FALSE;
  }
  line->due.blocked = gtk_check_button_get_active(self->blocked);
  line->due.blocker = line->due.blocked ? line->due.blocker : NULL;
  line->due.concealed[0] = gtk_check_button_get_active(self->first_concealed);
  line->due.concealed[1] = gtk_check_button_get_active(self->second_concealed);
  line->given = TRUE;
  line->skipped = FALSE;
  return TRUE;
}

static void settle(GtkWidget *widget, const char *name, GVariant *target)
{
  VdDuePanel *self = VD_DUE_PANEL(widget);
  VdDueLine *line = get_line(self, self->open);
  VdDueLine read;
  guint doubtful = 0;
  if (line != NULL && g_str_equal(name, "due.skip"))
    line->given = line->skipped = TRUE;
  else if (line != NULL && read_editor(self, &read))
    *line = read;
  else
    return;
  open_line(self, find_doubtful(self, &doubtful));
  vd_map_board_touch(self->board);
}

static void on_tape_entered(VdDuePanel *self)
{
  settle(GTK_WIDGET(self), "due.settle", NULL);
}

static gboolean is_changed(const VdDue *a, const VdDue *b)
{
  return a->distance.milli != b->distance.milli || a->distance.measure != b->distance.measure ||
         a->blocked != b->blocked || memcmp(a->concealed, b->concealed, sizeof a->concealed) != 0;
}

static void forget_ruling(VdDuePanel *self)
{
  g_clear_pointer(&self->ruling, vd_record_unref);
  g_clear_pointer(&self->ruled, g_array_unref);
}

static void sweep(VdDuePanel *self)
{
  g_autoptr(GArray) lines = g_array_ref(self->lines);
  g_autoptr(VdRequest) request = vd_due_lines_to_request(lines);
  VdOpenGame *open_game = self->board->open_game;
  if (!vd_open_game_try(open_game, request))
    return;
  forget_ruling(self);
  self->ruling = vd_value_ref(vd_history_next_undo(vd_open_game_get_history(open_game)));
  self->ruled = g_steal_pointer(&lines);
}

void vd_due_panel_rule(VdDuePanel *self)
{
  /* What was typed counts, but a marginal line that was merely opened is still in doubt. */
  VdDueLine *open = get_line(self, self->open);
  VdDueLine read;
  if (open != NULL && !read_editor(self, &read))
    return;
  if (open != NULL && is_changed(&open->due, &read.due))
    *open = read;

  guint doubtful = 0;
  const int first = find_doubtful(self, &doubtful);
  if (get_line(self, 0) == NULL) {
    vd_open_game_toast(self->board->open_game, _("The map calls for no ruling."));
  } else if (doubtful == self->lines->len) {
    on_activate(self, (guint)first);
  } else {
    open_line(self, -1);
    /* The words to say need the room of the chosen piece's buttons. */
    vd_map_board_select_only(self->board, 0);
    vd_map_board_set_tool(self->board, VD_MAP_TOOL_PIECES);
    sweep(self);
  }
}

static void on_changed(VdDuePanel *self)
{
  const VdMapBoard *board = self->board;
  g_autoptr(GArray) earlier = g_steal_pointer(&self->lines);
  g_autoptr(VdGame) before = self->game;
  self->game = vd_game_branch(vd_map_board_game(board));
  const gboolean same_actor = vd_actor_equal(board->actor, self->actor);
  self->actor = board->actor;
  if (!same_actor)
    forget_ruling(self);
  if (board->view != NULL && vd_open_game_may_use(board->open_game, "sweep", NULL)) {
    self->lines = vd_due_lines_new(self->game);
    if (vd_history_next_redo(vd_open_game_get_history(board->open_game)) == self->ruling)
      vd_due_lines_recall(self->lines, self->ruled);
    vd_due_lines_recall(self->lines, same_actor ? earlier : NULL);
  }

  /* A player's phone may change the game while the umpire is typing a distance. */
  const VdDueLine *open = get_line(self, self->open);
  if (open != NULL && earlier != NULL &&
      vd_due_line_is_same(open, &g_array_index(earlier, VdDueLine, self->open)))
    show_lines(self);
  else
    open_line(self, -1);
}

VD_FINALIZE(VdDuePanel, vd_due_panel)
{
  g_clear_object(&self->board);
  g_clear_pointer(&self->lines, g_array_unref);
  forget_ruling(self);
  vd_game_unref(self->game);
}

static void vd_due_panel_class_init(VdDuePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = vd_due_panel_finalize;
  VD_ENSURE_TYPES(VD_TYPE_DUE_ROW);
  VD_SET_TEMPLATE(klass, "map/due-panel.ui");
  VD_BIND_CHILDREN(klass, VdDuePanel, due_heading, sweep_label, due_view, editor, line_title, tape,
                   blocked, first_concealed, second_concealed, doubt, skip, confirm, tape_error);
  VD_BIND_CALLBACKS(klass, on_activate, on_tape_entered);
  gtk_widget_class_install_action(widget_class, "due.settle", NULL, settle);
  gtk_widget_class_install_action(widget_class, "due.skip", NULL, settle);
  gtk_widget_class_install_action(widget_class, "due.check", NULL, check_next);
  gtk_widget_class_install_action(widget_class, "due.close", NULL, close_editor);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "due.close", NULL);
}

static void vd_due_panel_init(VdDuePanel *self)
{
  self->open = -1;
  gtk_widget_init_template(GTK_WIDGET(self));
  self->positions = vd_id_list_attach(self->due_view, VD_TYPE_DUE_ROW, fill_row, GTK_WIDGET(self));
}

void vd_due_panel_set_board(VdDuePanel *self, VdMapBoard *board)
{
  self->board = g_object_ref(board);
  VD_CONNECT(board, "changed", on_changed, self);
}
