private_desktop = find_program('../support/private-desktop')

test_clock = shared_module(
  'clock',
  '../support/clock.c',
  dependencies: [gio_dep, ui_dep.partial_dependency(compile_args: true, includes: true)],
  override_options: ['b_sanitize=none'],
)

play_sound = executable('play-sound', 'play-sound.c', dependencies: ui_dep)

foreach name : [
  'access',
  'arcade',
  'chase',
  'classic',
  'desktop',
  'disk',
  'drafts',
  'duel',
  'energy',
  'fair_play',
  'files',
  'home',
  'lab',
  'lecture',
  'library',
  'outwit',
  'profiles',
  'programs',
  'shapes',
  'sound',
  'taking_out',
  'wayland',
]
  test(
    name,
    private_desktop,
    args: [python.full_path(), files('test_' + name + '.py')],
    suite: name == 'sound' ? ['ui', 'sound'] : 'ui',
    priority: 1,
    kwargs: test_options + {'timeout': 900, 'depends': [clew, clew_cli, test_clock, chase_scripted_save, play_sound, compiled_schemas]},
  )
endforeach

# As in player.py: GTK keeps its caches, and spoiled memory shows its use inside libraries.
foreach name : ['toasts', 'writing']
  test(
    name,
    private_desktop,
    args: [
      'env',
      'ASAN_OPTIONS=detect_leaks=0:abort_on_error=1:max_free_fill_size=1024',
      executable('test-' + name, 'test-' + name + '.c', dependencies: ui_dep),
    ],
    suite: 'ui',
    kwargs: test_options,
  )
endforeach

test('lantern', executable('test-lantern', 'test-lantern.c', dependencies: ui_dep), suite: 'ui', kwargs: test_options)
