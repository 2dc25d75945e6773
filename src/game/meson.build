game_sources = files(
  'clew-bearing.c',
  'clew-game.c',
  'clew-level.c',
  'clew-match.c',
  'clew-mode.c',
  'clew-modes.c',
  'clew-pointing.c',
  'clew-replay.c',
  'clew-rewards.c',
  'clew-score.c',
  'clew-steering.c',
  'clew-tables.c',
)

subdir('arcade')
subdir('chase')
subdir('classic')
subdir('duel')
subdir('energy')
subdir('lantern')
subdir('outwit')
subdir('tiny')

game_lib = static_library('clew-game', game_sources, dependencies: search_dep)

game_dep = declare_dependency(link_with: game_lib, include_directories: '.', dependencies: search_dep)
