chase_sources = files('clew-arena.c', 'clew-chase.c', 'clew-chase-tuning.c', 'clew-hunter.c')
