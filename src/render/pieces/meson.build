sources += files(
  'vd-card-back.c',
  'vd-card-front.c',
  'vd-token.c',
)
