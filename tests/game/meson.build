programs = [
  'test-agenda.c',
  'test-end-of-round.c',
  'test-false-reports.c',
]
