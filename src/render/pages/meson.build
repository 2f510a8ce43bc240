sources += files(
  'vd-article-file.c',
  'vd-article-layout.c',
  'vd-article-paint.c',
  'vd-columns.c',
  'vd-forms.c',
  'vd-imposition.c',
  'vd-job-contents.c',
  'vd-job-fonts.c',
  'vd-job-words.c',
  'vd-job.c',
  'vd-pdf.c',
  'vd-piece-sheet.c',
)
