programs = [
  'test-examples.c',
]
