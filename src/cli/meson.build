clew_cli = executable(
  'clew-cli',
  'clew-command.c',
  'clew-plan-command.c',
  'main.c',
  dependencies: [game_dep, formats_dep],
  install: true,
)
