formats_deps = [maze_dep, json_dep]

formats_lib = static_library(
  'clew-formats',
  'clew-json.c',
  'clew-maze-json.c',
  'clew-maze-text.c',
  dependencies: formats_deps,
)

formats_dep = declare_dependency(link_with: formats_lib, include_directories: '.', dependencies: formats_deps)
