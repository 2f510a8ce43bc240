programs = [
  'test-cover-odds.c',
  'test-cover-stories.c',
  'test-detach.c',
]
