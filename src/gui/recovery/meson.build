sources += files(
  'vd-backups-dialog.c',
  'vd-recovery-offer.c',
  'vd-trouble-bar.c',
)
