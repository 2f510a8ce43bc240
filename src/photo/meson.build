sources = files(
  'vd-image.c',
  'vd-straighten.c',
)
