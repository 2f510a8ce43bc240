sources += files(
  'vd-application.c',
  'vd-main-menu.c',
  'vd-new-dialog.c',
  'vd-recent.c',
  'vd-warning-bar.c',
  'vd-welcome.c',
  'vd-window-actions.c',
  'vd-window-files.c',
  'vd-window.c',
  'vd-workspace.c',
)
