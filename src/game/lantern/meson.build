game_sources += files('clew-lantern-review.c', 'clew-lantern-tables.c', 'clew-lantern.c')
