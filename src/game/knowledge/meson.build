sources += files(
  'vd-agenda.c',
  'vd-areas.c',
  'vd-false-story.c',
  'vd-known-game.c',
  'vd-measuring.c',
  'vd-picture.c',
  'vd-piece-search.c',
  'vd-project.c',
  'vd-report.c',
  'vd-survey.c',
)
