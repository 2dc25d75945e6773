/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-scene.h"

#include "chase/clew-chase-art.h"
#include "clew-classic.h"
#include "clew-outlines.h"
#include "clew-painter.h"
#include "clew-raster.h"
#include "clew-shapes.h"
#include "clew-sprites.h"
#include "clew-trail.h"
#include "energy/clew-orbs.h"

#include <math.h>

/* In logical pixels. */
#define MIN_CELL_FOR_CURVES 14
#define MIN_SPRITE 15
#define MINIMAP_SIZE 150
#define MINIMAP_MARGIN 12

/* In cells. */
#define THREAD_WIDTH 0.1

ClewPoint
clew_scene_get_focus (const ClewScene *scene)
{
  if (scene->game != NULL)
    return clew_walker_position (&scene->game->mouse, scene->maze, scene->tick_fraction);
  if (scene->has_selection)
    return clew_cell_centre (scene->maze, scene->selection);
  if (scene->marks != NULL && scene->marks->current != CLEW_NO_CELL)
    return clew_cell_centre (scene->maze, scene->marks->current);
  return clew_cell_centre (scene->maze, scene->maze->start);
}

static void
draw_hint (const ClewPainter *painter, const ClewClassic *classic)
{
  const ClewMaze *maze = classic->game.maze;
  const GArray *hint = classic->hint;

  for (guint i = 0; i < hint->len; i++)
    {
      const ClewCell cell = clew_route_get (hint, i);
      const ClewCell before = i > 0 ? clew_route_get (hint, i - 1) : classic->game.mouse.cell;
      const ClewDirection direction =
        i + 1 < hint->len ? clew_maze_direction_between (maze, cell, clew_route_get (hint, i + 1))
                          : clew_maze_direction_between (maze, before, cell);

      if (clew_painter_begin_sprite (painter, clew_cell_centre (maze, cell), 1))
        {
          cairo_rotate (painter->cr, clew_direction_angle (direction));
          if (i + 1 < hint->len)
            {
              clew_draw_hint_arrow (painter->cr, painter->palette);
            }
          else
            {
              clew_ellipse (painter->cr, 0, 0, 0.2, 0.2);
              clew_stroke (painter->cr, painter->palette->hint, 0.12);
            }
          cairo_restore (painter->cr);
        }
    }
}

/* The cells of the thread that the mouse has reached. */
static guint
laid_thread (const ClewClassic *classic)
{
  const GArray *thread = classic->thread;
  const ClewWalker *mouse = &classic->game.mouse;

  return thread->len - (mouse->ticks_left > 0 && thread->len > 1 &&
                        clew_route_get (thread, thread->len - 2) == mouse->previous);
}

static void
draw_sprites (const ClewPainter *painter, const ClewClassic *classic)
{
  const ClewScene *scene = painter->scene;
  const ClewMaze *maze = scene->maze;

  if (classic != NULL)
    draw_hint (painter, classic);

  /* A maze that is still being carved has no ends yet. */
  if (maze->goals->len > 0)
    clew_painter_draw_prop (painter, maze->start, clew_draw_yarn);
  for (guint i = 0; i < maze->goals->len; i++)
    clew_painter_draw_prop (painter, clew_route_get (maze->goals, i), clew_draw_cheese);

  if (classic != NULL)
    clew_painter_draw_orbs (painter);
  if (scene->marks != NULL && scene->marks->current != CLEW_NO_CELL)
    clew_painter_draw_prop (painter, scene->marks->current, clew_draw_cursor);
  if (scene->has_selection)
    clew_painter_draw_prop (painter, scene->selection, clew_draw_selection);
  if (scene->ghost != NULL)
    clew_painter_draw_mouse (painter, scene->ghost, 0.6);
  if (scene->game != NULL)
    clew_painter_draw_mouse (painter, scene->game, 1);
}

static void
draw_finale (const ClewPainter *painter)
{
  const ClewScene *scene = painter->scene;

  if (scene->finale > 0 && scene->game != NULL && scene->game->outcome == CLEW_OUTCOME_WON &&
      clew_painter_begin_sprite (painter, clew_scene_get_focus (scene),
                                 MAX (1, 45 * painter->scale / painter->viewport->cell)))
    {
      clew_draw_confetti (painter->cr, scene->finale);
      cairo_restore (painter->cr);
    }
}

void
clew_scene_draw (const ClewScene *scene,
                 cairo_t *cr,
                 const ClewViewport *viewport,
                 double scale,
                 const ClewPalette *palette)
{
  const double min_sprite =
    MIN (MIN_SPRITE * scale, MAX (viewport->width, viewport->height) / 10.0);
  const ClewPainter painter = { cr,      scene, viewport,
                                palette, scale, MAX (1, min_sprite / viewport->cell) };
  const ClewClassic *classic = scene->game != NULL ? clew_game_as_classic (scene->game) : NULL;
  const GArray *route =
    scene->marks != NULL && scene->marks->route->len > 0 ? scene->marks->route : NULL;
  const gboolean with_thread = classic != NULL && scene->show_thread;
  const gboolean curved = scene->as_outlines || viewport->cell >= MIN_CELL_FOR_CURVES * scale;
  const double wall_offset = clew_wall_thickness (viewport->cell) % 2 / 2.0;
  const gboolean is_chase = scene->game != NULL && scene->game->mode == CLEW_MODE_CHASE;
  /* Chase draws its mud as puddles. */
  const ClewFloor floor = { scene->maze, scene->marks != NULL ? scene->marks->cells : NULL,
                            scene->heat, is_chase };
  if (!scene->as_outlines)
    {
      ClewRaster raster;

      clew_raster_begin (&raster, &floor, viewport, palette);
      if (!curved && route != NULL)
        clew_raster_add_trail (&raster, scene->maze, route, route->len, palette->route);
      if (!curved && with_thread)
        clew_raster_add_trail (&raster, scene->maze, classic->thread, laid_thread (classic),
                               palette->thread);
      clew_raster_end (&raster, cr);
    }

  cairo_save (cr);
  cairo_translate (cr, viewport->left + wall_offset, viewport->top + wall_offset);
  cairo_scale (cr, viewport->cell, viewport->cell);
  if (scene->as_outlines)
    clew_outlines_draw (cr, &floor, palette);
  if (curved && route != NULL)
    clew_painter_draw_trail (&painter, route, route->len,
                             clew_cell_centre (scene->maze, clew_route_get (route, route->len - 1)),
                             palette->route, CLEW_ROUTE_WIDTH * MAX (1, painter.sprite_size / 2));
  if (curved && with_thread)
    clew_painter_draw_trail (&painter, classic->thread, laid_thread (classic),
                             clew_scene_get_focus (scene), palette->thread, THREAD_WIDTH);
  if (is_chase)
    clew_painter_draw_chase (&painter);
  else
    draw_sprites (&painter, classic);
  draw_finale (&painter);
  cairo_restore (cr);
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
  const double fit = longest / MAX (maze->width, maze->height);
  const double cell = fit >= 2 ? floor (fit) : fit;
  const ClewViewport map = { (int) ceil (maze->width * cell), (int) ceil (maze->height * cell),
                             cell, 0, 0 };
  const double margin = round (MINIMAP_MARGIN * scale);
  const ClewPoint focus = clew_scene_get_focus (scene);
  const gboolean in_the_way =
    scene->game != NULL &&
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

  calm.finale = 0;
  clew_scene_draw (&calm, cr, &map, scale, palette);

  cairo_rectangle (cr, 0, 0, map.width, map.height);
  cairo_clip (cr);
  cairo_rectangle (cr, corner.x * cell, corner.y * cell, viewport->width / viewport->cell * cell,
                   viewport->height / viewport->cell * cell);
  clew_stroke (cr, palette->ink, 1.5 * scale);
  cairo_restore (cr);
}
