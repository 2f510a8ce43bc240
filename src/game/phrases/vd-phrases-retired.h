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
