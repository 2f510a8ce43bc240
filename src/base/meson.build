sources = files(
  'vd-byte-lines.c',
  'vd-clock.c',
  'vd-dice.c',
  'vd-distance.c',
  'vd-emblem-picture.c',
  'vd-error.c',
  'vd-field.c',
  'vd-formula.c',
  'vd-places.c',
  'vd-terms.c',
  'vd-text.c',
  'vd-value.c',
)
