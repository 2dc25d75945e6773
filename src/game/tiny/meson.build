game_sources += files('clew-tiny.c')
