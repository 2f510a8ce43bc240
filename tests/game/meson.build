programs = [
  'test-agenda.c',
  'test-dispatches.c',
  'test-end-of-round.c',
  'test-false-reports.c',
  'test-scouting-alone.c',
  'test-picked-stands.c',
  'test-withdraw-map.c',
  'test-withdraw-random.c',
  'test-withdraw.c',
]
