#pragma once

#include "browser/page.h"
#include "phones/vd-phones.h"

/* The laptop: a game that is open, and its server on loopback. */
typedef struct {
  char *path;
  VdDocument *document;
  VdAccess *umpire;
  VdPhones *phones;
} Laptop;

/* A new string: the path of a copy of that file of data/examples, in the test's own folder. */
char *copy_example(const char *name);
#define QUATRE_BRAS "cards-quatre-bras.vedette"

/* With a copy of that example. The phones go on when a seat is first wanted. */
Laptop *laptop_new(const char *example);
void laptop_free(Laptop *laptop);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Laptop, laptop_free)

/* Opens the page of the seat with that name; with NULL, the remote. */
void laptop_seat(const Laptop *laptop, Browser *phone, const char *name);
VdActor laptop_actor(const Laptop *laptop, const char *name);

/* The umpire's ruling, as a quick-entry line. It fails the test if it is refused. */
void laptop_enter(const Laptop *laptop, const char *line);
void laptop_undo(const Laptop *laptop);
const VdGame *laptop_game(const Laptop *laptop);

/* How many sides and players are on the umpire's list of things to tell. */
guint laptop_count_listeners(const Laptop *laptop);
void laptop_wait_until_all_is_told(const Laptop *laptop);
