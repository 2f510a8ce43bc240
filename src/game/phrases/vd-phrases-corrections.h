/* Corrections */
/* clang-format off */

VD_PHRASE(TICKS_OVERRIDDEN, "ticks-overridden", NULL,
          "The ticks on {name} were corrected from {a} to {b}.")
VD_PHRASE(STATE_OVERRIDDEN, "state-overridden", vd_states,
          "The state of {name} was corrected to: {term}.")
VD_PHRASE(ELEMENT_LOST, "element-lost", NULL, "No stands of {name} are left.")
VD_PHRASE(DESTROYED, "destroyed", NULL, "{name} is destroyed.")
VD_PHRASE(COVER_AGAIN, "cover-again", NULL, "Correction: {name} is a covered card.")
VD_PHRASE(CARD_AGAIN, "card-again", NULL, "Correction: {name} is an uncovered card.")
VD_PHRASE(COUNTS_AS, "counts-as", vd_states, "Correction: {name} counts as “{term}”.")
