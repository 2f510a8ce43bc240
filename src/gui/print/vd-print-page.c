#include "gui/print/vd-print-page.h"

#include "base/vd-text.h"
#include "gui/common/vd-files.h"
#include "gui/common/vd-widgets.h"
#include "gui/print/vd-print-form.h"
#include "gui/print/vd-print-preview.h"
#include "gui/print/vd-print-run.h"

#include <glib/gi18n.h>

static const char *const HINTS[VD_N_SHEETS] = {
    [VD_SHEET_KIT] = N_("Everything, in one go"),
    [VD_SHEET_CARDS] = N_("Fronts and backs"),
    [VD_SHEET_MARKERS] = N_("At any base size"),
    [VD_SHEET_COUNTERS] = N_("For woods and towns"),
    [VD_SHEET_COVERS] = N_("To hide the cards"),
    [VD_SHEET_LABELS] = N_("For stands and your own pieces"),
    [VD_SHEET_POSTS] = N_("For the table’s edges"),
    [VD_SHEET_ROSTER] = N_("For the umpire alone"),
    [VD_SHEET_MAP] = N_("With every position"),
    [VD_SHEET_BRIEFING] = N_("For each side or player"),
    [VD_SHEET_REFERENCE] = N_("Options and tables"),
    [VD_SHEET_SLIPS] = N_("For couriers to carry"),
    [VD_SHEET_DEBRIEF] = N_("The truth, afterwards"),
    [VD_SHEET_TEST_PAGE] = N_("To line up the backs"),
};

struct _VdPrintPage {
  AdwBin parent_instance;
  GtkListBox *kinds;
  VdPrintPreview *preview;
  AdwBin *form_bin;
  GtkLabel *advice;
  GtkLabel *numbers_note;
  GtkStack *footer;
  GtkProgressBar *progress;

  VdOpenGame *open_game;
  VdPrintForm *form; /* Made when the page is first shown. */
  VdPrintRun *run;
  VdJob *job;
  VdSheet what;
  gboolean chosen; /* The user has picked a sheet. */
  gboolean refreshing;
};

G_DEFINE_FINAL_TYPE(VdPrintPage, vd_print_page, ADW_TYPE_BIN)

static GtkWindow *window_of(VdPrintPage *self)
{
  return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
}

static void show_progress(VdPrintPage *self)
{
  int done = 0;
  int pages = 0;
  const gboolean busy = vd_print_run_get_progress(self->run, &done, &pages);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "print.print", !busy && self->job != NULL);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "print.save", !busy && self->job != NULL);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "print.cancel", busy && done > 0);
  gtk_stack_set_visible_child_name(self->footer, busy && done > 0 ? "progress" : "buttons");
  if (busy) {
    g_autofree char *text = g_strdup_printf(_("Page %d of %d"), done, pages);
    gtk_progress_bar_set_text(self->progress, text);
    gtk_progress_bar_set_fraction(self->progress, (double)done / pages);
  }
}

static gboolean would_fix_numbers(const VdGame *game, const VdJob *job)
{
  const VdSheet what = vd_job_get_choices(job)->what;
  const GPtrArray *papers = vd_job_get_papers(job);
  for (guint i = 0; i < papers->len && vd_sheet_traits[what].fixes_numbers; i++) {
    const VdPaper *paper = papers->pdata[i];
    if (paper->pieces->len > 0 &&
        !vd_game_numbers_stay(game, game->sides->pdata[paper->view->viewer]))
      return TRUE;
  }
  return FALSE;
}

/* Takes the job. */
static void show_job(VdPrintPage *self, VdJob *job, const char *reason)
{
  g_clear_pointer(&self->job, vd_job_unref);
  self->job = job;
  vd_print_preview_set_job(self->preview, job, reason);
  g_autofree char *advice = job != NULL ? vd_job_advise(job) : NULL;
  vd_label_show_text(self->advice, advice);
  gtk_widget_set_visible(GTK_WIDGET(self->numbers_note),
                         job != NULL &&
                             would_fix_numbers(vd_open_game_get_game(self->open_game), job));
  show_progress(self);
}

/* After deployment, it is usually a piece that is wanted again. */
static VdSheet likeliest_sheet(const VdGame *game)
{
  if (game->turn == 0 && game->pieces->len > 0)
    return VD_SHEET_KIT;
  const gboolean *systems = game->options->systems;
  return systems[VD_KIND_CARD]     ? VD_SHEET_CARDS
         : systems[VD_KIND_MARKER] ? VD_SHEET_MARKERS
         : systems[VD_KIND_HIDDEN] ? VD_SHEET_BRIEFING
                                   : VD_SHEET_CARDS;
}

static gboolean is_offered(VdPrintPage *self, VdSheet what)
{
  const VdGame *game = vd_open_game_get_game(self->open_game);
  if (vd_sheet_traits[what].tags)
    return game->options->tags;
  if (what == VD_SHEET_MAP && game->map == NULL)
    return FALSE;
  if (vd_sheet_traits[what].umpires)
    return vd_open_game_may(self->open_game, VD_RIGHT_SEE_ALL);
  const gboolean *systems = game->options->systems;
  const gboolean undecided =
      !systems[VD_KIND_CARD] && !systems[VD_KIND_MARKER] && !systems[VD_KIND_HIDDEN];
  const VdKind kind = vd_sheet_takes(what, VD_KIND_CARD) ? VD_KIND_CARD : VD_KIND_MARKER;
  return !vd_sheet_traits[what].pieces || systems[kind] || undecided;
}

static void refresh(VdPrintPage *self)
{
  if (self->open_game == NULL)
    return;
  /* What is out of sight keeps no pages: the laptop may be in other hands when it next shows. */
  if (!gtk_widget_get_mapped(GTK_WIDGET(self))) {
    if (self->job != NULL)
      show_job(self, NULL, "");
    return;
  }
  if (!self->chosen || !is_offered(self, self->what))
    self->what = likeliest_sheet(vd_open_game_get_game(self->open_game));
  self->refreshing = TRUE;
  for (int what = 0; what < VD_N_SHEETS; what++)
    gtk_widget_set_visible(GTK_WIDGET(gtk_list_box_get_row_at_index(self->kinds, what)),
                           is_offered(self, what));
  gtk_list_box_select_row(self->kinds, gtk_list_box_get_row_at_index(self->kinds, (int)self->what));
  self->refreshing = FALSE;

  g_autoptr(GError) error = NULL;
  vd_print_form_show(self->form, self->open_game, self->what);
  VdJob *job = vd_print_form_make_job(self->form, self->open_game, &error);
  g_autoptr(GString) reason = g_string_new(error != NULL ? error->message : NULL);
  if (vd_open_game_get_game(self->open_game)->pieces->len == 0)
    vd_text_append(reason, " ", _("Add or import the forces on the Roster page."));
  show_job(self, job, reason->str);
}

static void on_kind_selected(VdPrintPage *self, GtkListBoxRow *row)
{
  if (row == NULL || self->refreshing)
    return;
  self->what = gtk_list_box_row_get_index(row);
  self->chosen = TRUE;
  refresh(self);
}

static void add_kinds(VdPrintPage *self)
{
  for (VdSheet what = 0; what < VD_N_SHEETS; what++) {
    g_autoptr(GtkBuilder) builder = VD_BUILD("print/kind-row.ui");
    GtkWidget *row = GTK_WIDGET(gtk_builder_get_object(builder, "kind_row"));
    const char *title = vd_term_label(vd_sheets, (int)what);
    vd_builder_set_text(builder, "kind_title", title);
    vd_builder_set_text(builder, "kind_hint", _(HINTS[what]));
    vd_widget_set_name(row, title);
    gtk_list_box_append(self->kinds, row);
  }
}

static void on_map(VdPrintPage *self)
{
  if (self->form == NULL) {
    add_kinds(self);
    self->form = g_object_new(VD_TYPE_PRINT_FORM, NULL);
    adw_bin_set_child(self->form_bin, GTK_WIDGET(self->form));
    g_signal_connect_swapped(self->form, "changed", G_CALLBACK(refresh), self);
  }
  refresh(self);
}

static void on_file_chosen(GFile *file, gpointer data)
{
  VdPrintPage *self = data;
  if (self->job != NULL)
    vd_print_run_save(self->run, self->job, g_file_peek_path(file), window_of(self));
}

static void on_save(GtkWidget *widget, const char *action, GVariant *parameter)
{
  VdPrintPage *self = VD_PRINT_PAGE(widget);
  VdDocument *document = vd_open_game_get_document(self->open_game);
  g_autofree char *title = vd_job_title(self->job);
  g_autoptr(GString) name = g_string_new(vd_open_game_get_game(self->open_game)->options->title);
  vd_text_append(name, " – ", title);
  g_string_append(name, ".pdf");
  const VdFileChoice choice = {
      _("Save as PDF"), name->str, _("PDF documents"), (const char *[]){"pdf", NULL},
      vd_document_is_draft(document) ? NULL : vd_document_get_path(document)};
  vd_files_save(window_of(self), &choice, on_file_chosen, g_object_ref(self), g_object_unref);
}

static void on_print(GtkWidget *widget, const char *action, GVariant *parameter)
{
  VdPrintPage *self = VD_PRINT_PAGE(widget);
  vd_print_run_print(self->run, self->job, window_of(self));
}

static void on_cancel(GtkWidget *widget, const char *action, GVariant *parameter)
{
  vd_print_run_cancel(VD_PRINT_PAGE(widget)->run);
}

VD_DISPOSE(VdPrintPage, vd_print_page)
{
  if (self->open_game != NULL) {
    g_signal_handlers_disconnect_by_data(self->open_game, self);
    g_signal_handlers_disconnect_by_data(self->run, self);
  }
  g_clear_object(&self->open_game);
  g_clear_object(&self->run);
  g_clear_pointer(&self->job, vd_job_unref);
}

static void vd_print_page_class_init(VdPrintPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = vd_print_page_dispose;
  g_type_ensure(VD_TYPE_PRINT_PREVIEW);
  VD_SET_TEMPLATE(klass, "print/print-page.ui");
  VD_BIND_CHILDREN(klass, VdPrintPage, kinds, preview, form_bin, advice, numbers_note, footer,
                   progress);
  VD_BIND_CALLBACKS(klass, on_kind_selected);
  gtk_widget_class_install_action(widget_class, "print.print", NULL, on_print);
  gtk_widget_class_install_action(widget_class, "print.save", NULL, on_save);
  gtk_widget_class_install_action(widget_class, "print.cancel", NULL, on_cancel);
}

static void vd_print_page_init(VdPrintPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect_after(self, "map", G_CALLBACK(on_map), NULL);
}

GtkWidget *vd_print_page_new(VdOpenGame *open_game)
{
  VdPrintPage *self = g_object_new(VD_TYPE_PRINT_PAGE, NULL);
  self->open_game = g_object_ref(open_game);
  self->run = vd_print_run_new(open_game);
  g_signal_connect_swapped(open_game, "changed", G_CALLBACK(refresh), self);
  g_signal_connect_swapped(self->run, "progress", G_CALLBACK(show_progress), self);
  show_progress(self);
  return GTK_WIDGET(self);
}
