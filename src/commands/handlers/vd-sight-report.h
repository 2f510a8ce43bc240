#pragma once

#include "commands/vd-act.h"

/*
 * C7. A report is a list of facts, each a phrase that does not yet name the card: first what the
 * card is, then the details. A card keeps the facts that each listener has been told, so that only
 * what is new or has changed is said. Nothing here asks whether the card or its observer is real.
 */

/* A new list, which is empty if nothing can be made out. The remarks are strings. */
GPtrArray *vd_sight_list_facts(const VdGame *game, const VdPiece *card, VdBand band,
                               const GPtrArray *remarks);

/* A new list of those that the listener has not been told. */
GPtrArray *vd_sight_list_news(const VdPiece *card, VdWho who, const GPtrArray *facts);

/* Whether one sentence can tell this news of many cards. */
gboolean vd_sight_is_brief(const GPtrArray *news);

/* Tells the news, or that there is none. The courier who has brought it may be NULL. */
void vd_step_tell_news(VdAct *act, VdWho who, gboolean aloud, const VdPiece *card,
                       const VdCourier *courier, const GPtrArray *news);
