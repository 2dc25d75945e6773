session_lib = static_library(
  'clew-session',
  'arcade/clew-arcade-session.c',
  'chase/clew-chase-session.c',
  'classic/clew-classic-session.c',
  'clew-mode-sessions.c',
  'clew-ranking.c',
  'clew-sequel.c',
  'clew-session-input.c',
  'clew-session-new.c',
  'clew-session-record.c',
  'clew-session-watch.c',
  'clew-session.c',
  'clew-show.c',
  'clew-streak.c',
  'duel/clew-duel-session.c',
  'energy/clew-energy-session.c',
  'lantern/clew-lantern-session.c',
  'outwit/clew-outwit-session.c',
  'tiny/clew-tiny-session.c',
  dependencies: store_dep,
)

session_dep = declare_dependency(link_with: session_lib, include_directories: '.', dependencies: store_dep)
