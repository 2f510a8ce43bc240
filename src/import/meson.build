sources = files(
  'vd-carry-over.c',
  'vd-cell.c',
  'vd-force.c',
  'vd-hints.c',
  'vd-oob.c',
  'vd-progress.c',
  'vd-reading.c',
  'vd-top-lines.c',
  'vd-tree-builder.c',
  'vd-words.c',
)
subdir('formats')
subdir('outlines')
subdir('tables')
