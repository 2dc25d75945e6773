ui_mode_sources += [
  files(
    'clew-chapter-widgets.c',
    'clew-journey-map.c',
    'clew-outwit-board-input.c',
    'clew-outwit-board.c',
    'clew-outwit-result.c',
    'clew-outwit-screens.c',
    'clew-outwit-text.c',
  ),
  gnome.compile_resources(
    'clew-outwit-resources',
    configure_file(input: 'outwit.gresource.xml.in', output: 'outwit.gresource.xml', configuration: names),
    source_dir: '.',
    c_name: 'clew_outwit',
  ),
]
