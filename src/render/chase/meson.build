chase_art_sources = files('clew-cats.c', 'clew-chase-art.c', 'clew-chase-props.c', 'clew-xray.c')
