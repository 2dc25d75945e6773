ui_mode_sources += files('clew-tiny-screens.c')
