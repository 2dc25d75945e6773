programs_deps = [search_dep, formats_dep]

programs_lib = static_library(
  'clew-programs',
  'clew-attempt.c',
  'clew-exam.c',
  'clew-listener.c',
  'clew-micromouse.c',
  'clew-mouse-film.c',
  'clew-program.c',
  'clew-starters.c',
  gnome.compile_resources(
    'clew-starters-resources',
    configure_file(input: 'starters.gresource.xml.in', output: 'starters.gresource.xml', configuration: names),
    source_dir: meson.project_source_root() / 'data/starters',
    c_name: 'clew_starters',
  ),
  dependencies: [programs_deps, config_dep],
)

programs_dep = declare_dependency(link_with: programs_lib, include_directories: '.', dependencies: programs_deps)
