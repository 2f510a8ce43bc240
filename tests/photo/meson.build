programs = [
  'test-image.c',
  'test-photo-cli.c',
  'test-photos.c',
  'test-tags.c',
]
