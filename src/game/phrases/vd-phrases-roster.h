/* The working: roster and dice */
/* clang-format off */

VD_PHRASE(OPTION_IS, "option-is", NULL, "{name} is now {text}.")
VD_PLURAL(ADDED, "added", NULL, "{n} piece added.", "{n} pieces added.")
VD_PLURAL(DEALT, "dealt", NULL, "{name}: {n} number dealt.", "{name}: {n} numbers dealt.")
VD_PHRASE(DEAL_UNDONE, "deal-undone", NULL, "The numbers of {name} will be dealt again.")
VD_PHRASE(TOOK_SPARE, "took-spare", NULL,
          "The pieces of {name} are printed, so what is new took a spare number. That may give it away: a fresh deal would hide it.")
VD_PHRASE(ARRIVAL_GAP, "arrival-gap", NULL,
          "The reinforcements of {name} now come out of the order of their numbers, so a gap will show. A fresh deal would renumber those that are still to come.")
VD_PHRASE(LATE_RENUMBERED, "late-renumbered", NULL,
          "Only the pieces of {name} that are still to come were dealt again. Print those again.")
VD_PHRASE(COMES_ALONG, "comes-along", NULL, "{name} comes with it, on turn {n}.")
VD_PHRASE(NUMBER_GAP, "number-gap", NULL,
          "The numbers of {name} are fixed, so this leaves a gap in them. A fresh deal would close it.")
VD_PHRASE(REPRINT, "reprint", NULL,
          "The printed pieces of {name} no longer match their numbers. Print them again.")
VD_PHRASE(NUMBER_SWAPPED, "number-swapped", NULL,
          "{name} had that number, and takes the other one.")
VD_PHRASE(REROLLED, "rerolled", NULL, "The die was rolled again.")
VD_PHRASE(SAME_DIE, "same-die", NULL, "Die: {n}, as before.")
VD_PHRASE(SKILL, "skill", vd_skills, "Commander’s skill, {term}: {+a}")
VD_PHRASE(ROW_BETWEEN, "row-between", NULL, "Modified roll {n}, in the row {a} to {b}.")
VD_PHRASE(ROW_AT_MOST, "row-at-most", NULL, "Modified roll {n}, in the row {b} or less.")
VD_PHRASE(ROW_AT_LEAST, "row-at-least", NULL, "Modified roll {n}, in the row {a} or more.")
VD_PHRASE(MANY_CORPS, "many-corps", NULL,
          "{name} has {a} corps, and the table ends at nine: column 9 is used (house).")
VD_PLURAL(CARDS_ALLOWED, "cards-allowed", NULL,
          "Column {a}: {n} dummy card is allowed.",
          "Column {a}: {n} dummy cards are allowed.")
VD_PLURAL(MARKERS_ALLOWED, "markers-allowed", NULL,
          "Real markers: {a}. They bring {n} dummy.",
          "Real markers: {a}. They bring {n} dummies.")
VD_PHRASE(COUNT_OVERRIDDEN, "count-overridden", NULL,
          "{a} dummies taken in place of the {b} allowed.")
VD_PLURAL(GETS_CARDS, "gets-cards", NULL, "You have {n} dummy card.", "You have {n} dummy cards.")
VD_PLURAL(GETS_MARKERS, "gets-markers", NULL,
          "You have {n} dummy marker.",
          "You have {n} dummy markers.")
VD_PLURAL(HOLDS_BACK, "holds-back", NULL,
          "You hold back {n} of them, to come out as a detachment.",
          "You hold back {n} of them, to come out as detachments.")

/* Reinforcements, detaching and merging */
VD_PHRASE(DID_ARRIVAL, "did-arrival", NULL, "Arrival of {name} moved to turn {b}")
VD_PHRASE(DID_ARRIVALS, "did-arrivals", NULL, "Arrivals of {name} moved from turn {a} to turn {b}")
VD_PHRASE(NOW_ARRIVES, "now-arrives", NULL, "Now due on turn {b}: {name}.")
VD_PHRASE(DID_DETACH, "did-detach", NULL, "Detach {name} from {other}")
VD_PHRASE(DID_MERGE, "did-merge", NULL, "Merge {name} into {other}")
VD_PHRASE(DETACHED, "detached", NULL, "A detachment leaves {other}: put down {name}.")
VD_PHRASE(MERGED, "merged", NULL, "{name} joins {other}: take it off the table.")
VD_PHRASE(LIES_OPEN, "lies-open", NULL, "{name} lies uncovered.")
VD_PHRASE(SPARE_SYMBOL, "spare-symbol", vd_arms, "The symbol for the spare card {name}: {term}.")
VD_PHRASE(NOW_REAL, "now-real", NULL, "{name} was a dummy, and now holds the troops.")
VD_PLURAL(STILL_HELD, "still-held", NULL,
          "Held back by {name}: {n} dummy.",
          "Held back by {name}: {n} dummies.")
VD_PLURAL(TICKS_RETURN, "ticks-return", NULL,
          "{n} more tick had gone with a dummy, and counts now.",
          "{n} more ticks had gone with a dummy, and count now.")
