programs = [
  'test-emblem.c',
  'test-lettering.c',
  'test-map-paint.c',
  'test-print-cli.c',
  'test-print-geometry.c',
  'test-print-kit.c',
  'test-print-limits.c',
  'test-print-map.c',
  'test-print-secrecy.c',
  'test-print-text.c',
  'test-sketch-paint.c',
]
