ui_mode_sources += [
  files('clew-classic-hud.c',
  'clew-classic-lobby.c', 'clew-classic-screens.c', 'clew-classic-tools.c', 'clew-result-card.c'),
  gnome.compile_resources(
    'clew-classic-resources',
    configure_file(input: 'classic.gresource.xml.in', output: 'classic.gresource.xml', configuration: names),
    source_dir: '.',
    c_name: 'clew_classic',
  ),
]
