lab_lib = static_library(
  'clew-lab',
  'clew-brush.c',
  'clew-errand.c',
  'clew-history.c',
  'clew-lab.c',
  'clew-lesson.c',
  'clew-race.c',
  'clew-survey.c',
  dependencies: search_dep,
)

lab_dep = declare_dependency(link_with: lab_lib, include_directories: '.', dependencies: search_dep)
