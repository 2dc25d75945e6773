chase_support_dep = declare_dependency(
  link_with: static_library('chase-support', 'chase-bot.c', 'chase-stage.c', dependencies: [game_dep, support_dep]),
  dependencies: [game_dep, support_dep],
)

chase_tests = {'rules': game_dep, 'controls': game_dep, 'save': store_dep, 'art': render_dep}

foreach name, layer_dep : chase_tests
  program = executable('test-chase-' + name, 'test-chase-' + name + '.c', dependencies: [layer_dep, chase_support_dep])
  test('chase-' + name, program, suite: 'chase', kwargs: test_options)
endforeach

arcade_rules = executable('test-arcade-rules', 'test-arcade-rules.c', dependencies: chase_support_dep)
test('arcade-rules', arcade_rules, suite: 'chase', kwargs: test_options)

chase_scripted_save = executable('chase-scripted-save', 'chase-scripted-save.c', dependencies: [store_dep, chase_support_dep])

benchmark('arcade-balance', executable('arcade-balance', 'arcade-balance.c', dependencies: chase_support_dep), timeout: 900)
benchmark('chase-balance', executable('chase-balance', 'chase-balance.c', dependencies: chase_support_dep), timeout: 900)
benchmark('chase-frames', executable('chase-frames', 'chase-frames.c', dependencies: [render_dep, chase_support_dep]), timeout: 900)
