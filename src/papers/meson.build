sources = files(
  'vd-debrief-article.c',
  'vd-kit.c',
  'vd-map-papers.c',
  'vd-papers-roster.c',
  'vd-papers.c',
  'vd-printing.c',
  'vd-reference-own.c',
  'vd-reference.c',
)
