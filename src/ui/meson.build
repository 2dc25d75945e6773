ui_deps = [render_dep, store_dep, gtk_dep, adwaita_dep]

ui_resources = gnome.compile_resources(
  'clew-resources',
  configure_file(input: 'clew.gresource.xml.in', output: 'clew.gresource.xml', configuration: names),
  source_dir: ['.', meson.project_source_root() / 'data'],
  c_name: 'clew',
)

subdir('chase')

ui_lib = static_library(
  'clew-ui',
  chase_ui_sources,
  'clew-application.c',
  'clew-window.c',
  'common/clew-compat.c',
  'common/clew-maze-picture.c',
  'common/clew-maze-view.c',
  'common/clew-speed-scale.c',
  'common/clew-text.c',
  'common/clew-widgets.c',
  'dialogs/clew-code-form.c',
  'dialogs/clew-preferences.c',
  'dialogs/clew-shortcuts.c',
  'home/clew-home-page.c',
  'home/clew-maze-options.c',
  'play/clew-controls.c',
  'play/clew-play-page.c',
  'play/clew-play.c',
  'play/clew-result-card.c',
  'play/clew-watch-bar.c',
  ui_resources,
  dependencies: ui_deps,
)

# Linked whole, because nothing refers to the resources by name.
ui_dep = declare_dependency(link_whole: ui_lib, include_directories: '.', dependencies: ui_deps)

clew = executable('clew', 'main.c', dependencies: ui_dep, install: true)
