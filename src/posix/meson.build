sources = files(
  'vd-disk.c',
  'vd-interfaces.c',
  'vd-lock.c',
  'vd-output.c',
  'vd-process.c',
  'vd-spare.c',
)
