sources += files(
  'vd-outline-doubts.c',
  'vd-outline-line.c',
  'vd-outline-number.c',
  'vd-outline-officer.c',
  'vd-outline-text.c',
  'vd-read-outline.c',
)
