sources = files(
  'vd-emblem-read.c',
  'vd-emblem-surfaces.c',
  'vd-emblem.c',
  'vd-side-style.c',
  'vd-symbol.c',
)
subdir('map')
subdir('pages')
subdir('pieces')
subdir('sketch')
subdir('text')
