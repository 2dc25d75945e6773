ui_mode_sources += [
  files('clew-energy-gauge.c', 'clew-energy-lobby.c', 'clew-energy-screens.c'),
  gnome.compile_resources(
    'clew-energy-resources',
    configure_file(input: 'energy.gresource.xml.in', output: 'energy.gresource.xml', configuration: names),
    source_dir: '.',
    c_name: 'clew_energy',
  ),
]
