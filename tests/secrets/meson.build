programs = [
  'test-debrief.c',
  'test-chain.c',
  'test-cheating.c',
  'test-knowledge.c',
  'test-map-places.c',
  'test-map-secrets.c',
  'test-map-twins.c',
  'test-secret-tools.c',
  'test-twins.c',
  'test-verify.c',
]
