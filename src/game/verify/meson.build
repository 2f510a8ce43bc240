sources += files(
  'vd-seal.c',
  'vd-verify-changes.c',
  'vd-verify-dice.c',
  'vd-verify-results.c',
  'vd-verify.c',
)
