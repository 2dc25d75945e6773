lab_ui_sources = [
  files(
    'clew-lab-window.c',
  ),
  gnome.compile_resources(
    'clew-lab-resources',
    configure_file(input: 'lab.gresource.xml.in', output: 'lab.gresource.xml', configuration: names),
    source_dir: ['.', meson.project_source_root() / 'data'],
    c_name: 'clew_lab',
  ),
]
