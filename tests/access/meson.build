programs = [
  'test-permissions.c',
  'test-told.c',
]
