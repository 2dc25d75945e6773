subdir('chase')
subdir('energy')

game_lib = static_library(
  'clew-game',
  chase_sources,
  energy_sources,
  'clew-classic.c',
  'clew-game.c',
  'clew-level.c',
  'clew-match.c',
  'clew-replay.c',
  'clew-review.c',
  'clew-samples.c',
  'clew-show.c',
  'clew-steering.c',
  'clew-tables.c',
  dependencies: search_dep,
)

game_dep = declare_dependency(link_with: game_lib, include_directories: '.', dependencies: search_dep)
