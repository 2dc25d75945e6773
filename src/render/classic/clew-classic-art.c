/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "classic/clew-classic-art.h"

#include "classic/clew-classic.h"
#include "clew-drawing.h"
#include "clew-painter.h"
#include "clew-sprites.h"

/* In cells. */
#define THREAD_WIDTH 0.1

static void
draw_hint (const ClewPainter *painter, gconstpointer game)
{
  const ClewClassic *classic = clew_game_as_classic (game);
  const ClewMaze *maze = classic->game.maze;
  const GArray *hint = classic->hint;

  for (guint i = 0; i < hint->len; i++)
    {
      const ClewCell cell = clew_route_get (hint, i);

      if (clew_painter_begin_sprite (painter, clew_cell_centre (maze, cell), 1))
        {
          if (i + 1 < hint->len)
            {
              const ClewDirection side =
                clew_maze_direction_between (maze, cell, clew_route_get (hint, i + 1));

              cairo_rotate (painter->cr, clew_side_angle (maze, cell, side));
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

static void
draw_thread (const ClewPainter *painter, gconstpointer game)
{
  const ClewClassic *classic = clew_game_as_classic (game);

  clew_painter_draw_trail (painter, classic->thread,
                           clew_thread_count_laid (classic->thread, &classic->game.mouse),
                           painter->scene->focus, painter->palette->thread, THREAD_WIDTH);
}

static void
stamp_thread (const ClewPainter *painter, ClewRaster *raster, gconstpointer game)
{
  const ClewClassic *classic = clew_game_as_classic (game);

  clew_raster_add_trail (raster, classic->game.maze, classic->thread,
                         clew_thread_count_laid (classic->thread, &classic->game.mouse),
                         painter->palette->thread);
}

static const ClewOverlayKind thread_overlay = { draw_thread, stamp_thread };
static const ClewOverlayKind hint_overlay = { draw_hint };

void
clew_scene_add_classic_ground (ClewScene *scene, const ClewGame *game, const ClewGameView *view)
{
  if (view->thread)
    clew_scene_add (scene, &thread_overlay, game);
  clew_scene_add (scene, &hint_overlay, game);
  clew_scene_add (scene, &clew_ends_overlay, game->maze);
}

void
clew_classic_compose (ClewScene *scene, const ClewGame *game, const ClewGameView *view)
{
  clew_scene_add_classic_ground (scene, game, view);
  clew_scene_add_mice (scene, game, view);
}

const ClewModeArt clew_classic_art = { &clew_classic_mode, clew_classic_compose };
