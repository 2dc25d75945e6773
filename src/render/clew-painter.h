/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the overlays of a scene are drawn with. One unit of its Cairo context is one cell. */

#pragma once

#include "clew-game.h"
#include "clew-scene.h"

struct _ClewPainter
{
  cairo_t *cr;
  const ClewScene *scene;
  const ClewViewport *viewport;
  const ClewPalette *palette;
  double scale;           /* device pixels to a logical one */
  double sprite_size;     /* in cells: more than one when cells are too small to see a sprite in */
  gboolean shows_numbers; /* so the middle of each cell is to be left clear */
};

/* If it returns TRUE, draw the sprite around the origin and then call cairo_restore(). */
gboolean clew_painter_begin_sprite (const ClewPainter *painter, ClewPoint at, double size);
void clew_painter_draw_prop (const ClewPainter *painter,
                             ClewCell cell,
                             void (*draw) (cairo_t *, const ClewPalette *));
void clew_painter_draw_mouse (const ClewPainter *painter,
                              const ClewGame *game,
                              guint seat,
                              double alpha);
void clew_painter_draw_trail (const ClewPainter *painter,
                              const GArray *route,
                              guint length,
                              ClewPoint tip,
                              ClewColour colour,
                              double width);

/* The cells of its @thread that the @mouse has reached. */
guint clew_thread_count_laid (const GArray *thread, const ClewWalker *mouse);

/* From 0 to 1. */
double clew_walker_progress (const ClewWalker *walker, double tick_fraction);
ClewPoint
clew_walker_position (const ClewWalker *walker, const ClewMaze *maze, double tick_fraction);

/* In radians from east. */
double clew_direction_angle (ClewDirection direction);
double clew_side_angle (const ClewMaze *maze, ClewCell cell, ClewDirection side);
