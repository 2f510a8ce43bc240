sources = files(
  'vd-article.c',
  'vd-briefing.c',
  'vd-paper.c',
  'vd-print-choices.c',
  'vd-sketch-draft.c',
  'vd-sketch-layout.c',
  'vd-sketch-pick.c',
  'vd-sketch.c',
  'vd-unit-words.c',
  'vd-unit.c',
  'vd-view-article.c',
  'vd-view.c',
)
