sources = files(
  'vd-emblem.c',
  'vd-side-style.c',
  'vd-symbol.c',
)
subdir('pages')
subdir('pieces')
subdir('sketch')
subdir('text')
