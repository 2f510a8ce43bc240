poppler = dependency('poppler-glib', include_type: 'system')

variables = {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings',
  # The sanitizers miss GObject faults without this.
  'G_SLICE': 'always-malloc',
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'VD_CLI': meson.project_build_root() / 'src' / 'vedette-cli',
  'VD_GUI': meson.project_build_root() / 'src' / 'vedette',
}
test_env = environment(variables)

# GTK's file chooser leaks, and so does GLib's table of quarks when it grows, in code too anonymous
# for a suppression. The programs that get so far are still held to AddressSanitizer's other checks.
leaky_env = environment(variables + {'ASAN_OPTIONS': 'detect_leaks=0:abort_on_error=1'})
meet_library_leaks = [
  'test-club-settings',
  'test-fair-play',
  'test-import-dialog',
  'test-main-window',
  'test-map-photographs',
  'test-phones-dialog',
  'test-print-page',
  'test-side-editor',
  'test-ui-files',
]

headless = [layers['cli'], poppler, leak_checking]
windowed = [layers['gui'], resources, poppler, json_glib, leak_checking]

# It renders 12 million pixels a picture, so it is optimised in every build.
camera = static_library(
  'vd-test-camera',
  'support/scene-camera.c',
  'support/scene.c',
  dependencies: headless,
  override_options: ['optimization=3'],
)

support = static_library(
  'vd-test-support',
  'browser/laptop.c',
  'browser/page.c',
  'browser/webdriver.c',
  'support/application.c',
  'support/armies.c',
  'support/grounds.c',
  'support/gui.c',
  'support/office.c',
  'support/orders.c',
  'support/paper.c',
  'support/phone.c',
  'support/photo-trial.c',
  'support/play.c',
  'support/random-game.c',
  'support/saved.c',
  'support/schema.c',
  'support/screened.c',
  'support/sketches.c',
  'support/table.c',
  'support/twins.c',
  objects: camera.extract_all_objects(recursive: false),
  dependencies: [layers['gui'], poppler, json_glib],
)

# Each suite's folder lists its programs.
suites = [
  'access',
  'base',
  'browser',
  'cli',
  'commands',
  'dice',
  'document',
  'dummies',
  'examples',
  'fuzz',
  'game',
  'gui',
  'import',
  'map',
  'phones',
  'photo',
  'player',
  'render',
  'rules',
  'secrets',
  'store',
  'view',
]

foreach suite : suites
  subdir(suite)
  foreach source : programs
    name = source.replace('.c', '')
    program = executable(
      name,
      suite / source,
      link_with: support,
      # GtkBuilder finds a template's type by its symbol.
      export_dynamic: suite == 'gui',
      dependencies: suite in ['gui', 'player'] ? windowed : headless,
    )
    env = name in meet_library_leaks ? leaky_env : test_env
    test(name, program, suite: suite, env: env, protocol: 'tap', timeout: 600)
  endforeach
endforeach

# The fuzzers' scripts link these with libFuzzer. Here they are only kept compiling, for lint.
static_library(
  'fuzz-harnesses',
  'fuzz/fuzz-import.c',
  'fuzz/fuzz-quick.c',
  'fuzz/fuzz-scenario.c',
  dependencies: headless,
)

subdir('link')
subdir('bench')
subdir('e2e')
