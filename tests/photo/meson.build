programs = [
  'test-image.c',
  'test-photo-cli.c',
  'test-tags.c',
]
