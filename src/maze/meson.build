maze_deps = [config_dep, gio_dep, math_dep]

maze_lib = static_library(
  'clew-maze',
  'clew-carver.c',
  'clew-code.c',
  'clew-error.c',
  'clew-feed.c',
  'clew-generator.c',
  'clew-maze.c',
  'clew-random.c',
  'clew-recipe.c',
  'clew-trace.c',
  'generators/clew-aldous-broder.c',
  'generators/clew-backtracker.c',
  'generators/clew-binary-tree.c',
  'generators/clew-division.c',
  'generators/clew-eller.c',
  'generators/clew-growing-tree.c',
  'generators/clew-hunt-and-kill.c',
  'generators/clew-kruskal.c',
  'generators/clew-prim.c',
  'generators/clew-sidewinder.c',
  'generators/clew-wilson.c',
  dependencies: maze_deps,
)

maze_dep = declare_dependency(link_with: maze_lib, include_directories: '.', dependencies: maze_deps)
