sources += files(
  'vd-help-view.c',
  'vd-help-window.c',
  'vd-help.c',
  'vd-manual.c',
)
