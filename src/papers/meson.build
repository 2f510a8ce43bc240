sources = files(
  'vd-debrief-article.c',
  'vd-papers-roster.c',
  'vd-papers.c',
  'vd-printing.c',
  'vd-reference.c',
)
