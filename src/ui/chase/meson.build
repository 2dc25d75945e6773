sounds = custom_target(
  'sounds',
  input: meson.project_source_root() / 'data/sounds/synthesize.py',
  output: ['bell.wav', 'catch.wav', 'chocolate.wav', 'crumb.wav', 'ghost-ending.wav', 'goal.wav', 'key.wav', 'orb.wav', 'win.wav'],
  command: [find_program('python3'), '@INPUT@', '@OUTPUT@'],
)

ui_mode_sources += [
  files(
    'clew-chase-card.c',
    'clew-chase-hud.c',
    'clew-chase-screens.c',
    'clew-chase-text.c',
    'clew-chase-tools.c',
    'clew-hunter-row.c',
  ),
  gnome.compile_resources(
    'clew-chase-resources',
    configure_file(input: 'chase.gresource.xml.in', output: 'chase.gresource.xml', configuration: names),
    source_dir: '.',
    dependencies: sounds,
    c_name: 'clew_chase',
  ),
]
