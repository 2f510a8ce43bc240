/*
 * Every phrase: its name, its code in files, the terms that {term} is one of, and its words.
 * A code never changes, and neither do the values that its words may use. In the words, {+a} is a
 * number with its sign. A unit's own name may be plural (Rangers), so no verb has to agree with it.
 * This list is included wherever it is needed, so it has no `#pragma once`.
 */
/* clang-format off */

VD_PHRASE(TEXT, "text", NULL, "{text}")

#include "game/phrases/vd-phrases-titles.h"
#include "game/phrases/vd-phrases-roster.h"
#include "game/phrases/vd-phrases-turn.h"
#include "game/phrases/vd-phrases-markers.h"
#include "game/phrases/vd-phrases-cards.h"
#include "game/phrases/vd-phrases-figures.h"
#include "game/phrases/vd-phrases-couriers.h"
#include "game/phrases/vd-phrases-scouting.h"
#include "game/phrases/vd-phrases-terrain.h"
#include "game/phrases/vd-phrases-dice.h"
#include "game/phrases/vd-phrases-map.h"
#include "game/phrases/vd-phrases-corrections.h"
#include "game/phrases/vd-phrases-retired.h"
#include "game/phrases/vd-phrases-withdrawals.h"
