#pragma once

#include "game/model/vd-game.h"
#include "rules/vd-card-rules.h"

/* C12: the rule set's own words for overcrowding. */
VdPhraseCode vd_penalty_phrase_code(const VdRow *row);

/* A new phrase: this game's penalty, in the umpire's own words if the table has them. */
VdPhrase *vd_penalty_new_phrase(const VdGame *game);
