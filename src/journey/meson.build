journey_deps = [game_dep, formats_dep]

journey_lib = static_library(
  'clew-journey',
  'clew-journey-progress.c',
  'clew-journey.c',
  'clew-puzzle-file.c',
  'clew-puzzle-text.c',
  gnome.compile_resources(
    'clew-journey-resources',
    configure_file(input: 'journey.gresource.xml.in', output: 'journey.gresource.xml', configuration: names),
    source_dir: meson.project_source_root() / 'data/outwit',
    c_name: 'clew_journey',
  ),
  dependencies: [journey_deps, config_dep],
)

journey_dep = declare_dependency(link_with: journey_lib, include_directories: '.', dependencies: journey_deps)
