sources += files(
  'vd-withdraw-facts.c',
  'vd-withdraw-map.c',
  'vd-withdraw-needs.c',
  'vd-withdraw-replay.c',
  'vd-withdraw-words.c',
  'vd-withdraw.c',
  'vd-withdrawn.c',
)
