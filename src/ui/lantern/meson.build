ui_mode_sources += files('clew-lantern-screens.c')
