/* The turn */
/* clang-format off */

VD_PHRASE(SEALED, "sealed", NULL, "The game is sealed. Its code is {text}.")
VD_PHRASE(TURN, "turn", NULL, "Turn {n}, {text}.")
VD_PHRASE(ORDERS_DONE, "orders-done", NULL, "Orders are done.")
VD_PHRASE(ARRIVES, "arrives", NULL, "{name} arrives.")
VD_PHRASE(ELEMENT_ARRIVES, "element-arrives", NULL, "Now arriving: {name}.")
VD_PHRASE(MARKER_ARRIVES, "marker-arrives", NULL, "A marker of {name} arrives.")
VD_PLURAL(MARKERS_ARRIVE, "markers-arrive", NULL, "{n} marker of {name} arrives.", "{n} markers of {name} arrive.")
VD_PHRASE(RUN_ARRIVES, "run-arrives", NULL, "{name} {a} to {b} arrive.")

/* Without an umpire */
VD_PHRASE(SAVED_COPY, "saved-copy", NULL, "A copy of the game was saved by {name}.")
VD_PHRASE(UNDONE_TOGETHER, "undone-together", NULL,
          "All sides agreed to undo this ruling, and any after it: {text}")
VD_PHRASE(PRIVATE_UNDONE_TOGETHER, "private-undone-together", NULL,
          "All sides agreed to undo the last ruling. What it told anyone is void.")
