python = find_program('/usr/bin/python3', 'python3')

test_env = environment(
  {
    'ASAN_OPTIONS': 'abort_on_error=1',
    'G_DEBUG': 'fatal-warnings',
    'G_SLICE': 'always-malloc',
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'GIO_USE_VFS': 'local',
    'GSETTINGS_BACKEND': 'memory',
    'GSETTINGS_SCHEMA_DIR': built_schemadir,
    'LC_ALL': 'C.UTF-8',
    'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support/leaks.supp',
    'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
    'CLEW_BUILD_DIR': meson.project_build_root(),
    'PYTHONDONTWRITEBYTECODE': '1',
    'PYTHONPATH': meson.current_source_dir() / 'support',
  },
)
test_options = {'env': test_env, 'protocol': 'tap', 'timeout': 300, 'depends': compiled_schemas}

support_dep = declare_dependency(
  link_with: static_library('clew-test', 'support/clew-test.c', dependencies: maze_dep),
  include_directories: 'support',
)

# Each test sees its own layer and those below, and nothing more.
unit_tests = {
  'maze': [maze_dep, ['code', 'generator', 'shape']],
  'game': [game_dep, ['classic', 'steering']],
  'lab': [lab_dep, ['editing', 'homework', 'race', 'shaped-editing', 'turn', 'unsaved']],
  'formats': [formats_dep, ['picture-header', 'pictures', 'round-trip']],
  'render': [render_dep, ['board', 'export', 'handout', 'scene']],
  'store': [store_dep, ['accounts', 'draft', 'durability', 'keyring', 'recovery', 'save', 'settings', 'standings', 'summaries']],
}

foreach layer, entry : unit_tests
  foreach name : entry[1]
    program = executable('test-' + name, layer / 'test-' + name + '.c', dependencies: [entry[0], support_dep])
    test(name, program, suite: layer, kwargs: test_options)
  endforeach
endforeach

executable('store-writer', 'store/store-writer.c', dependencies: store_dep)

subdir('chase')
subdir('cli')
subdir('energy')
subdir('fuzz')
subdir('outwit')
subdir('programs')
subdir('search')
subdir('session')
subdir('ui')
subdir('benchmarks')

test('project', python, args: files('project/test_project.py'), kwargs: test_options + {'depends': [desktop_file, metainfo_file, mime_file, clew_cli]})
benchmark('generators', executable('bench-generators', 'maze/bench-generators.c', dependencies: maze_dep), timeout: 600, verbose: true)
