sources += files(
  'vd-batches.c',
  'vd-due-lines.c',
  'vd-due-sightings.c',
  'vd-due-spotting.c',
  'vd-due-words.c',
  'vd-due.c',
  'vd-footprints.c',
  'vd-going.c',
  'vd-project-map.c',
  'vd-target.c',
)
