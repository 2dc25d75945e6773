formats_deps = [maze_dep, json_dep, pixbuf_dep, math_dep]

formats_lib = static_library(
  'clew-formats',
  'clew-blocks.c',
  'clew-csv.c',
  'clew-document.c',
  'clew-ends.c',
  'clew-goal-list.c',
  'clew-graph.c',
  'clew-io.c',
  'clew-json.c',
  'clew-lab-setup.c',
  'clew-lines.c',
  'clew-map.c',
  'clew-maze-file.c',
  'clew-maze-json.c',
  'clew-maze-text.c',
  'clew-output.c',
  'clew-posts.c',
  'clew-scenario.c',
  'clew-tiles.c',
  'picture/clew-ink-tiles.c',
  'picture/clew-ink-walls.c',
  'picture/clew-ink.c',
  'picture/clew-picture-header.c',
  'picture/clew-picture.c',
  'picture/clew-png.c',
  dependencies: formats_deps,
)

formats_dep = declare_dependency(link_with: formats_lib, include_directories: '.', dependencies: formats_deps)
