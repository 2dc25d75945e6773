/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-raster.h"

#include <math.h>

#define OPAQUE 0xff000000U
#define MIN_CELL_FOR_DETAIL 11

typedef struct
{
  int first_x;
  int first_y;
  int end_x;
  int end_y;
} CellRange;

typedef struct
{
  const ClewMaze *maze;
  const guint8 *marks;
  const ClewPalette *palette;
  CellRange visible;
} Source;

static void
fill (ClewRaster *raster, int x, int y, int width, int height, ClewColour colour)
{
  const int right = MIN (x + width, raster->width);
  const int bottom = MIN (y + height, raster->height);

  for (int row = MAX (y, 0); row < bottom; row++)
    {
      guint32 *pixels = raster->pixels + (gsize) row * raster->width;

      for (int column = MAX (x, 0); column < right; column++)
        pixels[column] = OPAQUE | colour;
    }
}

static void
stamp (ClewRaster *raster, cairo_surface_t *mask, int x, int y, ClewColour colour)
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

/* Draws on a square whose sides run from -1 to 1. */
typedef void (*MaskFunc) (cairo_t *cr, guint variant);

static cairo_surface_t *
new_mask (int size, MaskFunc draw, guint variant)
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

static ClewColour
floor_colour (const Source *source, ClewCell cell)
{
  return source->palette->marks[source->marks != NULL ? source->marks[cell] : CLEW_MARK_NONE];
}

static CellRange
visible_cells (const ClewMaze *maze, const ClewViewport *viewport)
{
  const ClewPoint first = clew_viewport_to_cells (viewport, 0, 0);
  const ClewPoint last = clew_viewport_to_cells (viewport, viewport->width, viewport->height);

  return (CellRange){ MAX (0, (int) first.x), MAX (0, (int) first.y),
                      MIN (maze->width, (int) last.x + 1), MIN (maze->height, (int) last.y + 1) };
}

/* Cells too small for walls are shaded by their sides instead, which keeps the maze's grain. */
static void
paint_grain (ClewRaster *raster, const Source *source)
{
  const ClewViewport *viewport = &raster->viewport;
  const ClewMaze *maze = source->maze;
  const double cells_per_pixel = 1 / viewport->cell;
  ClewColour shades[CLEW_N_MARKS][CLEW_CELL_SIDES + 1];

  for (guint mark = 0; mark < CLEW_N_MARKS; mark++)
    for (guint sides = 0; sides <= CLEW_CELL_SIDES; sides++)
      {
        const guint walls = __builtin_popcount (~sides & (1 << CLEW_EAST | 1 << CLEW_SOUTH));

        shades[mark][sides] = OPAQUE | clew_colour_mix (source->palette->marks[mark],
                                                        source->palette->wall, walls * 45);
      }

  for (int row = 0; row < raster->height; row++)
    {
      const int y = MIN ((int) ((row - viewport->top) * cells_per_pixel), maze->height - 1);

      for (int column = 0; column < raster->width; column++)
        {
          const int x = MIN ((int) ((column - viewport->left) * cells_per_pixel), maze->width - 1);
          const ClewCell cell = clew_maze_cell (maze, x, y);

          raster->pixels[(gsize) row * raster->width + column] =
            shades[source->marks != NULL ? source->marks[cell] : 0][clew_maze_sides (maze, cell)];
        }
    }
}

static void
paint_floor (ClewRaster *raster, const Source *source)
{
  const ClewViewport *viewport = &raster->viewport;
  const int cell = (int) viewport->cell;

  for (int y = source->visible.first_y; y < source->visible.end_y; y++)
    {
      const int top = MAX (viewport->top + y * cell, 0);
      const int bottom = MIN (viewport->top + (y + 1) * cell, raster->height);

      for (int x = source->visible.first_x; x < source->visible.end_x; x++)
        fill (raster, viewport->left + x * cell, top, cell, 1,
              floor_colour (source, clew_maze_cell (source->maze, x, y)));
      for (int row = top + 1; row < bottom; row++)
        memcpy (raster->pixels + (gsize) row * raster->width,
                raster->pixels + (gsize) top * raster->width, raster->width * sizeof (guint32));
    }
}

static void
draw_symbol (cairo_t *cr, guint mark)
{
  cairo_set_line_width (cr, 0.35);
  if (mark == CLEW_MARK_FRONTIER)
    {
      cairo_arc (cr, 0, 0, 0.8, 0, 2 * G_PI);
    }
  else
    {
      for (int slope = -1; slope <= 1; slope += 2)
        {
          cairo_move_to (cr, -0.5, -0.5 * slope);
          cairo_line_to (cr, 0.5, 0.5 * slope);
        }
      cairo_set_source_rgba (cr, 0, 0, 0, 0.45);
    }
  cairo_stroke (cr);
}

static void
paint_symbols (ClewRaster *raster, const Source *source, ClewMark mark)
{
  const ClewViewport *viewport = &raster->viewport;
  const int cell = (int) viewport->cell;
  const int inset = (int) round (cell * 0.28);
  cairo_surface_t *symbol = new_mask (cell - 2 * inset, draw_symbol, mark);

  for (int y = source->visible.first_y; y < source->visible.end_y; y++)
    for (int x = source->visible.first_x; x < source->visible.end_x; x++)
      if (source->marks[clew_maze_cell (source->maze, x, y)] == mark)
        stamp (raster, symbol, viewport->left + x * cell + inset, viewport->top + y * cell + inset,
               source->palette->mark_ink);
  cairo_surface_destroy (symbol);
}

/* The walls that meet at the top left corner of cell @x, @y, which may lie just outside the maze.
 */
static guint
walls_at_post (const ClewMaze *maze, int x, int y)
{
  guint walls = 0;

  if (x < maze->width)
    walls |=
      (y == maze->height || !clew_maze_is_open (maze, clew_maze_cell (maze, x, y), CLEW_NORTH))
      << CLEW_EAST;
  if (x > 0)
    walls |=
      (y == maze->height || !clew_maze_is_open (maze, clew_maze_cell (maze, x - 1, y), CLEW_NORTH))
      << CLEW_WEST;
  if (y < maze->height)
    walls |= (x == maze->width || !clew_maze_is_open (maze, clew_maze_cell (maze, x, y), CLEW_WEST))
             << CLEW_SOUTH;
  if (y > 0)
    walls |=
      (x == maze->width || !clew_maze_is_open (maze, clew_maze_cell (maze, x, y - 1), CLEW_WEST))
      << CLEW_NORTH;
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
             const Source *source,
             cairo_surface_t *const *posts,
             int drop,
             ClewColour colour)
{
  const ClewViewport *viewport = &raster->viewport;
  const int cell = (int) viewport->cell;
  const int thickness = clew_wall_thickness (cell);
  /* A shadow stays inside the maze. */
  const int last_y = MIN (source->visible.end_y, source->maze->height - (drop > 0));

  for (int y = source->visible.first_y; y <= last_y; y++)
    for (int x = source->visible.first_x; x <= source->visible.end_x; x++)
      {
        const guint walls = walls_at_post (source->maze, x, y);
        const int left = viewport->left + x * cell - thickness / 2;
        const int top = viewport->top + y * cell - thickness / 2 + drop;

        if (walls >> CLEW_EAST & 1)
          fill (raster, left + thickness, top, cell - thickness, thickness, colour);
        if (walls >> CLEW_SOUTH & 1 && drop == 0)
          fill (raster, left, top + thickness, thickness, cell - thickness, colour);
        if (walls != 0 && posts != NULL)
          stamp (raster, posts[walls], left, top, colour);
        else if (walls != 0)
          fill (raster, left, top, thickness, thickness, colour);
      }
}

static void
paint_detail (ClewRaster *raster, const Source *source)
{
  const int thickness = clew_wall_thickness (raster->viewport.cell);
  cairo_surface_t *posts[CLEW_CELL_SIDES + 1];

  for (guint walls = 0; walls < G_N_ELEMENTS (posts); walls++)
    posts[walls] = new_mask (thickness, draw_post, walls);

  if (source->marks != NULL)
    {
      paint_symbols (raster, source, CLEW_MARK_FRONTIER);
      paint_symbols (raster, source, CLEW_MARK_ABANDONED);
    }
  else
    {
      paint_walls (raster, source, posts, thickness / 2, source->palette->wall_side);
    }
  paint_walls (raster, source, posts, 0, source->palette->wall);

  for (guint walls = 0; walls < G_N_ELEMENTS (posts); walls++)
    cairo_surface_destroy (posts[walls]);
}

/* The image covers only the part of the viewport that the maze does. */
static void
allocate (ClewRaster *raster, const ClewMaze *maze, const ClewViewport *viewport)
{
  const int overhang = (clew_wall_thickness (viewport->cell) + 1) / 2;
  const int right = viewport->left + (int) ceil (maze->width * viewport->cell) + overhang;
  const int bottom = viewport->top + (int) ceil (maze->height * viewport->cell) + overhang;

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
                   const ClewMaze *maze,
                   const guint8 *marks,
                   const ClewViewport *viewport,
                   const ClewPalette *palette)
{
  allocate (raster, maze, viewport);

  const Source source = { maze, marks, palette, visible_cells (maze, &raster->viewport) };

  if (clew_wall_thickness (viewport->cell) == 0)
    {
      paint_grain (raster, &source);
      return;
    }

  paint_floor (raster, &source);
  if (viewport->cell >= MIN_CELL_FOR_DETAIL)
    paint_detail (raster, &source);
  else
    paint_walls (raster, &source, NULL, 0, palette->wall);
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

  for (guint i = 0; i < length; i++)
    {
      const ClewCell cell = clew_route_get (route, i);
      const int x = viewport->left + (int) (clew_maze_x (maze, cell) * viewport->cell + inset);
      const int y = viewport->top + (int) (clew_maze_y (maze, cell) * viewport->cell + inset);

      if (i > 0)
        fill (raster, MIN (x, last_x), MIN (y, last_y), ABS (x - last_x) + thickness,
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
