render_deps = [game_dep, formats_dep, pangocairo_dep]

subdir('chase')

render_lib = static_library(
  'clew-render',
  chase_art_sources,
  'classic/clew-classic-art.c',
  'clew-board.c',
  'clew-camera.c',
  'clew-cat.c',
  'clew-chart.c',
  'clew-digits.c',
  'clew-game-scene.c',
  'clew-lettering.c',
  'clew-mode-arts.c',
  'clew-mouse.c',
  'clew-outfit.c',
  'clew-outlines.c',
  'clew-painter.c',
  'clew-palette.c',
  'clew-plot.c',
  'clew-props.c',
  'clew-raster-floor.c',
  'clew-raster.c',
  'clew-scene.c',
  'clew-shapes.c',
  'clew-trail.c',
  'energy/clew-energy-art.c',
  'energy/clew-orbs.c',
  'outwit/clew-outwit-art.c',
  'outwit/clew-outwit-cats.c',
  'outwit/clew-thought-art.c',
  'export/clew-chart-sheet.c',
  'export/clew-exercise.c',
  'export/clew-export.c',
  'export/clew-handout.c',
  'export/clew-page.c',
  'export/clew-slides.c',
  'export/clew-worksheet.c',
  dependencies: render_deps,
)

render_dep = declare_dependency(link_with: render_lib, include_directories: '.', dependencies: render_deps)
