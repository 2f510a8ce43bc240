sources += files(
  'vd-card-preview.c',
  'vd-print-form.c',
  'vd-print-page.c',
  'vd-print-preferences.c',
  'vd-print-preview.c',
  'vd-print-run.c',
  'vd-print-settings.c',
  'vd-sheet-view.c',
)
