programs = [
  'test-player-window.c',
]
