energy_test_dep = declare_dependency(
  link_with: static_library('energy-test', 'energy-test.c', dependencies: [game_dep, support_dep]),
  dependencies: [game_dep, support_dep],
)

energy_tests = {
  'levels': [],
  'orbs': [render_dep],
  'planner': [],
  'rules': [],
  'saves': [store_dep],
}

foreach name, deps : energy_tests
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [energy_test_dep, deps])
  test('energy-' + name, program, suite: 'energy', kwargs: test_options)
endforeach


foreach name : ['levels', 'speed']
  program = executable('measure-' + name, 'measure-' + name + '.c', dependencies: energy_test_dep)
  benchmark('energy-' + name, program, suite: 'energy', timeout: 900, verbose: true)
endforeach
