search_lib = static_library(
  'clew-search',
  'clew-distances.c',
  'clew-heap.c',
  'clew-marks.c',
  'clew-playback.c',
  'clew-solver.c',
  'solvers/clew-astar.c',
  'solvers/clew-bfs.c',
  'solvers/clew-dfs.c',
  'solvers/clew-dijkstra.c',
  'solvers/clew-greedy.c',
  dependencies: maze_dep,
)

search_dep = declare_dependency(link_with: search_lib, include_directories: '.', dependencies: maze_dep)
