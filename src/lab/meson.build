lab_deps = [search_dep, formats_dep]

lab_lib = static_library(
  'clew-lab',
  'clew-brush.c',
  'clew-errand.c',
  'clew-history.c',
  'clew-lab.c',
  'clew-lesson.c',
  'clew-race.c',
  'clew-survey.c',
  dependencies: lab_deps,
)

lab_dep = declare_dependency(link_with: lab_lib, include_directories: '.', dependencies: lab_deps)
