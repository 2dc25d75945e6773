game_sources += files('clew-duel-course.c', 'clew-duel.c', 'clew-explorer.c')
