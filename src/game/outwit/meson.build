game_sources += files(
  'clew-chapters.c',
  'clew-outwit-sample.c',
  'clew-outwit-tables.c',
  'clew-outwit.c',
  'clew-preview.c',
  'clew-puzzle-daily.c',
  'clew-puzzle-finder.c',
  'clew-puzzle-planner.c',
  'clew-puzzle-turn.c',
  'clew-puzzle.c',
  'clew-thought.c',
)
