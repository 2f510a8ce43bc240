sources += files(
  'vd-label.c',
  'vd-lettering.c',
)
