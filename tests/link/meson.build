# Every object of the layers that players see, with no library but theirs, `base` and `posix`. If
# one of them ever calls into the game's truth, this does not link.
test(
  'test-players-layers',
  executable(
    'players-layers',
    'players-layers.c',
    link_whole: [
      libraries['base'],
      libraries['map'],
      libraries['photo'],
      libraries['posix'],
      libraries['view'],
      libraries['render'],
      libraries['player'],
    ],
    include_directories: '../../src',
    dependencies: [gio, libm, geos, pangocairo, cairo_pdf, gdk_pixbuf, apriltag, gtk, adwaita],
  ),
  suite: 'link',
  env: test_env,
  protocol: 'tap',
)
