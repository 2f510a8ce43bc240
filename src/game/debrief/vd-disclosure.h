#pragma once

#include "game/debrief/vd-debrief.h"

/* What the parts of the debrief share. */

/* An empty list that owns its disclosures. */
GPtrArray *vd_disclosure_list_new(void);
/* Appends one, which takes the three texts, and returns it. */
VdDisclosure *vd_disclose(GPtrArray *list, VdTopic topic, int turn, char *subject, char *truth,
                          char *belief);
/* Adds a line to one of a disclosure's texts. */
void vd_disclosure_extend(char **text, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The bit of that side; for 0, everyone's. */
guint vd_debrief_side_bit(const VdDebrief *debrief, int side);

/* Whether by this event a side learned something of a card. */
gboolean vd_event_is_report(const VdRecord *record, const VdEvent *event);

/* The orders, and the dispatches that never left. The game is the history's own. */
void vd_debrief_add_writings(VdDebrief *debrief, const VdGame *game);

/* Follows each courier and each dummy from turn to turn, as a game is replayed. */
typedef struct VdTrail VdTrail;
VdTrail *vd_trail_new(VdDebrief *debrief);
/* Call it before the event is applied to the game. */
void vd_trail_follow(VdTrail *trail, const VdGame *game, const VdRecord *record,
                     const VdEvent *event);
/* Discloses what is still open when the game ends, and frees the trail. */
void vd_trail_finish(VdTrail *trail, const VdGame *game);
