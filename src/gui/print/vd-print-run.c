#include "gui/print/vd-print-run.h"

#include "gui/common/vd-widgets.h"
#include "gui/print/vd-print-settings.h"
#include "papers/vd-printing.h"
#include "posix/vd-output.h"
#include "render/pages/vd-pdf.h"

#include <glib/gi18n.h>

/* How long pages are painted before the window has its turn. */
enum { SLICE_MICROSECONDS = 30000 };

struct _VdPrintRun {
  GObject parent_instance;
  VdOpenGame *open_game;
  char *printer; /* The one last used. */

  /* Of the run that is under way. */
  VdJob *job;
  GtkWindow *parent; /* Weak. */
  int done;
  gboolean cancelled;
  gboolean previewed;
  VdPdf *pdf;
  char *path;
  guint idle;
  GtkPrintOperation *operation;
  GError *refusal; /* Of the print dialog's settings. */
};

G_DEFINE_FINAL_TYPE(VdPrintRun, vd_print_run, G_TYPE_OBJECT)

static guint progress_signal;

static void begin(VdPrintRun *self, VdJob *job, GtkWindow *parent)
{
  self->job = vd_job_ref(job);
  self->done = 0;
  self->cancelled = self->previewed = FALSE;
  g_set_weak_pointer(&self->parent, parent);
  g_signal_emit(self, progress_signal, 0);
}

static void clear_run(VdPrintRun *self)
{
  if (self->operation != NULL)
    g_signal_handlers_disconnect_by_data(self->operation, self);
  g_clear_object(&self->operation);
  g_clear_error(&self->refusal);
  g_clear_handle_id(&self->idle, g_source_remove);
  g_clear_pointer(&self->pdf, vd_pdf_free);
  g_clear_pointer(&self->path, g_free);
  g_clear_pointer(&self->job, vd_job_unref);
  g_clear_weak_pointer(&self->parent);
}

static void end(VdPrintRun *self)
{
  clear_run(self);
  g_signal_emit(self, progress_signal, 0);
}

static void end_in_failure(VdPrintRun *self, const GError *error)
{
  vd_alert(self->parent, self->path != NULL ? _("The PDF Was Not Saved") : _("Printing Failed"),
           error->message);
  end(self);
}

static void end_in_success(VdPrintRun *self)
{
  g_autoptr(GPtrArray) requests =
      vd_printing_list_requests(vd_open_game_get_game(self->open_game),
                                vd_job_get_choices(self->job), vd_job_get_papers(self->job));
  end(self);
  for (guint i = 0; i < requests->len; i++)
    vd_open_game_try(self->open_game, requests->pdata[i]);
}

static void on_open_pdf(AdwToast *toast, const char *uri)
{
  g_app_info_launch_default_for_uri_async(uri, NULL, NULL, NULL, NULL);
}

static void free_uri(gpointer uri, GClosure *closure)
{
  g_free(uri);
}

static void announce_pdf(VdOpenGame *open_game, const char *path)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *text = g_strdup_printf(_("Saved “%s”"), name);
  g_autoptr(AdwToast) toast = vd_toast_new(text);
  g_autoptr(GAppInfo) viewer = g_app_info_get_default_for_type("application/pdf", FALSE);
  if (viewer != NULL) {
    adw_toast_set_button_label(toast, _("_Open"));
    g_signal_connect_data(toast, "button-clicked", G_CALLBACK(on_open_pdf), g_file_get_uri(file),
                          free_uri, 0);
  }
  g_signal_emit_by_name(open_game, "toast", toast);
}

static gboolean on_idle(gpointer data)
{
  VdPrintRun *self = data;
  const gint64 deadline = g_get_monotonic_time() + SLICE_MICROSECONDS;
  while (vd_pdf_step(self->pdf)) {
    if (g_get_monotonic_time() >= deadline) {
      self->done = vd_pdf_count_done(self->pdf);
      g_signal_emit(self, progress_signal, 0);
      return G_SOURCE_CONTINUE;
    }
  }
  self->idle = 0;
  g_autofree char *path = g_strdup(self->path);
  g_autoptr(GError) error = NULL;
  if (vd_pdf_save(self->pdf, path, &error)) {
    end_in_success(self);
    announce_pdf(self->open_game, path);
  } else {
    end_in_failure(self, error);
  }
  return G_SOURCE_REMOVE;
}

void vd_print_run_save(VdPrintRun *self, VdJob *job, const char *path, GtkWindow *parent)
{
  g_return_if_fail(self->job == NULL);
  g_autoptr(GError) error = NULL;
  self->path = g_strdup(path);
  begin(self, job, parent);
  if (!vd_output_check(path, vd_document_get_path(vd_open_game_get_document(self->open_game)),
                       &error)) {
    end_in_failure(self, error);
    return;
  }
  self->pdf = vd_pdf_new(job);
  self->idle = g_idle_add(on_idle, self);
}

static void on_begin_print(VdPrintRun *self)
{
  VdJob *fitted = vd_print_settings_fit(gtk_print_operation_get_print_settings(self->operation),
                                        self->job, &self->refusal);
  if (fitted != NULL) {
    vd_job_unref(self->job);
    self->job = fitted;
  } else {
    self->cancelled = TRUE;
    gtk_print_operation_cancel(self->operation);
  }
  gtk_print_operation_set_n_pages(self->operation, vd_job_count_pages(self->job));
}

static void on_draw_page(VdPrintRun *self, GtkPrintContext *context, int page)
{
  if (self->cancelled) {
    gtk_print_operation_cancel(self->operation);
    return;
  }
  vd_job_paint(self->job, gtk_print_context_get_cairo_context(context), page);
  self->done = MIN(self->done + 1, vd_job_count_pages(self->job));
  g_signal_emit(self, progress_signal, 0);
}

/* The dialog's Preview ends as a print does. The viewer can print, so the numbers are kept too. */
static gboolean on_preview(VdPrintRun *self)
{
  self->previewed = TRUE;
  return FALSE;
}

static void on_done(VdPrintRun *self, GtkPrintOperationResult result)
{
  g_autoptr(GError) error = g_steal_pointer(&self->refusal);
  if (error == NULL && result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error(self->operation, &error);
  if (error != NULL) {
    end_in_failure(self, error);
  } else if (result == GTK_PRINT_OPERATION_RESULT_APPLY && !self->cancelled) {
    g_free(self->printer);
    self->printer = g_strdup(
        gtk_print_settings_get_printer(gtk_print_operation_get_print_settings(self->operation)));
    end_in_success(self);
    vd_open_game_toast(self->open_game,
                       self->previewed ? _("That was a preview. Nothing was sent to the printer.")
                                       : _("Sent to the printer"));
  } else {
    end(self);
  }
}

void vd_print_run_print(VdPrintRun *self, VdJob *job, GtkWindow *parent)
{
  g_return_if_fail(self->job == NULL);
  g_autoptr(VdPrintRun) held = g_object_ref(self);
  g_autoptr(GtkPrintOperation) operation = gtk_print_operation_new();
  self->operation = g_object_ref(operation);
  begin(self, job, parent);
  vd_print_settings_propose(operation, job, self->printer);
  gtk_print_operation_set_unit(operation, GTK_UNIT_POINTS);
  gtk_print_operation_set_use_full_page(operation, TRUE);
  gtk_print_operation_set_allow_async(operation, TRUE);
  g_signal_connect_swapped(operation, "begin-print", G_CALLBACK(on_begin_print), self);
  g_signal_connect_swapped(operation, "draw-page", G_CALLBACK(on_draw_page), self);
  g_signal_connect_swapped(operation, "preview", G_CALLBACK(on_preview), self);
  g_signal_connect_swapped(operation, "done", G_CALLBACK(on_done), self);

  const GtkPrintOperationResult result =
      gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
  if (result != GTK_PRINT_OPERATION_RESULT_IN_PROGRESS && self->operation == operation)
    on_done(self, result);
}

void vd_print_run_cancel(VdPrintRun *self)
{
  self->cancelled = TRUE;
  if (self->pdf != NULL)
    end(self);
}

gboolean vd_print_run_get_progress(VdPrintRun *self, int *done, int *pages)
{
  *done = self->done;
  *pages = self->job != NULL ? vd_job_count_pages(self->job) : 0;
  return self->job != NULL;
}

/* The pages might no longer bear the numbers that would be kept, or be the new holder's to see. */
static void on_open_game_changed(VdPrintRun *self)
{
  if (self->job == NULL || self->cancelled || !vd_open_game_has_moved_on(self->open_game))
    return;
  vd_print_run_cancel(self);
  vd_open_game_toast(self->open_game, _("The game changed, so printing was stopped. Print again."));
}

VD_DISPOSE(VdPrintRun, vd_print_run)
{
  if (self->operation != NULL)
    gtk_print_operation_cancel(self->operation);
  clear_run(self);
  if (self->open_game != NULL)
    g_signal_handlers_disconnect_by_data(self->open_game, self);
  g_clear_object(&self->open_game);
  g_clear_pointer(&self->printer, g_free);
}

static void vd_print_run_class_init(VdPrintRunClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = vd_print_run_dispose;
  progress_signal = VD_ADD_SIGNAL(klass, "progress");
}

static void vd_print_run_init(VdPrintRun *self)
{
}

VdPrintRun *vd_print_run_new(VdOpenGame *open_game)
{
  VdPrintRun *self = g_object_new(VD_TYPE_PRINT_RUN, NULL);
  self->open_game = g_object_ref(open_game);
  g_signal_connect_swapped(open_game, "changed", G_CALLBACK(on_open_game_changed), self);
  return self;
}
