game_sources += files('clew-classic-tables.c', 'clew-classic.c', 'clew-review.c')
