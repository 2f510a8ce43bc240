programs = [
  'test-cli-table.c',
  'test-cli.c',
]
