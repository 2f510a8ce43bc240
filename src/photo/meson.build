configure_file(
  output: 'vd-photo-config.h',
  configuration: {'VD_HAVE_APRILTAG': apriltag.found().to_int()},
)

sources = files(
  'vd-blur.c',
  'vd-camera-find.c',
  'vd-camera-fit.c',
  'vd-camera.c',
  'vd-far-tags.c',
  'vd-image.c',
  'vd-least-squares.c',
  'vd-photos.c',
  'vd-posts.c',
  'vd-spots.c',
  'vd-straighten.c',
  'vd-tag.c',
)
