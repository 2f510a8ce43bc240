sources = files(
  'vd-clock.c',
  'vd-dice.c',
  'vd-distance.c',
  'vd-error.c',
  'vd-field.c',
  'vd-formula.c',
  'vd-places.c',
  'vd-terms.c',
  'vd-text.c',
  'vd-value.c',
)
