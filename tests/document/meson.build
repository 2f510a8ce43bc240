programs = [
  'test-document.c',
  'test-mishaps.c',
  'test-network-disks.c',
  'test-outputs.c',
  'test-replacing.c',
  'test-rescue.c',
]
