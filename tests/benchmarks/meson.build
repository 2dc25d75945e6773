meter_dep = declare_dependency(sources: 'meter.c', dependencies: ui_dep)
window_benchmark = executable('bench-window', 'bench-window.c', dependencies: meter_dep)

foreach name, programs : {
  'leaderboard': [],
  'screens': [executable('bench-screens', 'bench-screens.c', dependencies: meter_dep)],
  'shapes': [],
  'stalls': [executable('bench-stalls', 'bench-stalls.c', dependencies: meter_dep), clew_cli],
  'window': [],
}
  benchmark(
    name,
    private_desktop,
    args: [python.full_path(), files(name + '.py'), window_benchmark, programs],
    env: test_env,
    depends: compiled_schemas,
    timeout: 600,
    verbose: true,
  )
endforeach

growth_benchmark = executable('bench-growth', 'bench-growth.c', dependencies: [store_dep, lab_dep, chase_support_dep])
benchmark('growth', python, args: [files('growth.py'), growth_benchmark.full_path(), clew_cli.full_path()], depends: [growth_benchmark, clew_cli], timeout: 900, verbose: true)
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
