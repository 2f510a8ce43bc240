/* Couriers */
/* clang-format off */

VD_PHRASE(RIDE, "ride", NULL, "{distance} takes {a} min {b} s.")
VD_PHRASE(RIDE_MINUTES, "ride-minutes", NULL, "{distance} takes {a} min.")
VD_PHRASE(DUE, "due", NULL, "Courier {n} is due before orders on turn {a}, at {text} (house).")
VD_PHRASE(COURIER_LEAVES, "courier-leaves", NULL, "Your courier to {name} is on his way.")
VD_PHRASE(COURIER_MOVED, "courier-moved", NULL,
          "Courier {n} is now due on turn {a}, in place of turn {b}.")
VD_PHRASE(COURIER_EARLY, "courier-early", NULL,
          "Courier {n} was delivered at once, in place of turn {b}.")
VD_PHRASE(COURIER_LOST, "courier-lost", NULL, "Courier {n} is lost, and will never arrive.")
VD_PHRASE(NEWS_LOST, "news-lost", NULL,
          "He carried the news of {name}. Sight it again to send another, or place its figures yourself.")
VD_PHRASE(STILL_BARRED, "still-barred", NULL,
          "He carried the news of {name}. It is for you to say when {other} may react.")
VD_PHRASE(MESSAGE, "message", NULL, "“{text}”")
VD_PHRASE(SAYS, "says", NULL, "From {name}: “{text}”")
VD_PHRASE(COURIER_FOR, "courier-for", NULL, "A courier arrives for {name}, sent at {text}.")
VD_PHRASE(COURIER_FOR_FROM, "courier-for-from", NULL,
          "A courier arrives for {name}, from {other}, sent at {text}.")
VD_PLURAL(REPORT_RIDES, "report-rides", NULL,
          "The report on {pieces} goes by courier.",
          "The reports on {pieces} go by courier.")
VD_PHRASE(ALREADY_RIDING, "already-riding", NULL, "A courier is riding with this news of {name} already.")
VD_PHRASE(REPORT_ARRIVES, "report-arrives", NULL, "A courier brings a report on {name}, sent at {text}.")
VD_PHRASE(DID_DISPATCH, "did-dispatch", NULL, "Dispatch {n}, from {other} to {name}")
VD_PHRASE(DID_HAND_IN, "did-hand-in", NULL, "Orders from {name}")
VD_PHRASE(DID_RIDE, "did-ride", NULL, "Courier {n} takes dispatch {a} to {name}")
VD_PLURAL(DISPATCHES_WAIT, "dispatches-wait", NULL, "{n} dispatch is still waiting for its ride.", "{n} dispatches are still waiting for their rides.")
VD_PHRASE(DISPATCH_AT_ONCE, "dispatch-at-once", NULL, "Dispatch {n} was delivered at once, with no ride.")
