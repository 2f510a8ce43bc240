programs = [
  'test-phone-acts.c',
  'test-phone-keys.c',
  'test-phone-limits.c',
  'test-phone-map.c',
  'test-phone-reports.c',
  'test-phone-twins.c',
  'test-phone-words.c',
]
