sources += files(
  'vd-package.c',
  'vd-read-csv.c',
  'vd-read-ods.c',
  'vd-read-orbat.c',
  'vd-read-xls.c',
  'vd-read-xlsx.c',
  'vd-workbook.c',
  'vd-xls-formulas.c',
)
