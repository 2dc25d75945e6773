outwit_test_dep = declare_dependency(
  link_with: static_library('outwit-test', 'outwit-test.c', dependencies: [journey_dep, support_dep]),
  dependencies: [journey_dep, support_dep],
)

foreach name : ['files', 'levels', 'planner', 'rules']
  program = executable('test-outwit-' + name, 'test-outwit-' + name + '.c', dependencies: outwit_test_dep)
  test('outwit-' + name, program, suite: 'outwit', kwargs: test_options)
endforeach

executable('find-levels', 'find-levels.c', dependencies: journey_dep)
benchmark('outwit', executable('measure-outwit', 'measure-outwit.c', dependencies: outwit_test_dep), suite: 'outwit', timeout: 900, verbose: true)
