sources = files(
  'vd-review.c',
  'vd-tag-ids.c',
)
