# Each layer sees only the headers of the dependencies it is given, so a wrong include fails.
subdir('maze')
subdir('search')
subdir('game')
subdir('render')
subdir('formats')
subdir('store')
subdir('ui')
subdir('cli')
