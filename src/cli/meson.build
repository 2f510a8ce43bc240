sources = files(
  'vd-cli-file.c',
  'vd-cli-help.c',
  'vd-cli-import-report.c',
  'vd-cli-import.c',
  'vd-cli-outcome.c',
  'vd-cli-print.c',
  'vd-cli-recovery.c',
  'vd-cli-ruling.c',
  'vd-cli-secret.c',
  'vd-cli-serve.c',
  'vd-cli-table.c',
  'vd-cli-told.c',
)
