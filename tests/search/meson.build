search_test_dep = declare_dependency(
  link_with: static_library('search-test', 'search-test.c', 'textbook.c', dependencies: [search_dep, support_dep]),
  dependencies: [search_dep, support_dep],
)

foreach name : ['checker', 'comparison', 'jumps', 'playback', 'recording', 'reference', 'snapshot', 'solver']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: search_test_dep)
  test(name, program, suite: 'search', kwargs: test_options)
endforeach
