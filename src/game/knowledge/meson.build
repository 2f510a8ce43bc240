sources += files(
  'vd-agenda.c',
  'vd-project.c',
  'vd-report.c',
)
