/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-scene.h"

#include "clew-bearing.h"
#include "clew-drawing.h"
#include "clew-outlines.h"
#include "clew-painter.h"
#include "clew-sprites.h"
#include "clew-trail.h"

#include <math.h>

/* In logical pixels. */
#define MIN_CELL_FOR_CURVES 14
#define MIN_CELL_FOR_INNER_RING 14
#define MIN_SPRITE 15
#define MINIMAP_SIZE 150
#define MINIMAP_MARGIN 12

static void
draw_route (const ClewPainter *painter, gconstpointer marks)
{
  const GArray *route = ((const ClewMarks *) marks)->route;

  if (route->len > 0 && !painter->shows_numbers)
    clew_painter_draw_trail (
      painter, route, route->len,
      clew_cell_centre (painter->scene->maze, clew_route_get (route, route->len - 1)),
      painter->palette->route, CLEW_ROUTE_WIDTH * MAX (1, painter->sprite_size / 2));
}

static void
stamp_route (const ClewPainter *painter, ClewRaster *raster, gconstpointer marks)
{
  const GArray *route = ((const ClewMarks *) marks)->route;

  if (route->len > 0)
    clew_raster_add_trail (raster, painter->scene->maze, route, route->len,
                           painter->palette->route);
}

static void
draw_ends (const ClewPainter *painter, gconstpointer subject)
{
  const ClewMaze *maze = subject;

  if (painter->shows_numbers)
    return;

  /* A maze that is still being carved has no ends yet. */
  if (maze->goals->len > 0)
    clew_painter_draw_prop (painter, maze->start, clew_draw_yarn);
  for (guint i = 0; i < maze->goals->len; i++)
    clew_painter_draw_prop (painter, clew_route_get (maze->goals, i), clew_draw_cheese);
}

static void
draw_cursor (const ClewPainter *painter, gconstpointer subject)
{
  const ClewMarks *marks = subject;

  if (marks->current != CLEW_NO_CELL && !painter->shows_numbers)
    clew_painter_draw_prop (painter, marks->current, clew_draw_cursor);
}

/* Clear of the cell's walls: inside them, or where there is no room, through the middle of the
 * cells around. It has two tones, so that it shows on anything. */
static void
draw_selection (const ClewPainter *painter, gconstpointer subject)
{
  const ClewCell cell = *(const ClewCell *) subject;
  const double pixel = painter->scale / painter->viewport->cell;
  const double width = MAX (0.05, 1.5 * pixel);
  const double reach = painter->viewport->cell >= MIN_CELL_FOR_INNER_RING * painter->scale
                         ? 0.4 - width
                         : MAX (1, round (MIN_SPRITE * pixel / 2));

  if (cell == CLEW_NO_CELL)
    return;

  const ClewPoint at = clew_cell_centre (painter->scene->maze, cell);

  for (int pass = 0; pass < 2; pass++)
    {
      clew_rounded_rectangle (painter->cr, at.x - reach, at.y - reach, 2 * reach, 2 * reach,
                              clew_maze_is_steered_by_angle (painter->scene->maze) ? reach
                                                                                   : reach / 4);
      clew_stroke (painter->cr,
                   pass == 0 ? painter->palette->marks[CLEW_MARK_NONE] : painter->palette->ink,
                   (2 - pass) * width);
    }
}

const ClewOverlayKind clew_route_overlay = { draw_route, stamp_route };
const ClewOverlayKind clew_ends_overlay = { draw_ends };
static const ClewOverlayKind cursor_overlay = { draw_cursor };
static const ClewOverlayKind selection_overlay = { draw_selection };

void
clew_scene_add (ClewScene *scene, const ClewOverlayKind *kind, gconstpointer subject)
{
  g_assert (scene->n_overlays < CLEW_MAX_OVERLAYS);
  scene->overlays[scene->n_overlays++] = (ClewOverlay){ kind, subject };
}

ClewScene
clew_scene_of_maze (const ClewMaze *maze, const ClewMarks *marks)
{
  const gboolean searching = marks != NULL && marks->current != CLEW_NO_CELL;
  ClewScene scene = { .maze = maze,
                      .marks = marks,
                      .focus = clew_cell_centre (maze, searching ? marks->current : maze->start) };

  if (marks != NULL)
    clew_scene_add (&scene, &clew_route_overlay, marks);
  clew_scene_add (&scene, &clew_ends_overlay, maze);
  if (marks != NULL)
    clew_scene_add (&scene, &cursor_overlay, marks);
  return scene;
}

void
clew_scene_add_selection (ClewScene *scene, const ClewCell *cell)
{
  clew_scene_add (scene, &selection_overlay, cell);
  scene->focus = clew_cell_centre (scene->maze, *cell);
}

static ClewPainter
make_painter (const ClewScene *scene,
              cairo_t *cr,
              const ClewViewport *viewport,
              double scale,
              const ClewPalette *palette)
{
  const double min_sprite =
    MIN (MIN_SPRITE * scale, MAX (viewport->width, viewport->height) / 10.0);

  return (ClewPainter){ cr,
                        scene,
                        viewport,
                        palette,
                        scale,
                        MAX (1, min_sprite / viewport->cell),
                        scene->has_numbers && viewport->cell >= CLEW_MIN_CELL_FOR_NUMBERS * scale };
}

/* NULL unless an overlay marks the floor. */
static guint8 *
mark_floor (const ClewScene *scene)
{
  for (guint i = 0; i < scene->n_overlays; i++)
    if (scene->overlays[i].kind->mark_floor != NULL)
      return scene->overlays[i].kind->mark_floor (scene->overlays[i].subject);
  return NULL;
}

static void
draw_layers (const ClewPainter *painter, gboolean as_outlines)
{
  const ClewScene *scene = painter->scene;
  const ClewViewport *viewport = painter->viewport;
  const ClewOverlay *end = scene->overlays + scene->n_overlays;
  const gboolean curved = as_outlines || viewport->cell >= MIN_CELL_FOR_CURVES * painter->scale;
  const double wall_offset = clew_wall_thickness (viewport->cell) % 2 / 2.0;
  g_autofree guint8 *own_marks = mark_floor (scene);
  const guint8 *marks = scene->marks != NULL ? scene->marks->cells : NULL;
  const ClewFloor floor = { scene->maze, own_marks != NULL ? own_marks : marks, scene->heat,
                            scene->hide_terrain, painter->shows_numbers };
  cairo_t *cr = painter->cr;

  if (!as_outlines)
    {
      ClewRaster raster;

      clew_raster_begin (&raster, &floor, viewport, painter->palette);
      for (const ClewOverlay *overlay = scene->overlays; !curved && overlay < end; overlay++)
        if (overlay->kind->stamp != NULL)
          overlay->kind->stamp (painter, &raster, overlay->subject);
      clew_raster_end (&raster, cr);
    }

  cairo_save (cr);
  cairo_translate (cr, viewport->left + wall_offset, viewport->top + wall_offset);
  cairo_scale (cr, viewport->cell, viewport->cell);
  if (as_outlines)
    clew_outlines_draw (cr, &floor, painter->palette);
  for (const ClewOverlay *overlay = scene->overlays; overlay < end; overlay++)
    if (overlay->kind->draw != NULL && (curved || overlay->kind->stamp == NULL))
      overlay->kind->draw (painter, overlay->subject);
  cairo_restore (cr);
}

void
clew_scene_draw (const ClewScene *scene,
                 cairo_t *cr,
                 const ClewViewport *viewport,
                 double scale,
                 const ClewPalette *palette)
{
  const ClewPalette tinted = clew_outfit_tint (scene->outfit, palette);
  const ClewPainter painter = make_painter (scene, cr, viewport, scale, &tinted);

  draw_layers (&painter, FALSE);
}

void
clew_scene_draw_outlines (const ClewScene *scene,
                          cairo_t *cr,
                          const ClewViewport *viewport,
                          double scale,
                          const ClewPalette *palette)
{
  const ClewPainter painter = make_painter (scene, cr, viewport, scale, palette);

  draw_layers (&painter, TRUE);
}

static void
draw_one_cell (cairo_t *cr, ClewTerrain terrain, guint8 mark, int size, const ClewPalette *palette)
{
  g_autoptr (ClewMaze) maze = clew_maze_new (1, 1);
  const int border = clew_wall_thickness (size) / 2;
  const ClewViewport viewport = { size, size, size + 2 * border, -border, -border };
  ClewRaster raster;

  clew_maze_set_terrain (maze, 0, terrain);
  clew_raster_begin (&raster, &(ClewFloor){ maze, &mark }, &viewport, palette);
  clew_raster_end (&raster, cr);
}

void
clew_draw_terrain_swatch (cairo_t *cr, ClewTerrain terrain, int size, const ClewPalette *palette)
{
  draw_one_cell (cr, terrain, CLEW_MARK_NONE, size, palette);
}

void
clew_draw_swatch (cairo_t *cr, ClewMark mark, int size, const ClewPalette *palette)
{
  draw_one_cell (cr, CLEW_TERRAIN_FLOOR, mark, size, palette);

  cairo_save (cr);
  cairo_scale (cr, size, size);
  cairo_translate (cr, 0.5, 0.5);
  if (mark == CLEW_MARK_NONE)
    {
      clew_draw_cursor (cr, palette);
    }
  else if (mark == CLEW_MARK_ROUTE)
    {
      clew_line (cr, -0.3, 0, 0.3, 0);
      clew_stroke (cr, palette->route, CLEW_ROUTE_WIDTH);
    }
  cairo_restore (cr);
}

void
clew_scene_draw_minimap (const ClewScene *scene,
                         cairo_t *cr,
                         const ClewViewport *viewport,
                         double scale,
                         const ClewPalette *palette)
{
  const ClewMaze *maze = scene->maze;
  const double longest = MIN (MINIMAP_SIZE * scale, MIN (viewport->width, viewport->height) / 3.6);
  const ClewPoint size = clew_maze_measure (maze);
  const double fit = longest / MAX (size.x, size.y);
  const double cell = fit >= 2 ? floor (fit) : fit;
  const ClewViewport map = { (int) ceil (size.x * cell), (int) ceil (size.y * cell), cell, 0, 0 };
  const double margin = round (MINIMAP_MARGIN * scale);
  const ClewPoint focus = scene->focus;
  const gboolean in_the_way =
    scene->framing != CLEW_FRAMING_FREE &&
    viewport->left + (focus.x + 2) * viewport->cell > viewport->width - map.width - margin &&
    viewport->top + (focus.y - 2) * viewport->cell < map.height + margin;
  const ClewPoint corner = clew_viewport_to_cells (viewport, 0, 0);
  ClewScene calm = *scene;

  cairo_save (cr);
  cairo_translate (cr, viewport->width - map.width - margin,
                   in_the_way ? viewport->height - map.height - margin : margin);
  clew_rounded_rectangle (cr, -6 * scale, -6 * scale, map.width + 12 * scale,
                          map.height + 12 * scale, 7 * scale);
  clew_set_colour (cr, palette->marks[CLEW_MARK_NONE], 1);
  cairo_fill_preserve (cr);
  clew_stroke (cr, palette->wall, 2 * scale);

  calm.motion.finale = 0;
  calm.has_numbers = FALSE;
  clew_scene_draw (&calm, cr, &map, scale, palette);

  cairo_rectangle (cr, 0, 0, map.width, map.height);
  cairo_clip (cr);
  cairo_rectangle (cr, corner.x * cell, corner.y * cell, viewport->width / viewport->cell * cell,
                   viewport->height / viewport->cell * cell);
  clew_stroke (cr, palette->ink, 1.5 * scale);
  cairo_restore (cr);
}
