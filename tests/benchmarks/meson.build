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
