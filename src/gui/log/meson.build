sources += files(
  'vd-log-entries.c',
  'vd-log-page.c',
  'vd-log-row.c',
)
