window_benchmark = executable('bench-window', 'bench-window.c', dependencies: ui_dep)

foreach name : ['window', 'leaderboard']
  benchmark(
    name,
    private_desktop,
    args: [python.full_path(), files(name + '.py'), window_benchmark],
    env: test_env,
    depends: compiled_schemas,
    timeout: 600,
    verbose: true,
  )
endforeach

benchmark('files', python, args: [files('files.py'), clew_cli], timeout: 1800, verbose: true)
benchmark('large-json', python, args: [files('large_json.py'), clew_cli], timeout: 300, verbose: true)
benchmark('baseline', python, args: [files('baseline.py'), meson.current_build_dir() / 'baseline'], timeout: 1800, verbose: true)

# Always compiled, so that they are checked with the rest.
static_library('contestant', 'contestant.c', dependencies: search_dep)
solver_benchmark_lib = static_library('bench-solvers', 'bench-solvers.c', dependencies: [search_dep, formats_dep])

if get_option('boost')
  add_languages('cpp', native: false)
  solver_benchmark = executable(
    'bench-solvers',
    'boost-graph.cpp',
    cpp_args: ['-DNDEBUG', '-DBOOST_ALLOW_DEPRECATED_HEADERS'],
    link_whole: solver_benchmark_lib,
    dependencies: [search_dep, formats_dep, dependency('boost', include_type: 'system')],
  )
  benchmark('solvers', solver_benchmark, timeout: 900, verbose: true)
endif
