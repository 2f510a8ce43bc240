sources += files(
  'vd-numbers.c',
  'vd-put-piece.c',
  'vd-stories.c',
)
