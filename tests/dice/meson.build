programs = [
  'test-blinds.c',
  'test-club-twins.c',
  'test-dispatch-table.c',
  'test-own-dice.c',
  'test-own-tables.c',
  'test-own-verify.c',
  'test-table-paste.c',
]
