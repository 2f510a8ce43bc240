#include "browser/laptop.h"

#include "access/vd-news.h"
#include "support/saved.h"

char *copy_example(const char *name)
{
  g_autofree char *example = g_test_build_filename(G_TEST_DIST, "../data/examples", name, NULL);
  g_autofree char *text = saved_read(example);
  char *path = saved_path(name);
  saved_write(path, text);
  return path;
}

Laptop *laptop_new(const char *example)
{
  Laptop *laptop = g_new0(Laptop, 1);
  g_autoptr(GError) error = NULL;
  laptop->path = copy_example(example);
  laptop->document = vd_document_open(laptop->path, VD_SAVING_PATIENT, &error);
  g_assert_no_error(error);
  laptop->umpire = vd_access_new(laptop->document, VD_UMPIRE);
  laptop->phones = vd_phones_new(laptop->umpire);
  return laptop;
}

void laptop_free(Laptop *laptop)
{
  g_object_unref(laptop->phones);
  g_object_unref(laptop->umpire);
  g_object_unref(laptop->document);
  g_free(laptop->path);
  g_free(laptop);
}

static GPtrArray *list_seats(const Laptop *laptop)
{
  g_autoptr(GError) error = NULL;
  if (!vd_phones_is_on(laptop->phones))
    vd_phones_start(laptop->phones, "127.0.0.1", VD_PHONES_FREE_PORT, &error);
  g_assert_no_error(error);
  return vd_phones_list_seats(laptop->phones);
}

static const VdSeatInfo *find_seat(const GPtrArray *seats, const char *name)
{
  for (guint i = 0; i < seats->len; i++) {
    const VdSeatInfo *seat = seats->pdata[i];
    if (name != NULL ? g_str_equal(seat->name, name) : seat->actor.kind == VD_ACTOR_UMPIRE)
      return seat;
  }
  g_error("There is no seat for %s.", name != NULL ? name : "the umpire");
}

void laptop_seat(const Laptop *laptop, Browser *phone, const char *name)
{
  g_autoptr(GPtrArray) seats = list_seats(laptop);
  const VdSeatInfo *seat = find_seat(seats, name);
  page_open(phone, seat->url);
  page_wait_for(phone, "#who", seat->name);
}

VdActor laptop_actor(const Laptop *laptop, const char *name)
{
  g_autoptr(GPtrArray) seats = list_seats(laptop);
  return find_seat(seats, name)->actor;
}

void laptop_enter(const Laptop *laptop, const char *line)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(VdQuick) quick = vd_quick_parse(vd_access_get_asker(laptop->umpire), line, &error);
  g_autoptr(VdRequest) request = quick != NULL ? vd_quick_to_request(quick, &error) : NULL;
  g_autoptr(VdRecord) record =
      request != NULL ? vd_access_run(laptop->umpire, request, &error) : NULL;
  if (record == NULL)
    g_error("“%s” was refused: %s", line, error->message);
}

void laptop_undo(const Laptop *laptop)
{
  g_autoptr(VdRecord) undone = vd_access_undo(laptop->umpire, NULL);
  g_assert_nonnull(undone);
}

const VdGame *laptop_game(const Laptop *laptop)
{
  return vd_document_get_game(laptop->document);
}

guint laptop_count_listeners(const Laptop *laptop)
{
  g_autoptr(GArray) listeners = vd_access_list_listeners(laptop->umpire);
  return listeners->len;
}

void laptop_wait_until_all_is_told(const Laptop *laptop)
{
  for (gint64 wait = 0; laptop_count_listeners(laptop) > 0;)
    keep_waiting(&wait, "the list of things to tell to empty");
}
