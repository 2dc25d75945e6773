/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-raster-private.h"

#include <math.h>

void
clew_raster_stamp (ClewRaster *raster, cairo_surface_t *mask, int x, int y, ClewColour colour)
{
  const int size = cairo_image_surface_get_width (mask);
  const int stride = cairo_image_surface_get_stride (mask);
  const guint8 *coverage = cairo_image_surface_get_data (mask);

  for (int row = MAX (0, -y); row < MIN (size, raster->height - y); row++)
    for (int column = MAX (0, -x); column < MIN (size, raster->width - x); column++)
      {
        guint32 *pixel = &raster->pixels[(gsize) (y + row) * raster->width + x + column];
        const guint amount = coverage[row * stride + column];

        const guint alpha = (*pixel >> 24) * (255 - amount) / 255 + amount;

        *pixel = alpha << 24 | clew_colour_mix (*pixel, colour, amount);
      }
}

cairo_surface_t *
clew_stamp_new (int size, ClewStampFunc draw, guint variant)
{
  cairo_surface_t *mask = cairo_image_surface_create (CAIRO_FORMAT_A8, size, size);
  cairo_t *cr = cairo_create (mask);

  cairo_scale (cr, size / 2.0, size / 2.0);
  cairo_translate (cr, 1, 1);
  draw (cr, variant);
  cairo_destroy (cr);
  cairo_surface_flush (mask);
  return mask;
}

ClewCellRange
clew_raster_visible_cells (const ClewRaster *raster, const ClewMaze *maze)
{
  const ClewViewport *viewport = &raster->viewport;
  const ClewPoint first = clew_viewport_to_cells (viewport, 0, 0);
  const ClewPoint last = clew_viewport_to_cells (viewport, viewport->width, viewport->height);

  return (ClewCellRange){ MAX (0, (int) first.x), MAX (0, (int) first.y),
                          MIN (maze->width, (int) last.x + 1),
                          MIN (maze->height, (int) last.y + 1) };
}

/* The walls that meet at the top left corner of cell @x, @y, which may lie just outside the maze.
 */
static guint
walls_at_post (const ClewMaze *maze, int x, int y)
{
  const gboolean top_or_bottom = y == 0 || y == maze->height;
  const gboolean left_or_right = x == 0 || x == maze->width;
  const ClewCell cell = clew_maze_cell (maze, x, y);
  guint walls = 0;

  if (x < maze->width)
    walls |= (top_or_bottom || clew_shows_wall (maze, cell, CLEW_NORTH)) << CLEW_EAST;
  if (x > 0)
    walls |= (top_or_bottom || clew_shows_wall (maze, cell - 1, CLEW_NORTH)) << CLEW_WEST;
  if (y < maze->height)
    walls |= (left_or_right || clew_shows_wall (maze, cell, CLEW_WEST)) << CLEW_SOUTH;
  if (y > 0)
    walls |= (left_or_right || clew_shows_wall (maze, cell - maze->width, CLEW_WEST)) << CLEW_NORTH;
  return walls;
}

/* A disc, squared off towards each wall: free ends and outer corners come out round. */
static void
draw_post (cairo_t *cr, guint walls)
{
  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
    {
      if (walls >> side & 1)
        cairo_rectangle (cr, -1, -1, 2, 1);
      cairo_rotate (cr, G_PI / 2);
    }
  cairo_fill (cr);
}

static void
paint_walls (ClewRaster *raster,
             const ClewMaze *maze,
             cairo_surface_t *const *posts,
             int drop,
             ClewColour colour)
{
  const ClewViewport *viewport = &raster->viewport;
  const int cell = (int) viewport->cell;
  const int thickness = clew_wall_thickness (cell);
  const ClewCellRange visible = clew_raster_visible_cells (raster, maze);
  /* A shadow stays inside the maze. */
  const int last_y = MIN (visible.end_y, maze->height - (drop > 0));

  for (int y = visible.first_y; y <= last_y; y++)
    for (int x = visible.first_x; x <= visible.end_x; x++)
      {
        const guint walls = walls_at_post (maze, x, y);
        const int left = viewport->left + x * cell - thickness / 2;
        const int top = viewport->top + y * cell - thickness / 2 + drop;

        if (walls >> CLEW_EAST & 1)
          clew_raster_fill (raster, left + thickness, top, cell - thickness, thickness, colour);
        if (walls >> CLEW_SOUTH & 1 && drop == 0)
          clew_raster_fill (raster, left, top + thickness, thickness, cell - thickness, colour);
        if (walls != 0 && posts != NULL)
          clew_raster_stamp (raster, posts[walls], left, top, colour);
        else if (walls != 0)
          clew_raster_fill (raster, left, top, thickness, thickness, colour);
      }
}

static void
paint_round_walls (ClewRaster *raster, const ClewFloor *floor, const ClewPalette *palette)
{
  const int thickness = clew_wall_thickness (raster->viewport.cell);
  cairo_surface_t *posts[CLEW_SQUARE_SIDES + 1];

  for (guint walls = 0; walls < G_N_ELEMENTS (posts); walls++)
    posts[walls] = clew_stamp_new (thickness, draw_post, walls);

  if (floor->marks == NULL && floor->heat == NULL)
    paint_walls (raster, floor->maze, posts, thickness / 2, palette->wall_side);
  paint_walls (raster, floor->maze, posts, 0, palette->wall);

  for (guint walls = 0; walls < G_N_ELEMENTS (posts); walls++)
    cairo_surface_destroy (posts[walls]);
}

/* The image covers only the part of the viewport that the maze does. */
static void
allocate (ClewRaster *raster, const ClewMaze *maze, const ClewViewport *viewport)
{
  const ClewPoint size = clew_maze_measure (maze);
  const int overhang = (clew_wall_thickness (viewport->cell) + 1) / 2;
  const int right = viewport->left + (int) ceil (size.x * viewport->cell) + overhang;
  const int bottom = viewport->top + (int) ceil (size.y * viewport->cell) + overhang;

  raster->x = MAX (viewport->left - overhang, 0);
  raster->y = MAX (viewport->top - overhang, 0);
  raster->width = MAX (MIN (right, viewport->width) - raster->x, 1);
  raster->height = MAX (MIN (bottom, viewport->height) - raster->y, 1);
  raster->viewport = (ClewViewport){ raster->width, raster->height, viewport->cell,
                                     viewport->left - raster->x, viewport->top - raster->y };
  raster->surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, raster->width, raster->height);
  cairo_surface_flush (raster->surface);
  raster->pixels = (gpointer) cairo_image_surface_get_data (raster->surface);
}

void
clew_raster_begin (ClewRaster *raster,
                   const ClewFloor *floor,
                   const ClewViewport *viewport,
                   const ClewPalette *palette)
{
  allocate (raster, floor->maze, viewport);
  if (!clew_maze_is_plain (floor->maze))
    {
      clew_raster_paint_tiling (raster, floor, palette);
      return;
    }

  clew_raster_paint_floor (raster, floor, palette);
  if (viewport->cell >= CLEW_MIN_CELL_FOR_DETAIL)
    paint_round_walls (raster, floor, palette);
  else if (clew_wall_thickness (viewport->cell) > 0)
    paint_walls (raster, floor->maze, NULL, 0, palette->wall);
}

void
clew_raster_add_trail (ClewRaster *raster,
                       const ClewMaze *maze,
                       const GArray *route,
                       guint length,
                       ClewColour colour)
{
  const ClewViewport *viewport = &raster->viewport;
  const int thickness = MAX (1, (int) round (viewport->cell / 3.5));
  const double inset = (viewport->cell + clew_wall_thickness (viewport->cell) % 2 - thickness) / 2;
  int last_x = 0;
  int last_y = 0;

  if (!clew_maze_is_square (maze))
    {
      clew_raster_add_tiled_trail (raster, maze, route, length, colour);
      return;
    }

  for (guint i = 0; i < length; i++)
    {
      const ClewCell cell = clew_route_get (route, i);
      const int x = viewport->left + (int) (clew_maze_x (maze, cell) * viewport->cell + inset);
      const int y = viewport->top + (int) (clew_maze_y (maze, cell) * viewport->cell + inset);

      if (i > 0 && x != last_x && y != last_y)
        for (int step = 0, n_steps = MAX (ABS (x - last_x), ABS (y - last_y)); step <= n_steps;
             step++)
          clew_raster_fill (raster, last_x + (x - last_x) * step / n_steps,
                            last_y + (y - last_y) * step / n_steps, thickness, thickness, colour);
      else if (i > 0)
        clew_raster_fill (raster, MIN (x, last_x), MIN (y, last_y), ABS (x - last_x) + thickness,
                          ABS (y - last_y) + thickness, colour);
      last_x = x;
      last_y = y;
    }
}

void
clew_raster_end (ClewRaster *raster, cairo_t *cr)
{
  cairo_surface_mark_dirty (raster->surface);
  cairo_save (cr);
  cairo_set_source_surface (cr, raster->surface, raster->x, raster->y);
  cairo_rectangle (cr, raster->x, raster->y, raster->width, raster->height);
  cairo_fill (cr);
  cairo_restore (cr);
  g_clear_pointer (&raster->surface, cairo_surface_destroy);
}
