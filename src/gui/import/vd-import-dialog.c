#include "gui/import/vd-import-dialog.h"

#include "base/vd-error.h"
#include "base/vd-text.h"
#include "gui/common/vd-widgets.h"
#include "gui/help/vd-help.h"
#include "gui/import/vd-import-adding.h"
#include "gui/import/vd-import-columns.h"
#include "gui/import/vd-import-job.h"
#include "gui/import/vd-import-lists.h"
#include "gui/import/vd-import-options.h"
#include "gui/import/vd-import-row.h"
#include "gui/import/vd-import-source.h"
#include "gui/import/vd-import-tree.h"
#include "import/vd-carry-over.h"

#include <glib/gi18n.h>

enum { PROGRESS_MILLISECONDS = 100 };

struct _VdImportDialog {
  AdwWindow parent_instance;
  AdwWindowTitle *heading;
  GtkWidget *import;
  VdImportOptions *options;
  GtkWidget *switcher;
  GtkStack *tabs;
  GtkWidget *first_page;
  GtkWidget *check_bar;
  GtkLabel *check;
  VdImportSource *source;
  GtkStack *stage;
  GtkStackPage *pieces_page;
  GtkStackPage *columns_page;
  GtkStackPage *skipped_page;
  VdImportTree *tree;
  VdImportColumns *columns;
  GtkListView *pieces;
  GtkListView *skipped;
  GtkLabel *trouble_title;
  GtkLabel *trouble;
  GtkListBox *answers;
  GtkProgressBar *progress;
  GtkLabel *summary;
  GtkLabel *problem;

  VdOpenGame *open_game;
  VdImportJob *job;
  VdHints *hints;
  VdReading *reading;
  VdReading *earlier;   /* The last one before it that had a tree. */
  GCancellable *adding; /* Not NULL while the pieces are being added. */
  guint progress_timer; /* Not 0 while the file is being read or added. */
};

G_DEFINE_FINAL_TYPE(VdImportDialog, vd_import_dialog, ADW_TYPE_WINDOW)

/* Takes the items. */
static void show_list(GtkListView *view, GListModel *items)
{

  g_autoptr(GtkSelectionModel) model = GTK_SELECTION_MODEL(gtk_no_selection_new(items));
  gtk_list_view_set_model(view, model);
}

static VdImportPlan *make_plan(VdImportDialog *self, GError **error)
{
  const VdImportChoices choices = vd_import_options_get_choices(self->options);
  return vd_import_plan_new(vd_open_game_get_game(self->open_game), self->reading->oob, &choices,
                            error);
}

static void show_plan(VdImportDialog *self)
{
  if (self->reading == NULL || self->open_game == NULL)
    return;
  /* While a check has failed, the pieces are shown, but cannot be imported. */
  g_autoptr(GError) error = self->reading->oob == NULL ? g_error_copy(self->reading->error) : NULL;
  g_autoptr(VdImportPlan) plan = error == NULL ? make_plan(self, &error) : NULL;
  g_autofree char *summary = plan != NULL ? vd_import_summarize(plan, self->reading->oob) : NULL;
  /* Trouble with the file has the first tab to itself. */
  const gboolean told =
      self->reading->oob == NULL && gtk_stack_get_visible_child(self->tabs) == self->first_page;
  vd_label_show_text(self->summary, summary);
  vd_label_show_text(self->problem, error != NULL && !told ? error->message : NULL);
  gtk_widget_set_sensitive(self->import, plan != NULL && self->reading->error == NULL &&
                                             self->progress_timer == 0);

  vd_import_tree_show_plan(self->tree, plan);
  /* GTK builds 200 rows even for a list that is out of sight. */
  const gboolean in_sight =
      gtk_stack_get_visible_child(self->tabs) == gtk_stack_page_get_child(self->pieces_page);
  show_list(self->pieces, vd_import_list_pieces(in_sight ? plan : NULL));
  g_autofree char *title = g_strdup_printf(_("_Pieces (%u)"), plan != NULL ? plan->pieces->len : 0);
  gtk_stack_page_set_title(self->pieces_page, title);
}

static GtkWidget *make_answer(gpointer item, gpointer data)
{
  g_autoptr(GtkBuilder) builder = VD_BUILD("import/answer-row.ui");
  AdwActionRow *row = ADW_ACTION_ROW(gtk_builder_get_object(builder, "answer"));
  vd_row_set_text(row, gtk_string_object_get_string(item), NULL);
  return GTK_WIDGET(g_object_ref(row));
}

static void on_answer(VdImportDialog *self, GtkListBoxRow *row)
{
  vd_import_options_answer(self->options, (VdHint)self->reading->error->code,
                           (guint)gtk_list_box_row_get_index(row));
}

static void show_trouble(VdImportDialog *self, const GError *error)
{
  const gboolean asks = error->domain == VD_QUESTION;
  g_autoptr(GListModel) answers =
      asks ? vd_import_options_list_answers(self->options, (VdHint)error->code) : NULL;
  gtk_list_box_bind_model(self->answers, answers, asks ? make_answer : NULL, NULL, NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->answers), asks);
  gtk_label_set_text(self->trouble_title, asks ? _("One Question") : _("This Cannot Be Imported"));
  gtk_label_set_text(self->trouble, error->message);
  gtk_stack_set_visible_child_name(self->stage, "trouble");

  if (asks) {
    gtk_stack_set_visible_child(self->tabs, self->first_page);
    gtk_widget_child_focus(GTK_WIDGET(self->answers), GTK_DIR_TAB_FORWARD);
  } else if (g_error_matches(error, VD_ERROR, VD_ERROR_AMBIGUOUS)) {
    gtk_stack_set_visible_child(self->tabs, GTK_WIDGET(self->columns));
  }
}

static void hide_progress(VdImportDialog *self)
{
  g_clear_handle_id(&self->progress_timer, g_source_remove);
  gtk_widget_set_visible(GTK_WIDGET(self->progress), FALSE);
}

/* Setting a column right must not undo the umpire's ticks and moves. */
static void keep_choices(const VdImportDialog *self)
{
  if (self->reading->oob != NULL && self->earlier != NULL &&
      g_strcmp0(self->reading->sheet, self->earlier->sheet) == 0 && self->reading->armies->len == 0)
    vd_carry_over(self->reading->oob, self->earlier->oob);
}

static void on_line_selected(VdImportDialog *self)
{
  vd_import_tree_select_line(self->tree, vd_import_source_get_line(self->source));
}

static void on_force_selected(VdImportDialog *self)
{
  vd_import_source_select_line(self->source, vd_import_tree_get_line(self->tree), FALSE);
}

static void show_checks(VdImportDialog *self)
{
  const gboolean failed = self->reading->failed->len > 0;
  gtk_widget_set_visible(self->check_bar, failed);
  gtk_label_set_text(self->check, failed ? self->reading->error->message : "");
}

static void focus_first_doubt(VdImportDialog *self)
{
  const VdReading *reading = self->reading;
  int number = reading->failed->len > 0 ? g_array_index(reading->failed, VdFailedCheck, 0).line : 0;
  for (guint i = 0; number == 0 && i < reading->source->len; i++)
    if (g_array_index(reading->source, VdSourceLine, i).doubtful)
      number = g_array_index(reading->source, VdSourceLine, i).number;
  if (number > 0)
    vd_import_source_select_line(self->source, number, TRUE);
  else
    gtk_widget_grab_focus(self->import);
}

static void on_read(VdReading *reading, gpointer data)
{
  VdImportDialog *self = data;
  g_autoptr(VdReading) former = self->reading;
  const gboolean first_sight = reading->oob != NULL && (former == NULL || former->oob == NULL) &&
                               gtk_stack_get_visible_child(self->tabs) == self->first_page;
  self->reading = reading;
  if (former != NULL && former->oob != NULL) {
    g_clear_pointer(&self->earlier, vd_reading_free);
    self->earlier = g_steal_pointer(&former);
  }
  keep_choices(self);
  hide_progress(self);

  vd_import_options_show(self->options, reading);
  vd_import_tree_set_oob(self->tree, reading->oob,
                         vd_import_options_get_choices(self->options).level);
  vd_import_columns_show(self->columns, reading, self->hints);
  show_list(self->skipped, vd_import_list_skipped(reading->oob));
  const guint skipped =
      reading->oob != NULL ? reading->oob->skipped->len + reading->oob->doubts->len : 0;
  g_autofree char *title = g_strdup_printf(_("S_kipped (%u)"), skipped);
  gtk_stack_page_set_title(self->skipped_page, title);

  const gboolean is_table =
      reading->columns->len > 0 || self->hints->answers[VD_HINT_HEADER] != NULL;
  gtk_stack_page_set_visible(self->skipped_page, skipped > 0);
  gtk_stack_page_set_visible(self->columns_page, is_table);
  gtk_stack_page_set_visible(self->pieces_page, reading->oob != NULL);
  gtk_widget_set_visible(self->switcher, reading->oob != NULL || is_table);
  gtk_widget_set_visible(GTK_WIDGET(self->options),
                         reading->oob != NULL || is_table || reading->sheet != NULL ||
                             gtk_widget_get_visible(GTK_WIDGET(self->options)));
  vd_import_source_show(self->source, reading, self->hints);
  show_checks(self);
  if (reading->oob == NULL)
    show_trouble(self, reading->error);
  else
    gtk_stack_set_visible_child_name(self->stage, "tree");
  show_plan(self);
  if (first_sight && self->hints->lines->len == 0)
    focus_first_doubt(self);
  on_line_selected(self);
}

static gboolean on_progress(gpointer data)
{
  VdImportDialog *self = data;
  if (self->adding != NULL) {
    vd_label_show_text(self->summary, _("Adding the pieces and saving…"));
    gtk_progress_bar_pulse(self->progress);
  } else {
    gtk_progress_bar_set_fraction(self->progress, vd_import_job_get_fraction(self->job));
  }
  gtk_widget_set_visible(GTK_WIDGET(self->progress), TRUE);
  return G_SOURCE_CONTINUE;
}

static void start_reading(VdImportDialog *self)
{
  if (self->job == NULL)
    return;
  gtk_widget_set_sensitive(self->import, FALSE);
  adw_window_title_set_subtitle(self->heading, vd_import_job_get_name(self->job));
  if (self->progress_timer == 0)
    self->progress_timer = g_timeout_add(PROGRESS_MILLISECONDS, on_progress, self);
  vd_import_job_start(self->job, self->hints);
}

static void on_accept(VdImportDialog *self)
{
  g_autoptr(GString) codes = g_string_new(self->hints->answers[VD_HINT_ACCEPT]);
  VD_EACH_IN (const VdFailedCheck, check, self->reading->failed)
    vd_text_append(codes, ",", check->code);
  vd_text_set(&self->hints->answers[VD_HINT_ACCEPT], codes->str);
  start_reading(self);
}

static void on_added(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(VdImportDialog) self = data;
  g_autoptr(GCancellable) adding = g_steal_pointer(&self->adding);
  g_autoptr(GError) error = NULL;
  if (g_cancellable_is_cancelled(adding))
    return;
  hide_progress(self);
  g_autoptr(VdOpenGame) open_game = g_object_ref(self->open_game);
  if (vd_import_add_finish(open_game, result, &error)) {
    vd_open_game_offer_undo(open_game);
    gtk_window_destroy(GTK_WINDOW(self));
    return;
  }
  gtk_widget_set_sensitive(gtk_widget_get_parent(GTK_WIDGET(self->options)), TRUE);
  show_plan(self);
  vd_label_show_text(self->problem, error->message);
}

/* The thread reads the tree, so only Cancel works meanwhile. */
static void on_import(VdImportDialog *self)
{
  if (self->adding != NULL)
    return;
  gtk_widget_set_sensitive(self->import, FALSE);
  gtk_widget_set_sensitive(gtk_widget_get_parent(GTK_WIDGET(self->options)), FALSE);
  self->adding = g_cancellable_new();
  self->progress_timer = g_timeout_add(PROGRESS_MILLISECONDS, on_progress, self);
  const VdImportChoices choices = vd_import_options_get_choices(self->options);
  vd_import_add_async(self->open_game, self->reading->oob, &choices,
                      vd_import_job_get_name(self->job), self->adding, on_added,
                      g_object_ref(self));
}

VdImportDialog *vd_import_dialog_present(GtkWindow *parent, VdOpenGame *open_game)
{
  VdImportDialog *self = g_object_new(VD_TYPE_IMPORT_DIALOG, "transient-for", parent, NULL);
  self->open_game = g_object_ref(open_game);
  vd_import_options_start(self->options, open_game, self->hints);
  gtk_window_present(GTK_WINDOW(self));
  return self;
}

void vd_import_dialog_read_file(VdImportDialog *self, GFile *file)
{
  self->job = vd_import_job_new(file, NULL, on_read, self);
  start_reading(self);
}

void vd_import_dialog_read_text(VdImportDialog *self, const char *text)
{
  self->job = vd_import_job_new(NULL, text, on_read, self);
  start_reading(self);
}

static void on_help(GtkWidget *self, const char *action, GVariant *target)
{
  vd_help_show(GTK_WINDOW(self), "importing");
}

/* The adding holds a reference, so closing does not dispose of the dialog at once. */
static void unrealize(GtkWidget *widget)
{
  g_cancellable_cancel(VD_IMPORT_DIALOG(widget)->adding);
  GTK_WIDGET_CLASS(vd_import_dialog_parent_class)->unrealize(widget);
}

VD_DISPOSE(VdImportDialog, vd_import_dialog)
{
  g_clear_handle_id(&self->progress_timer, g_source_remove);
  g_clear_pointer(&self->job, vd_import_job_free);
  if (self->reading != NULL && self->open_game != NULL) {
    vd_import_tree_set_oob(self->tree, NULL, VD_RANK_UNKNOWN);
    vd_import_columns_show(self->columns, NULL, NULL);
    vd_import_source_show(self->source, NULL, NULL);
  }
  g_clear_object(&self->open_game);
}

VD_FINALIZE(VdImportDialog, vd_import_dialog)
{
  g_clear_pointer(&self->reading, vd_reading_free);
  g_clear_pointer(&self->earlier, vd_reading_free);
  vd_hints_free(self->hints);
}

static void vd_import_dialog_class_init(VdImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = vd_import_dialog_dispose;
  G_OBJECT_CLASS(klass)->finalize = vd_import_dialog_finalize;
  widget_class->unrealize = unrealize;
  VD_ENSURE_TYPES(VD_TYPE_IMPORT_OPTIONS, VD_TYPE_IMPORT_TREE, VD_TYPE_IMPORT_SOURCE,
                  VD_TYPE_IMPORT_COLUMNS);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_install_action(widget_class, "import.help", NULL, on_help);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_F1, 0, "import.help", NULL);
  VD_SET_TEMPLATE(klass, "import/dialog.ui");
  VD_BIND_CHILDREN(klass, VdImportDialog, heading, import, options, switcher, tabs, stage,
                   pieces_page, columns_page, skipped_page, tree, columns, pieces, skipped,
                   trouble_title, trouble, answers, progress, summary, problem, first_page,
                   check_bar, check, source);
  VD_BIND_CALLBACKS(klass, on_accept, on_line_selected, on_force_selected, show_plan);

  VD_BIND_CALLBACKS(klass, start_reading, on_answer, on_import);
}

static void vd_import_dialog_init(VdImportDialog *self)
{
  self->hints = vd_hints_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  vd_import_row_serve(self->pieces);
  vd_import_row_serve(self->skipped);
}
