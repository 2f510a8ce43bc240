sources = files(
  'vd-disk.c',
  'vd-lock.c',
  'vd-output.c',
  'vd-spare.c',
)
