/* Markers */
/* clang-format off */

VD_PHRASE(HAS_MOVED, "has-moved", NULL, "{name} has moved for this turn (house: once a turn).")
VD_PHRASE(NIGHT_NOW, "night-now", NULL, "It is night: no marker is detected beyond {limit}.")
VD_PHRASE(DAY_NOW, "day-now", NULL, "It is day.")
VD_PHRASE(SEEN_FROM, "seen-from", NULL, "Measured from {name}:")
VD_PHRASE(CLOSE, "close", NULL, "{name}: {distance}, within close range, {limit}.")
VD_PHRASE(IN_SIGHT, "in-sight", NULL, "{name}: {distance}, in clear view.")
VD_PHRASE(BLOCKED, "blocked", NULL,
          "{name}: {distance}, beyond close range, {limit}, and the view is blocked.")
VD_PHRASE(TOO_FAR, "too-far", NULL, "{name}: {distance}, beyond the range by day, {limit}.")
VD_PHRASE(TOO_DARK, "too-dark", NULL, "{name}: {distance}, beyond the range at night, {limit}.")
VD_PHRASE(CONCEALED, "concealed", NULL,
          "{name} is concealed, so it is known to be real and no more.")
VD_PHRASE(BEYOND_FIGURE_RANGE, "beyond-figure-range", NULL,
          "{name} is beyond figure range, {limit}.")
VD_PHRASE(NOTHING_DETECTED, "nothing-detected", NULL, "Nothing is detected.")
VD_PHRASE(NOTHING_NEW, "nothing-new", NULL, "Nothing new is detected.")
VD_PHRASE(REMOVE, "remove", NULL, "Remove {name}.")
VD_PHRASE(IS_NO_SCOUT, "is-no-scout", NULL, "{name} is no longer a scout or an outpost.")
VD_PHRASE(NEXT_MOVE, "next-move", NULL, "Next marker move: {name}.")
VD_PHRASE(EACH_MOVES_NOW, "each-moves-now", NULL, "From now on, each marker moves once a turn.")
VD_PHRASE(NOT_MEASURED, "not-measured", NULL, "{name}: the distance makes no difference.")
VD_PHRASE(REMOVE_THESE, "remove-these", NULL, "Remove {pieces}.")
VD_PLURAL(ARE_REAL, "are-real", NULL, "{pieces} is real.", "{pieces} are real.")
VD_PLURAL(RAISE_DUST, "raise-dust", NULL, "{pieces} is real: mark it with dust.", "{pieces} are real: mark them with dust.")
VD_PHRASE(SCOUT_NOW, "scout-now", NULL, "{name} is a scout or an outpost.")
VD_PHRASE(SCOUT_BONUS, "scout-bonus", NULL, "Its close range is {limit} longer.")
