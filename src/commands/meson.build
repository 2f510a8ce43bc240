sources = files(
  'vd-act-input.c',
  'vd-act.c',
  'vd-addressee.c',
  'vd-argument.c',
  'vd-command-table.c',
  'vd-command.c',
  'vd-odds.c',
  'vd-request.c',
  'vd-shell-words.c',
)
subdir('handlers')
subdir('map')
subdir('quick')
subdir('roster')
