/* Scouting */
/* clang-format off */

VD_PHRASE(SCOUTS, "scouts", NULL,
          "Scouting {other} ends the activation of {name}. The report comes at the end of the round.")
VD_PHRASE(FINDS_ROUTE, "finds-route", NULL,
          "{name} found a route through {other}, to use next turn. That ends the activation.")
VD_PHRASE(SCOUT_BLOCKED, "scout-blocked", NULL, "The scouting of {other} is blocked by {name}.")
VD_PHRASE(SCOUT_DECLARED, "scout-declared", NULL,
          "A scout of {name} looks into {other}. You may block it with a hidden element within {distance} of the scout.")
VD_PHRASE(DID_BLOCK, "did-block", NULL, "Block the scouting of {other}")
VD_PHRASE(DID_ROUND_DONE, "did-round-done", NULL, "End the round for {name}")
VD_PHRASE(ROUND_WAITS, "round-waits", NULL, "The round is over for {name}, and goes on for {other}.")
VD_PHRASE(ACTION_SPENT, "action-spent", NULL, "There is no roll, and the action is spent (house).")
VD_PHRASE(IN_RANGE, "in-range", NULL, "{distance}, within scouting range, {limit}.")
VD_PHRASE(AREA_EMPTY, "area-empty", NULL,
          "Nothing is hidden in {name}, so the bare die counts (house).")
VD_PHRASE(AREA_UNKNOWN, "area-unknown", NULL,
          "No element is listed in an area named “{name}”. If that is a slip, undo this.")
VD_PHRASE(AREA_HOLDS, "area-holds", NULL, "Really in {name}: {troops}.")
VD_PHRASE(AGAINST, "against", NULL, "Against {troops}:")
VD_PHRASE(VEHICLE_SCOUT, "vehicle-scout", NULL,
          "Vehicle scout against infantry or dug-in artillery: {+a}")
VD_PHRASE(HIDDEN_VEHICLES, "hidden-vehicles", NULL, "Hidden vehicles: {+a}")
VD_PHRASE(CAMOUFLAGE, "camouflage", NULL, "Camouflaged position (house): {+a}")
VD_PHRASE(RESULT, "result", vd_results, "Result (house table): {term}.")
VD_PHRASE(FALSE_REPORT, "false-report", NULL,
          "An unmodified {n}: a false report, for the whole area.")
VD_PHRASE(RESULT_OVERRIDDEN, "result-overridden", vd_results, "The result was set to: {term}.")
VD_PHRASE(STORY_OVERRIDDEN, "story-overridden", NULL, "The report was rewritten.")
VD_PHRASE(DRAFTED_SO_FAR, "drafted-so-far", NULL, "Report {n}, if the round ended now:")
VD_PHRASE(AREA_CHANGED, "area-changed", NULL, "{name} is read again, as the round ends.")
VD_PHRASE(STORY_OUTDATED, "story-outdated", NULL,
          "What is hidden in {name} has changed since you rewrote the report. Your words stand.")
VD_PHRASE(ACTIVATION_OVERRIDDEN, "activation-overridden", NULL,
          "{name} was allowed to act again after scouting.")
VD_PHRASE(WILL_PLACE, "will-place", NULL, "To be placed: {troops}.")
VD_PHRASE(WAS_FALSE, "was-false", NULL, "The report of {name} on {other} is false.")
VD_PHRASE(WAS_RESULT, "was-result", vd_results, "The report of {name} on {other}: {term}.")
VD_PHRASE(REPORT_NOTHING, "report-nothing", NULL, "Word from {name}: no enemy to report in {other}.")
VD_PHRASE(REPORT_EMPTY, "report-empty", NULL, "Word from {name}: {other} is empty.")
VD_PHRASE(REPORT_NO_MORE, "report-no-more", NULL, "Word from {name}: nothing more is hidden in {other}.")
VD_PHRASE(REPORT_TROOPS, "report-troops", NULL,
          "Word from {name}: there are troops in {other}, about {troops}.")
VD_PHRASE(REPORT_SPOTTED, "report-spotted", NULL, "Word from {name}: the enemy was spotted in {other}.")
VD_PHRASE(REPORT_ALSO, "report-also", NULL, "Also there: about {troops}.")
VD_PHRASE(REPORT_WORDS, "report-words", NULL, "Word from {name} on {other}: {text}")
VD_PHRASE(PUT_TOKENS, "put-tokens", NULL, "Put down a token or two: not spotted, so direct fire is halved.")
VD_PHRASE(ACT_NEXT, "act-next", NULL, "Act on it from your next initiative.")
VD_PHRASE(PLACE_ELEMENT, "place-element", NULL, "Place {name}: {troops}.")
VD_PHRASE(PLACE_ELEMENT_IN, "place-element-in", NULL, "Place {name} in {other}: {troops}.")
VD_PHRASE(PLACE_TROOPS, "place-troops", NULL, "Place {troops} in {other}.")
VD_PLURAL(STILL_HIDDEN, "still-hidden", NULL,
          "{n} stand of {name} stays hidden.", "{n} stands of {name} stay hidden.")
VD_PHRASE(STAY_SPOTTED, "stay-spotted", NULL, "They stay spotted until they move.")
VD_PHRASE(ROUND_ENDS, "round-ends", NULL, "The round ends.")
VD_PHRASE(TAKE_OFF, "take-off", NULL, "Take {name} off the table.")
VD_PLURAL(STANDS_NOW, "stands-now", NULL,
          "The strength of {name} is now {n} stand.",
          "The strength of {name} is now {n} stands.")
VD_PHRASE(DIGS_IN, "digs-in", NULL, "{name} dug in. Moving will end that.")
VD_PHRASE(NOW_IN, "now-in", NULL, "{name} moved into {other}.")
VD_PHRASE(LEAVES_POSITION, "leaves-position", NULL, "{name} left a prepared position.")
VD_PHRASE(MAY_HIDE, "may-hide", NULL,
          "{name} moved, so the game’s own sighting rules apply, and the stands may be hidden again.")
