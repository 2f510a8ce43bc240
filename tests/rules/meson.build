programs = [
  'test-card-rules.c',
  'test-courier-and-hit-rules.c',
  'test-courier-lines.c',
  'test-general-rules.c',
  'test-marker-rules.c',
  'test-measuring.c',
  'test-scouting-rules.c',
  'test-sighting-reports.c',
  'test-sighting.c',
  'test-terrain-rules.c',
]
