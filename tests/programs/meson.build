test('film-and-exam', executable('test-programs', 'test-programs.c', dependencies: [programs_dep, support_dep]), suite: 'programs', kwargs: test_options)

foreach name : ['competition', 'mice', 'searches']
  test(name, python, args: files('test_' + name + '.py'), suite: 'programs', kwargs: test_options + {'timeout': 900, 'depends': clew_cli})
endforeach

# So that it is checked with the rest.
executable('starter', meson.project_source_root() / 'data/starters/search.c')
