/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-painter.h"

#include "clew-drawing.h"
#include "clew-sprites.h"
#include "clew-tiling.h"
#include "clew-trail.h"

#include <math.h>

guint
clew_thread_count_laid (const GArray *thread, const ClewWalker *mouse)
{
  return thread->len - (mouse->ticks_left > 0 && thread->len > 1 &&
                        clew_route_get (thread, thread->len - 2) == mouse->previous);
}

double
clew_walker_progress (const ClewWalker *walker, double tick_fraction)
{
  return walker->ticks_left == 0 ? 1
                                 : 1 - (walker->ticks_left - tick_fraction) / walker->step_ticks;
}

ClewPoint
clew_walker_position (const ClewWalker *walker, const ClewMaze *maze, double tick_fraction)
{
  const ClewPoint from = clew_cell_centre (maze, walker->previous);
  const ClewPoint to = clew_cell_centre (maze, walker->cell);
  const double progress = clew_walker_progress (walker, tick_fraction);

  return (ClewPoint){ from.x + (to.x - from.x) * progress, from.y + (to.y - from.y) * progress };
}

double
clew_direction_angle (ClewDirection direction)
{
  return ((int) direction - CLEW_EAST) * G_PI / 2;
}

double
clew_side_angle (const ClewMaze *maze, ClewCell cell, ClewDirection side)
{
  if (clew_maze_is_square (maze))
    return clew_direction_angle (side);

  const ClewPoint heading = clew_maze_heading (maze, cell, side);

  return atan2 (heading.y, heading.x);
}

gboolean
clew_painter_begin_sprite (const ClewPainter *painter, ClewPoint at, double size)
{
  if (!clew_viewport_shows (painter->viewport, at, size))
    return FALSE;

  cairo_save (painter->cr);
  cairo_translate (painter->cr, at.x, at.y);
  cairo_scale (painter->cr, size, size);
  return TRUE;
}

void
clew_painter_draw_prop (const ClewPainter *painter,
                        ClewCell cell,
                        void (*draw) (cairo_t *, const ClewPalette *))
{
  if (clew_painter_begin_sprite (painter, clew_cell_centre (painter->scene->maze, cell),
                                 painter->sprite_size))
    {
      draw (painter->cr, painter->palette);
      cairo_restore (painter->cr);
    }
}

/* For the sprite of @mouse, which has been begun. */
static void
hide_under_bridge (const ClewPainter *painter, const ClewMaze *maze, const ClewWalker *mouse)
{
  const ClewCell bridge = clew_maze_bridge_between (maze, mouse->previous, mouse->cell);

  if (bridge == CLEW_NO_CELL || mouse->ticks_left == 0)
    return;

  const ClewPoint deck = clew_cell_centre (maze, bridge);
  const ClewPoint at = clew_walker_position (mouse, maze, painter->scene->motion.tick_fraction);
  const double reach = (CLEW_WEAVE_REACH + 0.05) / painter->sprite_size;

  cairo_set_fill_rule (painter->cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_rectangle (painter->cr, -1, -1, 2, 2);
  cairo_rectangle (painter->cr, (deck.x - at.x) / painter->sprite_size - reach,
                   (deck.y - at.y) / painter->sprite_size - reach, 2 * reach, 2 * reach);
  cairo_clip (painter->cr);
  cairo_set_fill_rule (painter->cr, CAIRO_FILL_RULE_WINDING);
}

void
clew_painter_draw_mouse (const ClewPainter *painter, const ClewGame *game, guint seat, double alpha)
{
  const ClewWalker *mouse = &game->mice[seat];
  const double progress = clew_walker_progress (mouse, painter->scene->motion.tick_fraction);
  const double angle = clew_side_angle (game->maze, mouse->previous, mouse->heading);
  const double turn = remainder (
    angle - clew_side_angle (game->maze, mouse->earlier, mouse->previous_heading), 2 * G_PI);
  cairo_t *cr = painter->cr;

  if (!clew_painter_begin_sprite (
        painter, clew_walker_position (mouse, game->maze, painter->scene->motion.tick_fraction),
        painter->sprite_size))
    return;

  cairo_rectangle (cr, -1, -1, 2, 2);
  cairo_clip (cr);
  hide_under_bridge (painter, game->maze, mouse);

  const double spin =
    alpha == 1 && game->outcome == CLEW_OUTCOME_WON && clew_maze_is_goal (game->maze, mouse->cell)
      ? 4 * G_PI * (1 - pow (1 - painter->scene->motion.finale, 2))
      : 0;

  if (alpha < 1)
    cairo_push_group (cr);
  clew_draw_dressed_mouse (
    cr, painter->palette, alpha == 1 ? painter->scene->outfit : (ClewOutfit){ 0 },
    angle - turn * MAX (0, 1 - 1.6 * progress) + spin, sin ((game->steps + progress) * G_PI));
  if (alpha < 1)
    {
      cairo_pop_group_to_source (cr);
      cairo_paint_with_alpha (cr, alpha);
    }
  cairo_restore (cr);
}

void
clew_painter_draw_trail (const ClewPainter *painter,
                         const GArray *route,
                         guint length,
                         ClewPoint tip,
                         ClewColour colour,
                         double width)
{
  clew_trail_draw (painter->cr, painter->viewport, painter->scene->maze, route, length, tip, colour,
                   width);
}
