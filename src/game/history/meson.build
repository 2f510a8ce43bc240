sources += files(
  'vd-history.c',
  'vd-ruling.c',
)
