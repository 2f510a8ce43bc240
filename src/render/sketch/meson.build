sources += files(
  'vd-sketch-caption.c',
  'vd-sketch-decoy.c',
  'vd-sketch-enlarge.c',
  'vd-sketch-frame.c',
  'vd-sketch-headings.c',
  'vd-sketch-labels.c',
  'vd-sketch-paint.c',
  'vd-sketch-plan.c',
)
