programs = [
  'test-corners.c',
  'test-line-of-sight.c',
  'test-plane.c',
  'test-random-sight.c',
]
