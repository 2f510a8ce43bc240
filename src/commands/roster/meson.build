sources += files(
  'vd-cover.c',
  'vd-numbers.c',
  'vd-parts.c',
  'vd-put-piece.c',
  'vd-stories.c',
)
