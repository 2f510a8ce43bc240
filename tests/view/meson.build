programs = [
  'test-sketch.c',
]
