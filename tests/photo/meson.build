programs = [
  'test-image.c',
]
