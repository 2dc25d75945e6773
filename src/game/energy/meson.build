game_sources += files(
  'clew-advice.c',
  'clew-energy-game.c',
  'clew-energy-review.c',
  'clew-energy-tables.c',
  'clew-energy.c',
  'clew-placement.c',
  'clew-planner.c',
)
