maze_deps = [config_dep, gio_dep, math_dep]

maze_lib = static_library(
  'clew-maze',
  'clew-code.c',
  'clew-error.c',
  'clew-feed.c',
  'clew-generator.c',
  'clew-maze.c',
  'clew-random.c',
  'clew-recipe.c',
  'clew-trace.c',
  'generators/clew-backtracker.c',
  dependencies: maze_deps,
)

maze_dep = declare_dependency(link_with: maze_lib, include_directories: '.', dependencies: maze_deps)
