sources += files(
  'vd-agenda.c',
  'vd-known-game.c',
  'vd-project.c',
  'vd-report.c',
)
