# Each layer is a static library that links only the layers it may use.
layer_needs = {
  'base': [[], [glib, libm]],
  'posix': [['base'], [gio]],
  'rules': [['base'], []],
  'map': [['base'], [geos]],
  'photo': [['map'], [gio, gdk_pixbuf, pangocairo, apriltag]],
  'view': [['map'], []],
  'game': [['rules', 'view'], []],
  'commands': [['game'], []],
  'tags': [['commands', 'photo'], []],
  'papers': [['tags'], []],
  'encoding': [['base'], [uchardet]],
  'store': [['game', 'encoding'], [gio, libxml]],
  'import': [['encoding'], [gio, libxml, json_glib, libcsv, libgsf, freexl]],
  'document': [['posix', 'commands', 'store', 'import'], [gio]],
  'access': [['document'], [json_glib]],
  'render': [['posix', 'photo', 'view'], [gio, pangocairo, cairo_pdf, qrencode]],
  'player': [['render'], [gtk, adwaita]],
  'phones': [['access', 'render'], [microhttpd, phone_resources]],
  'gui': [['tags', 'access', 'papers', 'render', 'player', 'phones'], [gtk, adwaita]],
  'cli': [['access', 'papers', 'render', 'phones'], []],
}

layers = {}
libraries = {}
foreach name, needs : layer_needs
  dependencies = needs[1]
  foreach other : needs[0]
    dependencies += layers[other]
  endforeach
  subdir(name)
  library = static_library('vd-' + name, sources, dependencies: dependencies)
  libraries += {name: library}
  layers += {
    name: declare_dependency(
      link_with: library,
      dependencies: dependencies,
      include_directories: '.',
    ),
  }
endforeach

vedette = executable(
  'vedette',
  'gui/main.c',
  dependencies: [layers['gui'], resources],
  install: true,
)
vedette_cli = executable('vedette-cli', 'cli/main.c', dependencies: layers['cli'], install: true)
