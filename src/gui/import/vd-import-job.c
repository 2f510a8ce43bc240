#include "gui/import/vd-import-job.h"

#include "document/vd-document-import.h"

#include <glib/gi18n.h>

/* All that the thread touches. */
typedef struct {
  GFile *file;
  GBytes *bytes;
  char *name;
  VdHints *hints;
  VdProgress progress;
} Work;

struct VdImportJob {
  GFile *file;
  GBytes *bytes;
  char *name;
  VdImportJobDone done;
  gpointer data;
  GTask *task;
};

VdImportJob *vd_import_job_new(GFile *file, const char *text, VdImportJobDone done, gpointer data)
{
  VdImportJob *job = g_new(VdImportJob, 1);
  *job = (VdImportJob){.done = done, .data = data};
  if (file != NULL) {
    g_autofree char *base = g_file_get_basename(file);
    job->file = g_object_ref(file);
    job->name = g_filename_display_name(base != NULL ? base : "?");
  } else {
    job->bytes = g_bytes_new(text, strlen(text));
    job->name = g_strdup(_("Pasted text"));
  }
  return job;
}

static void stop(VdImportJob *job)
{
  if (job->task != NULL)
    g_cancellable_cancel(g_task_get_cancellable(job->task));
  g_clear_object(&job->task);
}

void vd_import_job_free(VdImportJob *job)
{
  stop(job);
  g_clear_object(&job->file);
  g_bytes_unref(job->bytes);
  g_free(job->name);
  g_free(job);
}

static void free_work(gpointer data)
{
  Work *work = data;
  g_clear_object(&work->file);
  g_bytes_unref(work->bytes);
  g_free(work->name);
  vd_hints_free(work->hints);
  g_free(work);
}

static void read_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Work *work = data;
  GError *error = NULL;
  if (work->bytes == NULL)
    work->bytes = vd_reading_load(work->file, cancellable, &error);
  VdReading *reading = work->bytes != NULL
                           ? vd_import_read(work->bytes, work->name, work->hints, &work->progress)
                           : vd_reading_new_failed(error);
  g_task_return_pointer(task, reading, (GDestroyNotify)vd_reading_free);
}

static void on_read(GObject *source, GAsyncResult *result, gpointer data)
{
  /* A task that was cancelled gives nothing, and its job may be gone. */
  VdReading *reading = g_task_propagate_pointer(G_TASK(result), NULL);
  if (reading == NULL)
    return;
  VdImportJob *job = data;
  Work *work = g_task_get_task_data(G_TASK(result));
  if (job->bytes == NULL)
    job->bytes = g_steal_pointer(&work->bytes);
  g_clear_object(&job->task);
  job->done(reading, job->data);
}

void vd_import_job_start(VdImportJob *job, const VdHints *hints)
{
  stop(job);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  Work *work = g_new(Work, 1);
  *work = (Work){job->file != NULL ? g_object_ref(job->file) : NULL,
                 job->bytes != NULL ? g_bytes_ref(job->bytes) : NULL,
                 g_strdup(job->name),
                 vd_hints_copy(hints),
                 {cancellable}};
  job->task = g_task_new(NULL, cancellable, on_read, job);
  g_task_set_task_data(job->task, work, free_work);
  g_task_run_in_thread(job->task, read_in_thread);
}

double vd_import_job_get_fraction(const VdImportJob *job)
{
  const Work *work = job->task != NULL ? g_task_get_task_data(job->task) : NULL;
  return work != NULL ? vd_progress_fraction(&work->progress) : 1;
}

const char *vd_import_job_get_name(const VdImportJob *job)
{
  return job->name;
}
