sources += files(
  'vd-deliveries.c',
  'vd-files.c',
  'vd-menu-focus.c',
  'vd-open-game.c',
  'vd-preferences.c',
  'vd-side-badge.c',
  'vd-style.c',
  'vd-widgets.c',
  'vd-width-bin.c',
)
