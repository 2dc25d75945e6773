private_desktop = find_program('../support/private-desktop')

foreach name : ['access', 'chase', 'classic', 'energy', 'files', 'lab', 'library', 'profiles']
  test(
    name,
    private_desktop,
    args: [python.full_path(), files('test_' + name + '.py')],
    suite: 'ui',
    priority: 1,
    kwargs: test_options + {'timeout': 900, 'depends': [clew, chase_scripted_save, compiled_schemas]},
  )
endforeach
