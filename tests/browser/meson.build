programs = [
  'test-page-game.c',
  'test-page-map.c',
  'test-page-mishaps.c',
  'test-page-player.c',
  'test-page-rulings.c',
]
