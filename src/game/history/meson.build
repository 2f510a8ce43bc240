sources += files(
  'vd-chain.c',
  'vd-history.c',
  'vd-play-again.c',
  'vd-restore.c',
  'vd-ruling.c',
  'vd-told.c',
)
