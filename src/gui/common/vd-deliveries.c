#include "gui/common/vd-deliveries.h"

#include "access/vd-news.h"
#include "base/vd-each.h"
#include "player/vd-class.h"

enum { PATIENCE_MS = 60000 };

/* A listener for whom words wait. */
typedef struct {
  VdDeliveries *owner;
  VdWho who;
  guint timeout; /* 0 once the wait is over. */
} Wait;

struct _VdDeliveries {
  GObject parent_instance;

  VdAccess *access;
  VdPhones *phones;
  GPtrArray *waits;
  guint patience;
};

G_DEFINE_FINAL_TYPE(VdDeliveries, vd_deliveries, G_TYPE_OBJECT)

static guint changed_signal;

static void wait_free(gpointer data)
{
  g_clear_handle_id(&((Wait *)data)->timeout, g_source_remove);
  g_free(data);
}

static gboolean end_wait(gpointer data)
{
  Wait *wait = data;
  wait->timeout = 0;
  g_signal_emit(wait->owner, changed_signal, 0);
  return G_SOURCE_REMOVE;
}

static const Wait *find_wait(const VdDeliveries *self, VdWho who)
{
  VD_EACH (const Wait, wait, self->waits)
    if (vd_who_equal(wait->who, who))
      return wait;
  return NULL;
}

static void follow_game(VdDeliveries *self)
{
  if (!vd_phones_is_on(self->phones)) {
    g_ptr_array_set_size(self->waits, 0);
    return;
  }
  for (guint i = self->waits->len; i-- > 0;)
    if (vd_access_count_untold(self->access, ((const Wait *)self->waits->pdata[i])->who) == 0)
      g_ptr_array_remove_index_fast(self->waits, i);
  g_autoptr(GArray) listeners = vd_access_list_listeners(self->access);
  for (guint i = 0; i < listeners->len; i++) {
    const VdWho who = g_array_index(listeners, VdWho, i);
    if (find_wait(self, who) != NULL)
      continue;
    Wait *wait = g_new(Wait, 1);
    *wait = (Wait){self, who, g_timeout_add(self->patience, end_wait, wait)};
    g_ptr_array_add(self->waits, wait);
  }
}

static void on_phones_changed(VdDeliveries *self)
{
  follow_game(self);
  g_signal_emit(self, changed_signal, 0);
}

/* A side's words reach it on its own phone, or on those of all its players. */
static gboolean is_in_touch(const VdDeliveries *self, VdWho who)
{
  if (vd_phones_is_connected(self->phones, vd_actor_of(who)))
    return TRUE;
  const VdSide *side = vd_game_side(vd_access_get_history(self->access)->game, who.side);
  if (who.player != 0 || side == NULL)
    return FALSE;
  VD_EACH (const VdPlayer, player, side->players)
    if (!vd_phones_is_connected(self->phones, vd_actor_of((VdWho){side->id, player->id})))
      return FALSE;
  return side->players->len > 0;
}

VdDelivery vd_deliveries_get(VdDeliveries *self, VdWho listener)
{
  if (!is_in_touch(self, listener))
    return VD_DELIVERY_BY_HAND;
  const Wait *wait = find_wait(self, listener);
  if (wait == NULL)
    return VD_DELIVERY_DONE;
  return wait->timeout != 0 ? VD_DELIVERY_UNREAD : VD_DELIVERY_BY_HAND;
}

void vd_deliveries_set_patience(VdDeliveries *self, guint milliseconds)
{
  self->patience = milliseconds;
}

VD_FINALIZE(VdDeliveries, vd_deliveries)
{
  g_ptr_array_unref(self->waits);
  g_clear_object(&self->phones);
  g_clear_object(&self->access);
}

static void vd_deliveries_class_init(VdDeliveriesClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = vd_deliveries_finalize;
  changed_signal = VD_ADD_SIGNAL(klass, "changed");
}

static void vd_deliveries_init(VdDeliveries *self)
{
  self->waits = g_ptr_array_new_with_free_func(wait_free);
  self->patience = PATIENCE_MS;
}

VdDeliveries *vd_deliveries_new(VdAccess *access, VdPhones *phones)
{
  VdDeliveries *self = g_object_new(VD_TYPE_DELIVERIES, NULL);
  self->access = g_object_ref(access);
  self->phones = g_object_ref(phones);
  VD_CONNECT(access, "changed", follow_game, self);
  VD_CONNECT(phones, "changed", on_phones_changed, self);
  return self;
}
