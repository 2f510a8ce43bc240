executable('make-games', 'make-games.c', link_with: support, dependencies: headless,
           include_directories: '..')
executable('phones', 'phones.c', link_with: support, dependencies: headless,
           include_directories: '..')
executable('sight', 'sight.c', link_with: support, dependencies: headless,
           include_directories: '..')
executable('empty-window', 'empty-window.c', dependencies: adwaita)
shared_module('probe', 'probe.c', name_prefix: '', dependencies: gtk)
