sources = files(
  'vd-builder.c',
  'vd-file-shape.c',
  'vd-fragments.c',
  'vd-salvage.c',
  'vd-scenario.c',
  'vd-stand-ins.c',
  'vd-xml-reader.c',
  'vd-xml-writer.c',
)
