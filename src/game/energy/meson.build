energy_sources = files('clew-advice.c', 'clew-energy.c', 'clew-placement.c', 'clew-planner.c')
