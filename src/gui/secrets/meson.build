sources += files(
  'vd-debrief-window.c',
  'vd-disclosure-row.c',
  'vd-export-dialog.c',
  'vd-hand-over.c',
  'vd-popup-hider.c',
  'vd-privacy-screen.c',
  'vd-screen-dialog.c',
  'vd-seal-dialog.c',
  'vd-second-screen.c',
  'vd-verify-dialog.c',
  'vd-who-row.c',
  'vd-words-screen.c',
)
