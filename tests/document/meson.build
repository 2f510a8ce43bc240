programs = [
  'test-club-rules.c',
  'test-document.c',
  'test-mishaps.c',
  'test-network-disks.c',
  'test-outputs.c',
  'test-play-again.c',
  'test-replacing.c',
  'test-rescue.c',
]
