/* Placing figures */
/* clang-format off */

VD_PHRASE(PLACE_AS, "place-as", NULL, "Place {name}: {other}.")
VD_PLURAL(WERE_DUMMIES, "were-dummies", NULL, "{pieces} is a dummy: remove it.", "{pieces} are dummies: remove them.")
VD_PHRASE(FIGURES_OF, "figures-of", NULL, "The figures of {name}:")
VD_PLURAL(TAKES_HITS, "takes-hits", NULL, "{n} temporary hit; check morale.", "{n} temporary hits; check morale.")
VD_PHRASE(HITS_CHANGED, "hits-changed", NULL, "The hits on {name} are now as pictured.")
