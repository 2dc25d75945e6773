ui_deps = [lab_dep, render_dep, session_dep, gtk_dep, adwaita_dep]

ui_resources = gnome.compile_resources(
  'clew-resources',
  configure_file(input: 'clew.gresource.xml.in', output: 'clew.gresource.xml', configuration: names),
  source_dir: ['.', meson.project_source_root() / 'data'],
  c_name: 'clew',
)

ui_mode_sources = []
subdir('arcade')
subdir('chase')
subdir('classic')
subdir('duel')
subdir('energy')
subdir('lab')
subdir('lantern')
subdir('outwit')
subdir('tiny')

ui_lib = static_library(
  'clew-ui',
  ui_mode_sources,
  lab_ui_sources,
  'clew-application.c',
  'clew-modes-screens.c',
  'clew-window-file-actions.c',
  'clew-window-game-actions.c',
  'clew-window-player-actions.c',
  'clew-window.c',
  'common/clew-generator-row.c',
  'common/clew-maze-picture.c',
  'common/clew-maze-view.c',
  'common/clew-memory.c',
  'common/clew-notice.c',
  'common/clew-outline-rows.c',
  'common/clew-pager.c',
  'common/clew-shape-picker.c',
  'common/clew-speed-scale.c',
  'common/clew-sprite-picture.c',
  'common/clew-stars.c',
  'common/clew-text.c',
  'common/clew-tile-grid.c',
  'common/clew-tile.c',
  'common/clew-toasts.c',
  'common/clew-widgets.c',
  'compat/clew-access.c',
  'compat/clew-dialog.c',
  'compat/clew-file-chooser.c',
  'compat/clew-layout.c',
  'compat/clew-menu.c',
  'compat/clew-scale.c',
  'compat/clew-toast-guard.c',
  'dialogs/clew-help.c',
  'dialogs/clew-key-group.c',
  'dialogs/clew-preferences.c',
  'dialogs/clew-prompt.c',
  'dialogs/clew-shortcuts.c',
  'files/clew-ends-picker.c',
  'files/clew-export-form.c',
  'files/clew-files.c',
  'files/clew-maze-source.c',
  'files/clew-opened-page.c',
  'files/clew-page-preview.c',
  'files/clew-printing.c',
  'files/clew-progress-window.c',
  'files/clew-save-form.c',
  'files/clew-worksheet-form.c',
  'files/clew-writing.c',
  'home/clew-home-page.c',
  'home/clew-home-tiles.c',
  'home/clew-lobby.c',
  'home/clew-maze-options.c',
  'home/clew-wardrobe.c',
  'leaderboard/clew-leaderboard-window.c',
  'leaderboard/clew-progress-chart.c',
  'leaderboard/clew-standings-view.c',
  'play/clew-controls.c',
  'play/clew-mode-screens.c',
  'play/clew-movement-keys.c',
  'play/clew-part.c',
  'play/clew-play-page-actions.c',
  'play/clew-play-page.c',
  'play/clew-session-scene.c',
  'play/clew-sound.c',
  'play/clew-speech.c',
  'play/clew-unranking.c',
  'play/clew-watch-bar.c',
  'profiles/clew-avatar.c',
  'profiles/clew-players-page.c',
  'profiles/clew-profile-button.c',
  'profiles/clew-profile-form-actions.c',
  'profiles/clew-profile-form.c',
  'saves/clew-save-row.c',
  'saves/clew-saves-page.c',
  ui_resources,
  dependencies: ui_deps,
)

# Linked whole, because nothing refers to the resources by name.
ui_dep = declare_dependency(link_whole: ui_lib, include_directories: '.', dependencies: ui_deps)

clew = executable('clew', 'main.c', dependencies: ui_dep, install: true)
