sources = files(
  'vd-act-input.c',
  'vd-act.c',
  'vd-arguments.c',
  'vd-command-table.c',
  'vd-command.c',
  'vd-odds.c',
  'vd-request.c',
)
subdir('handlers')
subdir('quick')
