sources = files(
  'vd-access.c',
  'vd-agreement.c',
  'vd-json.c',
  'vd-news.c',
  'vd-passphrase.c',
  'vd-permissions.c',
  'vd-view-json.c',
)
