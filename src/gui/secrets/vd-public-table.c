#include "gui/secrets/vd-public-table.h"

#include "game/knowledge/vd-project.h"
#include "gui/common/vd-widgets.h"
#include "gui/phones/vd-phones-button.h"
#include "player/vd-stage.h"

struct _VdPublicTable {
  GtkBox parent_instance;

  GtkLabel *table_trouble;
  VdStage *stage;
  VdOpenGame *open_game;
};

VD_DEFINE_TEMPLATE_TYPE(VdPublicTable, vd_public_table, GTK_TYPE_BOX)

/* Nobody looks at the window behind, so what goes wrong is said here. */
static void show_trouble(VdPublicTable *self)
{
  const GError *unsaved = vd_document_get_trouble(vd_open_game_get_document(self->open_game));
  vd_label_show_text(self->table_trouble,
                     unsaved != NULL
                         ? unsaved->message
                         : vd_phones_describe_trouble(vd_open_game_get_phones(self->open_game)));
}

static void refresh(VdPublicTable *self)
{
  const VdHistory *history = vd_open_game_get_history(self->open_game);
  g_autoptr(VdView) view = vd_game_project(history->game, history->done, VD_EVERYONE);
  vd_stage_set_view(self->stage, view);
  show_trouble(self);
}

static void on_wanted(VdPublicTable *self)
{
  g_signal_emit_by_name(self, "wanted");
}

static void vd_public_table_class_init(VdPublicTableClass *klass)
{
  VD_ADD_SIGNAL(klass, "wanted");
  VD_ENSURE_TYPES(VD_TYPE_STAGE);
  VD_SET_TEMPLATE(klass, "secrets/public-table.ui");
  VD_BIND_CHILDREN(klass, VdPublicTable, table_trouble, stage);
  VD_BIND_CALLBACKS(klass, on_wanted);
}

GtkWidget *vd_public_table_new(VdOpenGame *open_game)
{
  VdPublicTable *self = g_object_new(VD_TYPE_PUBLIC_TABLE, NULL);
  self->open_game = vd_open_game_hold(open_game, self);
  VD_CONNECT(open_game, "changed", refresh, self);
  VD_CONNECT(vd_open_game_get_phones(open_game), "changed", show_trouble, self);
  VD_CONNECT(vd_open_game_get_phones(open_game), "address-changed", show_trouble, self);
  refresh(self);
  return GTK_WIDGET(self);
}
