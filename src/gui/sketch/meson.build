sources += files(
  'vd-sketch-board.c',
  'vd-sketch-canvas-keys.c',
  'vd-sketch-canvas-paint.c',
  'vd-sketch-canvas-pointer.c',
  'vd-sketch-canvas-state.c',
  'vd-sketch-canvas.c',
  'vd-sketch-editor.c',
  'vd-sketch-panel.c',
)
