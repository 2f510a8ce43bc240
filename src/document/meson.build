sources = files(
  'vd-backups.c',
  'vd-document-change.c',
  'vd-document-import-request.c',
  'vd-document-import-unit.c',
  'vd-document-import-words.c',
  'vd-document-import.c',
  'vd-document-visit.c',
  'vd-document.c',
  'vd-drafts.c',
  'vd-export.c',
  'vd-rescue.c',
  'vd-watch.c',
)
