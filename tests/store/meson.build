programs = [
  'test-file-limits.c',
  'test-format-1.c',
  'test-later-formats.c',
  'test-map-file.c',
  'test-salvage-map.c',
  'test-salvage.c',
  'test-scenario.c',
  'test-schema.c',
]
