sources = files(
  'vd-card-rules.c',
  'vd-contact.c',
  'vd-option-specs.c',
  'vd-options.c',
  'vd-ride.c',
  'vd-scout-rules.c',
  'vd-table-specs.c',
  'vd-table.c',
  'vd-terrain-rules.c',
)
