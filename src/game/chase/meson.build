game_sources += files(
  'clew-arena.c',
  'clew-chase-sample.c',
  'clew-chase-tables.c',
  'clew-chase-tuning.c',
  'clew-chase.c',
  'clew-hunter.c',
)
