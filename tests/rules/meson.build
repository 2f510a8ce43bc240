programs = [
  'test-card-rules.c',
  'test-courier-and-hit-rules.c',
  'test-general-rules.c',
  'test-marker-rules.c',
  'test-scouting-rules.c',
  'test-terrain-rules.c',
]
