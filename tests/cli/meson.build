foreach name : ['commands', 'export', 'handouts', 'ordinary', 'outwit', 'plan', 'public_data', 'readers', 'shapes', 'writing']
  test(name, python, args: files('test_' + name + '.py'), suite: 'cli', kwargs: test_options + {'timeout': 900, 'depends': clew_cli})
endforeach
