/* No longer written, but old logs have them. */
/* clang-format off */

VD_PHRASE(DRAFTED, "drafted", NULL, "Report {n}, to be told at the end of the round:")
VD_PHRASE(REPORT_GONE, "report-gone", NULL, "Seen there, but gone since: {troops}.")
VD_PHRASE(HAS_LEFT, "has-left", NULL,
          "{name} left {other} after it was scouted, and will not be placed (house).")
VD_PHRASE(TOKENS, "tokens", NULL,
          "Put down a token stand or two. They are not spotted: they take area fire, direct fire halves its attack number, rounding up, and indirect fire is normal.")
VD_PHRASE(MAY_ACT, "may-act", NULL, "You may act on this from your next initiative.")
VD_PHRASE(HAS_SCOUTED, "has-scouted", NULL,
          "{name} scouted in this round, which ended the activation.")
VD_PHRASE(DUMMY_OBSERVER, "dummy-observer", NULL,
          "{name} is a dummy: it uncovers cards, but reports nothing and never forces figures out (house).")
VD_PHRASE(DUMMY_SEES_NOTHING, "dummy-sees-nothing", NULL,
          "{name} is your dummy, so it has nothing to report.")
VD_PHRASE(SEE_NOTHING, "see-nothing", NULL, "Nothing can be made out at {name}.")
VD_PHRASE(SEE_DUST, "see-dust", NULL, "There is dust at {name}: troops may be there.")
VD_PHRASE(SEE_INFANTRY, "see-infantry", NULL, "{name} is infantry.")
VD_PHRASE(SEE_MOUNTED, "see-mounted", NULL, "{name} is cavalry or artillery.")
VD_PHRASE(SEE_VEHICLES, "see-vehicles", NULL, "{name} is a column of vehicles.")
VD_PHRASE(SEE_MEN, "see-men", NULL, "It is roughly {a} strong.")
VD_PHRASE(SEE_UNITS, "see-units", NULL, "It has some {a} to {b} units.")
VD_PHRASE(SEE_GUNS, "see-guns", NULL, "It has guns.")
VD_PHRASE(SEE_NO_GUNS, "see-no-guns", NULL, "No guns can be seen.")
VD_PHRASE(SEE_GREEN, "see-green", NULL, "Its drill looks ragged.")
VD_PHRASE(SEE_REGULAR, "see-regular", NULL, "Its drill looks steady.")
VD_PHRASE(SEE_VETERAN, "see-veteran", NULL, "Its drill looks excellent.")
VD_PHRASE(SEE_FLAGS, "see-flags", NULL, "Its flags show who it is: {text}.")
VD_PHRASE(UNCOVER, "uncover", NULL, "Uncover {name}.")
VD_PHRASE(ON_TABLE, "on-table", NULL, "The figures of {name} are on the table already.")
VD_PHRASE(PLACE_AFTER_ORDERS, "place-after-orders", NULL,
          "The figures of {name} are placed after the orders of turn {n}.")
VD_PHRASE(NO_REACTION, "no-reaction", NULL,
          "You may not react to {name} until the news reaches you.")
VD_PHRASE(NEWS_ARRIVES, "news-arrives", NULL, "A courier brings news of {name}.")
VD_PHRASE(WAS_DUMMY, "was-dummy", NULL, "{name} is a dummy: remove it.")
VD_PLURAL(TICKS_BECOME_HITS, "ticks-become-hits", NULL,
          "Its {n} tick becomes a temporary hit, and morale checks fall due.",
          "Its {n} ticks become temporary hits, and morale checks fall due.")
VD_PHRASE(HITS_NOW, "hits-now", NULL, "The hits on {name} are now as follows.")
VD_PLURAL(CARD_HITS, "card-hits", NULL, "It takes {n} hit.", "It takes {n} hits.")
VD_PHRASE(COURIER_FROM, "courier-from", NULL, "A courier arrives from {name}.")
VD_PHRASE(COURIER_ARRIVES, "courier-arrives", NULL, "A courier arrives.")

/* Roster */
VD_PHRASE(NUMBER_BETRAYS, "number-betrays", NULL,
          "The numbers of {name} are fixed, so what is new took the next ones. That may give it away: a fresh deal would hide it.")
VD_PHRASE(NO_COVER_STORY, "no-cover-story", NULL,
          "{name} has no real cards yet, so its dummies have no cover story. Allocate them again when it has.")
VD_PHRASE(RENUMBERED, "renumbered", NULL, "The pieces of {name} have new numbers.")
VD_PHRASE(STATE_NOW, "state-now", vd_states, "A correction for {name}: {term}.")
VD_PHRASE(MOVES_NEXT, "moves-next", NULL, "{name} moves a marker next, up to {limit}.")
VD_PHRASE(ALTERNATION_ENDS, "alternation-ends", NULL,
          "The sides no longer alternate: each marker now moves once a turn.")
VD_PHRASE(IS_REAL, "is-real", NULL, "{name} is real.")
VD_PHRASE(RAISES_DUST, "raises-dust", NULL, "{name} is real: mark it with dust.")
VD_PHRASE(PLACE, "place", NULL, "Place the figures of {name}: {other}.")
VD_PHRASE(IS_SCOUT, "is-scout", NULL,
          "{name} is a scout or an outpost, and adds {limit} to its close range (house).")
VD_PHRASE(AWAITS_ORDERS, "awaits-orders", NULL, "After this turn’s orders: place {name}.")
