datadir = get_option('datadir')
translations = meson.project_source_root() / 'po'

i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: translations,
  install: true,
  install_dir: datadir / 'applications',
)
i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: translations,
  install: true,
  install_dir: datadir / 'metainfo',
)
i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: translations,
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

icons = meson.project_source_root() / 'ui' / 'icons' / 'scalable' / 'apps'
install_data(icons / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(icons / app_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')

install_man('vedette.1', 'vedette-cli.1')
install_data('vedette.rng', install_dir: pkgdatadir)
install_subdir('examples', install_dir: pkgdatadir)
install_subdir('rules', install_dir: pkgdatadir)

schema = files(app_id + '.gschema.xml')
install_data(schema, install_dir: datadir / 'glib-2.0' / 'schemas')

# With these two, the programs and the tests run from the build folder: see base/vd-places.h.
configure_file(
  input: 'source-folder.in',
  output: 'source-folder',
  configuration: {'SOURCE_FOLDER': meson.project_source_root()},
)
configure_file(
  input: schema,
  output: 'gschemas.compiled',
  command: [
    find_program('glib-compile-schemas'),
    '--strict',
    '--targetdir=' + meson.current_build_dir(),
    meson.current_source_dir(),
  ],
)
