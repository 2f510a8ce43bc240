programs = [
  'test-picture-mutants.c',
  'test-request-mutants.c',
  'test-scenario-mutants.c',
]
