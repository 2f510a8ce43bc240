programs = [
  'test-told.c',
]
