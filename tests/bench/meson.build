executable('make-games', 'make-games.c', link_with: support, dependencies: headless,
           include_directories: '..')
executable('phones', 'phones.c', link_with: support, dependencies: headless,
           include_directories: '..')
executable('sight', 'sight.c', link_with: support, dependencies: headless,
           include_directories: '..')
executable('map-paint', 'map-paint.c', link_with: support, dependencies: headless,
           include_directories: '..')
executable('map-drag', 'map-drag.c', link_with: support, dependencies: windowed,
           include_directories: '..')
executable('empty-window', 'empty-window.c', dependencies: adwaita)
shared_module('probe', 'probe.c', name_prefix: '', dependencies: gtk)
foreach name : ['photo-trials', 'photograph']
  executable(name, name + '.c', link_with: support, dependencies: headless,
             include_directories: '..')
endforeach
libjpeg = dependency('libjpeg', required: false, include_type: 'system')
if apriltag.found() and libjpeg.found()
  executable('bare-tags', 'bare-tags.c', dependencies: [apriltag, libjpeg])
endif
