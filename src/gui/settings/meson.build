sources += files(
  'vd-cell-grid.c',
  'vd-option-row.c',
  'vd-setting.c',
  'vd-settings-dialog.c',
  'vd-table-editor.c',
)
