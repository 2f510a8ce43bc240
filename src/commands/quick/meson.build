sources += files(
  'vd-quick-answer.c',
  'vd-quick-complete.c',
  'vd-quick-match.c',
  'vd-quick-parse.c',
  'vd-quick-piece.c',
  'vd-quick-range.c',
  'vd-quick-reading.c',
  'vd-quick-slots.c',
  'vd-quick-tokens.c',
  'vd-quick-typos.c',
  'vd-quick-verbs.c',
  'vd-quick.c',
)
