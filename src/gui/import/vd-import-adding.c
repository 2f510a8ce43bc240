#include "gui/import/vd-import-adding.h"

#include "access/vd-permissions.h"

/* All that the thread touches. */
typedef struct {
  VdChange *change;
  const VdOob *oob;
  VdImportChoices choices;
  char *side;
  char *source;
  VdActor actor;
} Work;

static void free_work(gpointer data)
{
  Work *work = data;
  vd_change_free(work->change);
  g_free(work->side);
  g_free(work->source);
  g_free(work);
}

static gboolean work_out(const Work *work, GError **error)
{
  const VdGame *game = vd_change_get_game(work->change);
  g_autoptr(VdImportPlan) plan = vd_import_plan_new(game, work->oob, &work->choices, error);
  g_autoptr(VdRequest) request =
      plan != NULL ? vd_import_plan_request(plan, game, work->source, error) : NULL;
  return request != NULL && vd_access_admit(game, work->actor, request, error) &&
         vd_change_work_out(work->change, request, error);
}

static void add_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  if (work_out(data, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

void vd_import_add_async(VdOpenGame *open_game, const VdOob *oob, const VdImportChoices *choices,
                         const char *source, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer data)
{
  Work *work = g_new(Work, 1);
  *work = (Work){vd_document_begin_change(vd_open_game_get_document(open_game)),
                 oob,
                 *choices,
                 g_strdup(choices->side),
                 g_strdup(source),
                 vd_open_game_get_asker(open_game)->actor};
  work->choices.side = work->side;
  g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
  g_task_set_task_data(task, work, free_work);
  g_task_run_in_thread(task, add_in_thread);
}

gboolean vd_import_add_finish(VdOpenGame *open_game, GAsyncResult *result, GError **error)
{
  const Work *work = g_task_get_task_data(G_TASK(result));
  return g_task_propagate_boolean(G_TASK(result), error) &&
         vd_open_game_finish_change(open_game, work->change, error);
}
