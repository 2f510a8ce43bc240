programs = [
  'test-debrief.c',
  'test-knowledge.c',
  'test-secret-tools.c',
  'test-twins.c',
  'test-verify.c',
]
