programs = [
  'test-document.c',
  'test-mishaps.c',
  'test-rescue.c',
]
