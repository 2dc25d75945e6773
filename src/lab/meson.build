lab_deps = [search_dep, formats_dep, programs_dep]

lab_lib = static_library(
  'clew-lab',
  'clew-brush.c',
  'clew-errand.c',
  'clew-history.c',
  'clew-homework.c',
  'clew-lab-setups.c',
  'clew-lab.c',
  'clew-lesson.c',
  'clew-mouse-show.c',
  'clew-practice-maze.c',
  'clew-race.c',
  'clew-setup-file.c',
  'clew-survey.c',
  'clew-turn-result.c',
  'clew-turn.c',
  gnome.compile_resources(
    'clew-lesson-resources',
    configure_file(input: 'lessons.gresource.xml.in', output: 'lessons.gresource.xml', configuration: names),
    source_dir: meson.project_source_root() / 'data/lessons',
    c_name: 'clew_lesson',
  ),
  dependencies: [lab_deps, config_dep],
)

lab_dep = declare_dependency(link_with: lab_lib, include_directories: '.', dependencies: lab_deps)
