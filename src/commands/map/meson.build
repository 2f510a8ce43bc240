sources += files(
  'vd-dummy-places.c',
  'vd-map-rides.c',
  'vd-positions.c',
  'vd-run-ground.c',
  'vd-run-map.c',
  'vd-run-plot.c',
  'vd-run-position.c',
  'vd-run-sweep.c',
  'vd-scout-on-map.c',
)
