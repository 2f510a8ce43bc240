sources = files(
  'vd-clock.c',
  'vd-dice.c',
  'vd-distance.c',
  'vd-error.c',
  'vd-field.c',
  'vd-places.c',
  'vd-terms.c',
  'vd-text.c',
  'vd-value.c',
)
sources += files(
  '../posix/vd-disk.c',
  '../posix/vd-lock.c',
  '../posix/vd-output.c',
  '../posix/vd-spare.c',
)
