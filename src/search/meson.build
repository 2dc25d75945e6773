# Each solver is compiled twice: for any shape, and under other names for squares alone, which are
# then as quick as if there were no other shapes.
solver_sources = []
square_args = ['-DCLEW_SQUARES_ONLY']
foreach solver : [
  'astar',
  'bfs',
  'bidirectional-astar',
  'bidirectional-bfs',
  'dead-end-fill',
  'dfs',
  'dijkstra',
  'greedy',
  'hill-climb',
  'tremaux',
  'wall-follower',
]
  solver_sources += 'solvers/clew-@0@.c'.format(solver)
  square_args += [
    '-Dclew_search_@0@=clew_search_@0@_on_squares'.format(solver.underscorify()),
    '-Dclew_@0@_pseudocode=clew_@0@_pseudocode_again'.format(solver.underscorify()),
  ]
endforeach

square_solvers_lib = static_library(
  'clew-square-solvers',
  solver_sources,
  'solvers/clew-jps.c',
  c_args: square_args,
  dependencies: maze_dep,
)

search_lib = static_library(
  'clew-search',
  'clew-breakpoint.c',
  'clew-checker-diagnosis.c',
  'clew-checker-reasons.c',
  'clew-checker.c',
  'clew-comparison-blocking.c',
  'clew-comparison-csv.c',
  'clew-comparison.c',
  'clew-distances.c',
  'clew-fault.c',
  'clew-guide.c',
  'clew-heap.c',
  'clew-heuristic.c',
  'clew-jump-table.c',
  'clew-marks.c',
  'clew-narration.c',
  'clew-playback.c',
  'clew-query.c',
  'clew-recording-facts.c',
  'clew-recording-ties.c',
  'clew-recording.c',
  'clew-search.c',
  'clew-snapshot.c',
  'clew-solver.c',
  'clew-transcript.c',
  'clew-workspace.c',
  solver_sources,
  dependencies: maze_dep,
  link_whole: square_solvers_lib,
)

search_dep = declare_dependency(link_with: search_lib, include_directories: '.', dependencies: maze_dep)
