ui_mode_sources += [
  files('clew-duel-card.c', 'clew-duel-hud.c', 'clew-duel-lobby.c', 'clew-duel-screens.c'),
  gnome.compile_resources(
    'clew-duel-resources',
    configure_file(input: 'duel.gresource.xml.in', output: 'duel.gresource.xml', configuration: names),
    source_dir: '.',
    c_name: 'clew_duel',
  ),
]
