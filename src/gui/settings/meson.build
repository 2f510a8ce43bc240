sources += files(
  'vd-cell-grid.c',
  'vd-modifier-row.c',
  'vd-option-row.c',
  'vd-own-editor.c',
  'vd-own-grid.c',
  'vd-own-list.c',
  'vd-result-list.c',
  'vd-result-row.c',
  'vd-rules-button.c',
  'vd-setting.c',
  'vd-settings-dialog.c',
  'vd-table-editor.c',
)
