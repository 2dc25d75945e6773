session_test_dep = declare_dependency(
  sources: 'session-test.c',
  include_directories: '../store',
  dependencies: [session_dep, support_dep],
)

session_tests = {
  'chase-runs': [],
  'clock': [],
  'duel': [],
  'fair-play': [],
  'home': [],
  'outwit': [],
  'ranking': [],
  'shapes': [],
  'small-and-dark': [],
  # Its tables of modes take the place of the libraries' own.
  'toy': ['toy/toy-mode.c', 'toy/toy-tables.c'],
}

foreach name, sources : session_tests
  program = executable('test-' + name, 'test-' + name + '.c', sources, dependencies: [session_test_dep, render_dep])
  test('session-' + name, program, suite: 'session', kwargs: test_options)
endforeach
