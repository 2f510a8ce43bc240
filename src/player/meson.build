sources = files(
  'vd-picture-view.c',
  'vd-player-window.c',
  'vd-side-board.c',
  'vd-sketch-view.c',
  'vd-widget-basics.c',
)
