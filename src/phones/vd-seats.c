#include "phones/vd-seats.h"

#include "access/vd-seat-view.h"
#include "base/vd-each.h"
#include "phones/vd-seat-pictures.h"
#include "posix/vd-process.h"

#include <glib/gi18n.h>

enum { KEY_BYTES = 16 };

char *vd_who_to_id(VdWho who)
{
  return g_strdup_printf("%d.%d", who.side, who.player);
}

static void draw_key(VdSeat *seat)
{
  guint8 bits[KEY_BYTES];
  vd_process_fill_random(bits, sizeof bits);
  GString *digits = g_string_new(NULL);
  for (gsize i = 0; i < sizeof bits; i++)
    g_string_append_printf(digits, "%02x", bits[i]);
  g_free(seat->key);
  seat->key = g_string_free(digits, FALSE);

  VdLedger *ledger = seat->all->ledger;
  g_key_file_set_string(ledger->file, seat->group, "key", seat->key);
  g_key_file_set_boolean(ledger->file, seat->group, "joined", FALSE);
  ledger->unsaved = TRUE;
}

static void open_box(VdSeat *seat)
{
  vd_exchange_add_seat(seat->all->exchange, seat->id, seat->key,
                       vd_seat_is_remote(seat) && seat->all->takes_photos);
}

void vd_seat_renew_key(VdSeat *seat)
{
  vd_exchange_remove_seat(seat->all->exchange, seat->id);
  draw_key(seat);
  seat->connected = FALSE;
  open_box(seat);
}

static VdSeat *seat_new(VdSeats *seats, VdActor actor)
{
  VdSeat *seat = g_new(VdSeat, 1);
  *seat = (VdSeat){seats,
                   ++seats->last_id,
                   actor,
                   vd_who_to_id(actor.who),
                   .access = vd_access_new(vd_access_get_document(seats->laptop), actor),
                   .pictures = vd_seat_pictures_new(),
                   .map = vd_map_pictures_new(),
                   .memo = vd_memo_new()};
  GKeyFile *file = seats->ledger->file;
  g_auto(GStrv) seen = g_key_file_get_string_list(file, seat->group, "seen", NULL, NULL);
  if (!vd_seat_is_remote(seat))
    seat->inbox = vd_inbox_new(seat->access, (const char *const *)seen);
  seat->key = g_key_file_get_string(file, seat->group, "key", NULL);
  if (seat->key == NULL || strlen(seat->key) != (gsize)KEY_BYTES * 2)
    draw_key(seat);
  open_box(seat);
  return seat;
}

static void seat_free(gpointer data)
{
  VdSeat *seat = data;
  vd_exchange_remove_seat(seat->all->exchange, seat->id);
  g_free(seat->group);
  g_free(seat->name);
  g_free(seat->key);
  g_clear_pointer(&seat->inbox, vd_inbox_free);
  g_object_unref(seat->access);
  g_clear_pointer(&seat->last_ruling, vd_record_unref);
  g_hash_table_unref(seat->pictures);
  vd_map_pictures_free(seat->map);
  vd_memo_free(seat->memo);
  g_free(seat);
}

VdSeats *vd_seats_new(VdAccess *laptop, VdExchange *exchange, VdLedger *ledger,
                      gboolean takes_photos)
{
  VdSeats *seats = g_new(VdSeats, 1);
  *seats = (VdSeats){laptop,
                     exchange,
                     ledger,
                     g_ptr_array_new_with_free_func(seat_free),
                     .takes_photos = takes_photos,
                     .undo.agreed = g_array_new(FALSE, FALSE, sizeof(int))};
  vd_seats_follow(seats);
  return seats;
}

void vd_seats_free(VdSeats *seats)
{
  g_ptr_array_unref(seats->list);
  g_clear_pointer(&seats->undo.target, vd_record_unref);
  g_clear_pointer(&seats->undo.announced, vd_record_unref);
  g_array_unref(seats->undo.agreed);
  g_free(seats->photo_news);
  g_free(seats);
}

VdSeat *vd_seats_find(const VdSeats *seats, VdActor actor)
{
  VD_EACH (VdSeat, seat, seats->list)
    if (vd_actor_equal(seat->actor, actor))
      return seat;
  return NULL;
}

VdSeat *vd_seats_find_id(const VdSeats *seats, int id)
{
  VD_EACH (VdSeat, seat, seats->list)
    if (seat->id == id)
      return seat;
  return NULL;
}

VdSeat *vd_seats_find_who_id(const VdSeats *seats, const char *id)
{
  VD_EACH (VdSeat, seat, seats->list)
    if (!vd_seat_is_remote(seat) && g_strcmp0(seat->group, id) == 0)
      return seat;
  return NULL;
}

/* Puts the actor's seat at that place in the list. Returns whether anything changed. */
static gboolean place_seat(VdSeats *seats, guint place, VdActor actor, const char *name)
{
  VdSeat *seat = vd_seats_find(seats, actor);
  guint old = 0;
  if (g_ptr_array_find(seats->list, seat, &old)) {
    if (old == place && g_str_equal(seat->name, name))
      return FALSE;
    g_ptr_array_steal_index(seats->list, old);
  } else {
    seat = seat_new(seats, actor);
  }
  g_ptr_array_insert(seats->list, (int)place, seat);
  g_free(seat->name);
  seat->name = g_strdup(name);
  return TRUE;
}

/* Its id may be given to somebody else, who must not have the same key. */
static void forget_the_absent(VdSeats *seats)
{
  g_auto(GStrv) groups = g_key_file_get_groups(seats->ledger->file, NULL);
  for (char **group = groups; *group != NULL; group++) {
    gboolean present = !g_key_file_has_key(seats->ledger->file, *group, "key", NULL);
    VD_EACH (const VdSeat, seat, seats->list)
      present |= g_str_equal(seat->group, *group);
    if (!present)
      seats->ledger->unsaved |= g_key_file_remove_group(seats->ledger->file, *group, NULL);
  }
}

gboolean vd_seats_follow(VdSeats *seats)
{
  g_autoptr(GArray) people = vd_access_list_people(seats->laptop);
  gboolean changed = FALSE;
  guint count = 0;
  for (; count < people->len; count++) {
    const VdPerson *person = &g_array_index(people, VdPerson, count);
    changed |= place_seat(seats, count, vd_actor_of(person->who), person->name);
  }
  if (vd_access_has_umpire(seats->laptop))
    changed |= place_seat(seats, count++, VD_UMPIRE, _("Umpire"));
  changed |= seats->list->len > count;
  g_ptr_array_set_size(seats->list, (int)count);
  if (changed)
    forget_the_absent(seats);
  return changed;
}
