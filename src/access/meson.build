sources = files(
  'vd-access.c',
  'vd-agreement.c',
  'vd-inbox.c',
  'vd-json.c',
  'vd-map-json.c',
  'vd-news.c',
  'vd-passphrase.c',
  'vd-permissions.c',
  'vd-phone-line.c',
  'vd-seat-view.c',
  'vd-view-json.c',
)
