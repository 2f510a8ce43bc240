programs = [
  'test-agenda.c',
]
