game_sources += files(
  'clew-arcade-cats.c',
  'clew-arcade-sample.c',
  'clew-arcade-tables.c',
  'clew-arcade.c',
)
