#pragma once

#include "game/history/vd-history.h"

/* A game told afterwards: the truth beside what was believed. All of it is secret until then. */

typedef enum {
  VD_TOPIC_FALSE_REPORT,
  VD_TOPIC_DUMMY,
  VD_TOPIC_COURIER,
  VD_TOPIC_DIE,
  VD_TOPIC_OVERRIDE,
  VD_N_LISTED_TOPICS, /* Those above are also gathered over the whole game. */
  VD_TOPIC_RULING = VD_N_LISTED_TOPICS,
  VD_TOPIC_PIECE,
} VdTopic;
extern const VdTerm vd_topics[];

/* No text is NULL. */
typedef struct {
  VdTopic topic;
  int turn;
  guint sides;     /* Whose belief it is: a bit for each, by its place in VdDebrief.sides. */
  gboolean misled; /* What was believed was wrong. */
  char *subject;
  char *truth;
  char *belief;
} VdDisclosure;

typedef struct {
  GPtrArray *sides;       /* VdSide, as the game ended */
  GPtrArray *turns;       /* VdGame, at the end of each turn from deployment on */
  GPtrArray *disclosures; /* VdDisclosure, in the order of play */
  GHashTable *by_turn;    /* From a turn to an array of its disclosures. */
} VdDebrief;

/* It shares nothing that a later change to the history could alter. */
VdDebrief *vd_debrief_new(const VdHistory *history);
void vd_debrief_free(VdDebrief *debrief);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdDebrief, vd_debrief_free)

/* New arrays of borrowed disclosures. A turn's leaves out the dummies, which span many. */
GPtrArray *vd_debrief_list_topic(const VdDebrief *debrief, VdTopic topic);
GPtrArray *vd_debrief_list_turn(const VdDebrief *debrief, int turn);

/* A new array that owns its disclosures: each piece at the end of turns[index]. */
GPtrArray *vd_debrief_list_pieces(const VdDebrief *debrief, guint index);
/* The same, of only those that read otherwise than on the turn before. */
GPtrArray *vd_debrief_list_changed(const VdDebrief *debrief, guint index);

/* A new string: `Turn 3, 08:30`. */
char *vd_debrief_name_turn(const VdDebrief *debrief, guint index);
/* Why a topic's list is empty. */
const char *vd_topic_absence(VdTopic topic);
