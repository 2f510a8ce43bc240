sources = files(
  'vd-map-picture.c',
  'vd-picture-view.c',
  'vd-player-window.c',
  'vd-side-board.c',
  'vd-sketch-view.c',
  'vd-stage.c',
  'vd-widget-basics.c',
)
