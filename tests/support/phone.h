#pragma once

#include "phones/vd-phones.h"
#include "support/saved.h"

#include <json-glib/json-glib.h>

/* A game that is served on the loopback, and phones that talk to it. It needs isolated folders. */

typedef struct {
  VdDocument *document;
  VdAccess *access;
  VdPhones *phones;
} Served;

/* Takes the history, and saves it under that name. The phones are still off. */
Served *served_new(const char *name, VdHistory *history);
/* table_setup, with a second Red player called Hood, on turn 1. The phones are on. */
Served *served_table(gboolean umpire);
void served_start(Served *served);
/* Closes the game, and opens and serves it again. */
void served_restart(Served *served);
void served_free(Served *served);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Served, served_free)

/* Interned: the key of the seat with that name. The remote's is `Umpire`. */
const char *served_key(const Served *served, const char *who);

/* One request, on a connection of its own. */
typedef struct {
  GSocket *socket;
  GString *received;
  int status; /* 0 until all of the answer is there; -1 if it was closed with none. */
  const char *body;
  gsize size;
} Talk;

/* Connects from that loopback address, and sends nothing. */
Talk *talk_open(const Served *served, const char *from);
void talk_write(Talk *talk, const char *text);
/* The key and the body may be NULL. With a body, it is a POST. */
Talk *talk_begin(const Served *served, const char *key, const char *path, const char *body);
/* Runs the main loop until it is answered, and returns the status. */
int talk_finish(Talk *talk);
void talk_free(Talk *talk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Talk, talk_free)

int phone_status(const Served *served, const char *key, const char *path, const char *body);
/* New strings: the body of an answer that must be 200. In an act, ` stands for ". */
char *phone_get(const Served *served, const char *who, const char *path);
char *phone_act(const Served *served, const char *who, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* A new string: what the JSONPath finds in the JSON, with | between the values. */
char *json_find(const char *json, const char *path);

#define assert_shows(served, who, path, wanted)                                                    \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *state_ = phone_get((served), (who), "/state");                                \
    g_autofree char *found_ = json_find(state_, (path));                                           \
    g_assert_cmpstr(found_, ==, (wanted));                                                         \
  }                                                                                                \
  G_STMT_END

/* The answer to the act has these words. */
#define assert_answers(served, who, words, ...)                                                    \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *answer_ = phone_act((served), (who), __VA_ARGS__);                            \
    assert_contains(answer_, (words));                                                             \
  }                                                                                                \
  G_STMT_END
#define assert_done(served, who, ...) assert_answers(served, who, "\"ok\":true", __VA_ARGS__)
