store_deps = [game_dep, formats_dep]

store_lib = static_library(
  'clew-store',
  'clew-chase-json.c',
  'clew-classic-json.c',
  'clew-disk.c',
  'clew-file.c',
  'clew-game-json.c',
  'clew-profile.c',
  'clew-queue.c',
  'clew-save.c',
  'clew-settings.c',
  'clew-shelf.c',
  'clew-store.c',
  dependencies: store_deps,
)

store_dep = declare_dependency(link_with: store_lib, include_directories: '.', dependencies: store_deps)
