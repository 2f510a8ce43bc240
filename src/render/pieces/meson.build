sources += files(
  'vd-card-back.c',
  'vd-card-front.c',
  'vd-tag-paint.c',
  'vd-token.c',
)
