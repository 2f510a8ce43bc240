project(
  'vedette',
  'c',
  version: '1.2.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'org.vedette.Vedette'
gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

prefix = get_option('prefix')
pkgdatadir = prefix / get_option('datadir') / 'vedette'

add_project_arguments(
  cc.get_supported_arguments(
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wformat=2',
    '-Wwrite-strings',
    '-Wpointer-arith',
    '-Wundef',
    '-Wvla',
    '-Werror=implicit-function-declaration',
    '-Werror=incompatible-pointer-types',
    # Callbacks have fixed signatures, and tables leave their last members zero.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  '-DG_LOG_DOMAIN="Vedette"',
  '-DGETTEXT_PACKAGE="vedette"',
  '-DVD_APP_ID="@0@"'.format(app_id),
  '-DVD_VERSION="@0@"'.format(meson.project_version()),
  '-DVD_LOCALEDIR="@0@"'.format(prefix / get_option('localedir')),
  '-DVD_PKGDATADIR="@0@"'.format(pkgdatadir),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  language: 'c',
)

glib = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio = dependency('gio-2.0', include_type: 'system')
gtk = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
pangocairo = dependency('pangocairo', include_type: 'system')
cairo_pdf = dependency('cairo-pdf', include_type: 'system')
libxml = dependency('libxml-2.0', include_type: 'system')
json_glib = dependency('json-glib-1.0', include_type: 'system')
libgsf = dependency('libgsf-1', include_type: 'system')
microhttpd = dependency('libmicrohttpd', version: '>= 0.9.75', include_type: 'system')
freexl = dependency('freexl', include_type: 'system')
qrencode = dependency('libqrencode', include_type: 'system')
uchardet = dependency('uchardet', include_type: 'system')
gdk_pixbuf = dependency('gdk-pixbuf-2.0', include_type: 'system')
apriltag = dependency('apriltag', required: get_option('apriltag'), include_type: 'system')
geos = dependency('geos', version: '>= 3.10', include_type: 'system')
libcsv = cc.find_library('csv', has_headers: 'csv.h')
libm = cc.find_library('m', required: false)

subdir('po')
subdir('data')
subdir('help')
subdir('ui')
subdir('src')
if get_option('tests')
  subdir('tests/tools')
  subdir('tests')
endif

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
