arcade_art_sources = files('clew-arcade-art.c', 'clew-arcade-props.c')
