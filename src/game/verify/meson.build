sources += files(
  'vd-seal.c',
  'vd-verdict.c',
  'vd-verify-chain.c',
  'vd-verify-changes.c',
  'vd-verify-contents.c',
  'vd-verify-detach.c',
  'vd-verify-dice.c',
  'vd-verify-own.c',
  'vd-verify-results.c',
  'vd-verify-swaps.c',
  'vd-verify.c',
)
