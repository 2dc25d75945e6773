ui_mode_sources += [
  files('clew-arcade-hud.c', 'clew-arcade-offer.c', 'clew-arcade-screens.c'),
  gnome.compile_resources(
    'clew-arcade-resources',
    configure_file(input: 'arcade.gresource.xml.in', output: 'arcade.gresource.xml', configuration: names),
    source_dir: '.',
    c_name: 'clew_arcade',
  ),
]
