sources += files(
  'vd-code-pane.c',
  'vd-phone-slips.c',
  'vd-phones-button.c',
  'vd-phones-dialog.c',
  'vd-seat-list.c',
)
