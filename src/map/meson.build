sources = files(
  'vd-corners.c',
  'vd-dead-ground.c',
  'vd-map.c',
  'vd-marginal.c',
  'vd-patch.c',
  'vd-plane.c',
  'vd-relief.c',
)
