sources += files(
  'vd-debrief-pieces.c',
  'vd-debrief-trail.c',
  'vd-debrief-writings.c',
  'vd-debrief.c',
  'vd-disclosure.c',
)
