store_deps = [journey_dep, formats_dep, secret_dep, gcrypt_dep]

store_lib = static_library(
  'clew-store',
  'chase/clew-chase-json.c',
  'classic/clew-classic-json.c',
  'clew-account.c',
  'clew-challenge.c',
  'clew-disk.c',
  'clew-draft.c',
  'clew-file.c',
  'clew-game-json.c',
  'clew-keyring.c',
  'clew-mode-jsons.c',
  'clew-profile.c',
  'clew-queue.c',
  'clew-save.c',
  'clew-score-files.c',
  'clew-scores.c',
  'clew-settings.c',
  'clew-shelf.c',
  'clew-standings.c',
  'clew-store.c',
  'clew-unread.c',
  'clew-verifier.c',
  'energy/clew-energy-json.c',
  'outwit/clew-outwit-json.c',
  dependencies: store_deps,
)

store_dep = declare_dependency(link_with: store_lib, include_directories: '.', dependencies: store_deps)
