sources += files(
  'vd-log-page.c',
  'vd-log-row.c',
)
