programs = [
  'test-quick.c',
  'test-sayings.c',
]
