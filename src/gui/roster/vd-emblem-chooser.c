#include "gui/roster/vd-emblem-chooser.h"

#include "gui/common/vd-files.h"
#include "render/vd-emblem-read.h"

#include <glib/gi18n.h>

/* With no picture, it removes the one that the side has. The side may have gone meanwhile. */
static void put(VdOpenGame *open_game, int id, const VdEmblemPicture *picture)
{
  const VdSide *side = vd_game_side(vd_open_game_get_game(open_game), id);
  if (side == NULL)
    return;
  g_autoptr(VdRequest) request = vd_request_new("side");
  vd_request_add(request, "side", side->name);
  if (picture != NULL)
    vd_request_attach(request, picture);
  else
    vd_request_add_flag(request, "no-picture", TRUE);
  vd_open_game_try(open_game, request);
}

static void take_path(VdOpenGame *open_game, int side, const char *path)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(VdEmblemPicture) picture = vd_emblem_read_file(path, &error);
  if (picture != NULL)
    put(open_game, side, picture);
  else
    vd_open_game_toast(open_game, error->message);
}

typedef struct {
  VdOpenGame *open_game;
  int side;
} Choosing;

static void choosing_free(gpointer data)
{
  Choosing *choosing = data;
  g_object_unref(choosing->open_game);
  g_free(choosing);
}

static void on_chosen(GFile *file, gpointer data)
{
  const Choosing *choosing = data;
  take_path(choosing->open_game, choosing->side, g_file_peek_path(file));
}

void vd_emblem_choose(GtkWindow *parent, VdOpenGame *open_game, int side)
{
  static const char *const SUFFIXES[] = {"jpg", "jpeg", "png", "heic", NULL};
  const VdFileChoice choice = {_("Choose an Emblem"), NULL, _("Pictures"), SUFFIXES};
  Choosing *choosing = g_new(Choosing, 1);
  *choosing = (Choosing){g_object_ref(open_game), side};
  vd_files_open(parent, &choice, on_chosen, choosing, choosing_free);
}

void vd_emblem_take(GtkWindow *parent, VdOpenGame *open_game, int side, const GSList *files)
{
  const char *path = files != NULL ? g_file_peek_path(files->data) : NULL;
  if (path != NULL)
    take_path(open_game, side, path);
  else
    vd_files_refuse_remote(parent);
}

void vd_emblem_remove(VdOpenGame *open_game, int side)
{
  put(open_game, side, NULL);
}
