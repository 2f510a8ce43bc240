/* Corrections */
/* clang-format off */

VD_PHRASE(TICKS_OVERRIDDEN, "ticks-overridden", NULL,
          "The ticks on {name} were corrected from {a} to {b}.")
VD_PHRASE(STATE_OVERRIDDEN, "state-overridden", vd_states,
          "The state of {name} was corrected to: {term}.")
VD_PHRASE(ELEMENT_LOST, "element-lost", NULL, "No stands of {name} are left.")
VD_PHRASE(STATE_NOW, "state-now", vd_states, "A correction for {name}: {term}.")
