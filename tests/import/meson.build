programs = [
  'test-import-checks.c',
  'test-import-documents.c',
  'test-import-export.c',
  'test-import-habits.c',
  'test-import-outlines.c',
  'test-import-pieces.c',
  'test-import-roles.c',
  'test-import-spreadsheets.c',
  'test-import-tables.c',
]
