names = configuration_data({'APP_ID': app_id, 'APP_PATH': app_path, 'VERSION': meson.project_version()})

desktop_file = i18n.merge_file(
  input: configure_file(input: 'clew.desktop.in', output: 'clew.desktop.in', configuration: names),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: configure_file(input: 'clew.metainfo.xml.in', output: 'clew.metainfo.xml.in', configuration: names),
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_file = i18n.merge_file(
  input: configure_file(input: 'clew.mime.xml.in', output: 'clew.mime.xml.in', configuration: names),
  output: app_id + '.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'mime/packages',
)

schema_file = configure_file(
  input: 'clew.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: names,
  install_dir: schemadir,
)

# For the tests, which run before anything is installed.
built_schemadir = meson.current_build_dir()
compiled_schemas = custom_target(
  input: schema_file,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)

install_data('icons/clew.svg', rename: app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons/clew-symbolic.svg', rename: app_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')
install_man('clew.6', 'clew-cli.1')
