project(
  'clew',
  'c',
  version: '0.2.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.1',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.github.clewgame.Clew'
app_path = '/' + app_id.replace('.', '/')

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

datadir = get_option('prefix') / get_option('datadir')
schemadir = datadir / 'glib-2.0' / 'schemas'

# The minimum versions are those of Debian 12.
gio_dep = dependency('gio-2.0', version: '>= 2.74')
json_dep = dependency('json-glib-1.0', version: '>= 1.6')
pixbuf_dep = dependency('gdk-pixbuf-2.0', version: '>= 2.42')
secret_dep = dependency('libsecret-1', version: '>= 0.20')
gcrypt_dep = dependency('libgcrypt', version: '>= 1.10')
pangocairo_dep = dependency('pangocairo')
gtk_dep = dependency('gtk4', version: '>= 4.8')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2')
math_dep = cc.find_library('m', required: false)

config = configuration_data()
config.set_quoted('CLEW_APP_ID', app_id)
config.set_quoted('CLEW_APP_PATH', app_path)
config.set_quoted('CLEW_VERSION', meson.project_version())
config.set_quoted('CLEW_LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('CLEW_SCHEMADIR', schemadir)
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
configure_file(output: 'clew-config.h', configuration: config)
config_dep = declare_dependency(compile_args: '-I' + meson.project_build_root())

add_project_arguments(
  '-DG_LOG_DOMAIN="Clew"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wcast-align',
    '-Wduplicated-branches',
    '-Wduplicated-cond',
    '-Wfloat-conversion',
    '-Wformat=2',
    '-Wlogical-op',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # GLib fixes the signatures of callbacks, and expects its tables to be filled in part.
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

subdir('data')
subdir('src')
subdir('po')
if get_option('tests')
  subdir('tests')
endif

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
