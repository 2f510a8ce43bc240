/* Cards */
/* clang-format off */

VD_PHRASE(BAND, "band", vd_bands, "{name} at {distance}. Band: {term}, out to {limit}.")
VD_PHRASE(NO_BAND, "no-band", NULL, "{name} at {distance} is beyond every band.")
VD_PHRASE(VIEW_BLOCKED, "view-blocked", NULL, "{name} at {distance}: the view is blocked.")
VD_PHRASE(CALLS_FIGURES, "calls-figures", NULL, "Within {limit}, which calls for figures.")
VD_PHRASE(CALLS_OPEN, "calls-open", NULL, "Within {limit}, so the card is uncovered.")
VD_PHRASE(CALLS_COVERED, "calls-covered", NULL,
          "Beyond {limit}, so this does not uncover the card.")
VD_PHRASE(COVER_STORY, "cover-story", NULL, "{name} is reported from its cover story (house).")
VD_PHRASE(ADD_HEADING, "add-heading", NULL, "Add its speed and heading yourself.")
VD_PHRASE(RIDE_ASSUMED, "ride-assumed", NULL,
          "No distance to the commander was given, so the courier rides the sighting’s distance.")
VD_PHRASE(ALREADY_WAITING, "already-waiting", NULL, "The figures of {name} are waiting already.")
VD_PHRASE(DID_SIGHT_ALL, "did-sight-all", NULL, "Sighting of {pieces}")
VD_PLURAL(DID_SIGHT_MORE, "did-sight-more", NULL,
          "Sighting of {pieces}, and {n} other card",
          "Sighting of {pieces}, and {n} other cards")
VD_PHRASE(PIECES, "pieces", NULL, "{pieces}")
VD_PHRASE(NOTHING_SEEN, "nothing-seen", NULL, "Nothing can be made out at {pieces}.")
VD_PHRASE(NO_NEWS_OF, "no-news-of", NULL, "Nothing new on {pieces}.")
VD_PHRASE(DUST_AT, "dust-at", NULL, "Dust at {pieces}: troops may be there.")
VD_PLURAL(IS_INFANTRY, "is-infantry", NULL, "{pieces} is infantry.", "{pieces} are infantry.")
VD_PLURAL(IS_CAVALRY, "is-cavalry", NULL, "{pieces} is cavalry.", "{pieces} are cavalry.")
VD_PLURAL(IS_ARTILLERY, "is-artillery", NULL, "{pieces} is artillery.", "{pieces} are artillery.")
VD_PLURAL(IS_VEHICLES, "is-vehicles", NULL, "{pieces} is a column of vehicles.", "{pieces} are columns of vehicles.")
VD_PLURAL(IS_MOUNTED, "is-mounted", NULL,
          "{pieces} is cavalry or artillery.",
          "{pieces} are cavalry or artillery.")
VD_PHRASE(MORE_ON, "more-on", NULL, "More on {name}.")
VD_PHRASE(ABOUT_MEN, "about-men", NULL, "About {a} men.")
VD_PHRASE(ABOUT_UNITS, "about-units", NULL, "Some {a} to {b} units.")
VD_PHRASE(WITH_GUNS, "with-guns", NULL, "Has guns.")
VD_PHRASE(WITHOUT_GUNS, "without-guns", NULL, "No guns seen.")
VD_PHRASE(DRILL_GREEN, "drill-green", NULL, "Ragged drill.")
VD_PHRASE(DRILL_REGULAR, "drill-regular", NULL, "Steady drill.")
VD_PHRASE(DRILL_VETERAN, "drill-veteran", NULL, "Excellent drill.")
VD_PHRASE(FLAGS_OF, "flags-of", NULL, "Flags: {text}.")
VD_PHRASE(UNCOVER_ALL, "uncover-all", NULL, "Uncover {pieces}.")
VD_PHRASE(PLACED_ALREADY, "placed-already", NULL, "The figures of {pieces} are on the table already.")
VD_PHRASE(WAIT_FOR_ORDERS, "wait-for-orders", NULL, "After the orders of turn {a}, place {pieces}.")
VD_PHRASE(DUE_AFTER_ORDERS, "due-after-orders", NULL, "After this turn’s orders, place {pieces}.")
VD_PHRASE(MAY_NOT_REACT, "may-not-react", NULL,
          "You may not react to {pieces} until the courier is in.")
VD_PLURAL(STAYS_CARD, "stays-card", NULL, "{pieces} stays a card.", "{pieces} stay cards.")
VD_PHRASE(ONLY_DUMMIES_SAW, "only-dummies-saw", NULL,
          "Only dummies have come that near {name}, and they force no figures out (house).")
VD_PHRASE(MAY_REACT, "may-react", NULL, "The news of {name} has reached you: you may react.")
VD_PLURAL(HAS_UNITS, "has-units", NULL, "It has {n} unit.", "It has {n} units.")
VD_PLURAL(HAS_BATTERIES, "has-batteries", NULL, "It has {n} battery.", "It has {n} batteries.")
VD_PHRASE(NEEDS_ROOM, "needs-room", NULL, "Its frontage is {distance} and its depth {limit}.")
VD_PHRASE(WAVE_HITS, "wave-hits", NULL, "Hits on wave {a}: {text}.")
VD_PLURAL(WAVE_SHARE, "wave-share", NULL,
          "Wave {a} takes {b}, shared among {n} unit.",
          "Wave {a} takes {b}, shared among {n} units.")
VD_PHRASE(LEFTOVERS, "leftovers", NULL,
          "Shares are rounded, and the dice pick who takes the leftovers (house).")
VD_PHRASE(HITS_OVERRIDDEN, "hits-overridden", NULL, "The hits on {name} were adjusted by hand.")
VD_PLURAL(HAS_TICKS, "has-ticks", NULL, "{name} has {n} tick.", "{name} has {n} ticks.")
VD_PHRASE(COUNTER_DOWN, "counter-down", NULL, "A counter stands in for {name}.")
VD_PHRASE(COUNTER_UP, "counter-up", NULL, "Put the card of {name} back in place of its counter.")
VD_PHRASE(OVERLAP, "overlap", NULL,
          "{name} and {other} overlap. They stay in the space allotted, and both suffer until they have redeployed.")
VD_PHRASE(PENALTY_LEGACY_OF_GLORY, "penalty-legacy-of-glory", NULL,
          "They are confused, also if attacked meanwhile, and take a panic check at −3. If they pass, they may not advance until redeployed. No new orders.")
VD_PHRASE(PENALTY_EMPIRE, "penalty-empire", NULL,
          "They are two morale grades lower, and disordered. No new orders.")
VD_PHRASE(PENALTY_JOHNNY_REB, "penalty-johnny-reb", NULL,
          "They may not advance until redeployed, and are tactically surprised and disordered.")
VD_PHRASE(PENALTY_AGE_OF_REASON, "penalty-age-of-reason", NULL,
          "They are disorganized, and check morale at a further −2. Gaps are opened sideways only, never backwards.")
VD_PHRASE(PENALTY_OTHER, "penalty-other", NULL,
          "They may not advance, have lower morale, are disordered and must redeploy. No change of orders. Any formation morale check takes the worst other modifier.")
VD_PLURAL(LEAST_HALT, "least-halt", NULL,
          "They halt for at least {n} turn.",
          "They halt for at least {n} turns.")
VD_PHRASE(PRESS_ON, "press-on", NULL,
          "A unit may press on under the other penalties, and its commander may take a skill check to withdraw out of artillery range and redeploy there.")
VD_PLURAL(STILL_HALTED, "still-halted", NULL,
          "{name} is still overcrowded, and halts for at least {n} more turn.",
          "{name} is still overcrowded, and halts for at least {n} more turns.")
VD_PHRASE(STILL_CROWDED, "still-crowded", NULL,
          "{name} is still overcrowded, until it has redeployed.")
VD_PHRASE(REDEPLOYED, "redeployed", NULL, "{name} has redeployed.")
VD_PHRASE(HALT_OVERRIDDEN, "halt-overridden", NULL, "{name} redeployed before its halt was over.")
