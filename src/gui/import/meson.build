sources += files(
  'vd-import-adding.c',
  'vd-import-columns.c',
  'vd-import-dialog.c',
  'vd-import-flow.c',
  'vd-import-item.c',
  'vd-import-job.c',
  'vd-import-lists.c',
  'vd-import-options.c',
  'vd-import-row.c',
  'vd-import-source-row.c',
  'vd-import-source.c',
  'vd-import-tree.c',
)
