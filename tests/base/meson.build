programs = [
  'test-base.c',
]
