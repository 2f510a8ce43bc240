programs = [
  'test-import-export.c',
  'test-import-outlines.c',
  'test-import-pieces.c',
  'test-import-spreadsheets.c',
  'test-import-tables.c',
]
