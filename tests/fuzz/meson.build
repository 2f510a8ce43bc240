programs = [
  'test-scenario-mutants.c',
]
