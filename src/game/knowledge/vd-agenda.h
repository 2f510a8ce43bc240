#pragma once

#include "game/history/vd-history.h"
#include "game/model/vd-actor.h"

/* All that is pending at the table, so that the umpire need keep none of it in mind. */

typedef enum {
  VD_SECTION_DISPATCHES,
  VD_SECTION_DUE,
  VD_SECTION_HANDED_IN,
  VD_SECTION_ORDERS,
  VD_SECTION_RIDING,
  VD_SECTION_ROUND,
  VD_SECTION_CROWDED,
  VD_SECTION_MEASURE,
  VD_SECTION_COMING,
} VdAgendaSection;
/* Their codes and headings. */
extern const VdTerm vd_agenda_sections[];

/* Beside each stands what its id is of. */
typedef enum {
  VD_AGENDA_MOVE,     /* The side whose marker moves. */
  VD_AGENDA_FIGURES,  /* The card. */
  VD_AGENDA_COURIER,  /* The courier. */
  VD_AGENDA_REPORT,   /* The scouting. */
  VD_AGENDA_CROWDED,  /* The card. */
  VD_AGENDA_ARRIVAL,  /* One of the pieces. */
  VD_AGENDA_MEASURE,  /* The side whose cards are worth measuring. */
  VD_AGENDA_DISPATCH, /* The dispatch. */
  VD_AGENDA_ORDERS,   /* Nothing. */
} VdAgendaKind;
extern const VdTerm vd_agenda_kinds[];

typedef struct {
  VdAgendaSection section;
  VdAgendaKind kind;
  int id;   /* 0 if the actor can do nothing about it. */
  int turn; /* When it falls due. */
  char *title;
  char *detail;
} VdAgendaItem;

/*
 * A new array of VdAgendaItem, by section and then by turn. A side or a player gets only what they
 * know: no couriers and no results.
 */
GPtrArray *vd_agenda_list(const VdHistory *history, VdActor actor);
