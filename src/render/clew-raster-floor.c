/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The floor: terrain, marks and heat.
 *
 * At every zoom rough ground is dotted, water is lined, and a solid cell is filled like a wall. */

#include "clew-raster-private.h"

#include <math.h>

#define N_TERRAINS (CLEW_TERRAIN_SOLID + 1)

/* Out of 255. */
#define TERRAIN_UNDER_MARKS 80
#define HEAT_AHEAD_OF_SEARCH 110
#define SHADE_OF_A_WALL 45

typedef struct
{
  const ClewFloor *floor;
  const ClewPalette *palette;
  ClewCellRange visible;
  ClewColour colours[N_TERRAINS][CLEW_N_MARKS];
} Source;

static ClewTerrain
terrain_at (const Source *source, ClewCell cell)
{
  return source->floor->hide_terrain ? CLEW_TERRAIN_FLOOR
                                     : clew_maze_terrain (source->floor->maze, cell);
}

static inline ClewMark
mark_at (const Source *source, ClewCell cell)
{
  return source->floor->marks != NULL ? source->floor->marks[cell] : CLEW_MARK_NONE;
}

ClewColour
clew_floor_colour (const ClewPalette *palette, ClewTerrain terrain, ClewMark mark)
{
  if (terrain == CLEW_TERRAIN_FLOOR)
    return palette->marks[mark];
  if (terrain == CLEW_TERRAIN_SOLID)
    return palette->wall;
  return clew_colour_mix (palette->marks[mark],
                          terrain == CLEW_TERRAIN_ROUGH ? palette->rough : palette->water,
                          mark == CLEW_MARK_NONE ? 255 : TERRAIN_UNDER_MARKS);
}

static void
mix_colours (Source *source)
{
  for (ClewTerrain terrain = 0; terrain < N_TERRAINS; terrain++)
    for (ClewMark mark = 0; mark < CLEW_N_MARKS; mark++)
      source->colours[terrain][mark] = clew_floor_colour (source->palette, terrain, mark);
}

static inline ClewColour
add_heat (const Source *source, ClewCell cell, ClewColour plain)
{
  const guint8 *heat = source->floor->heat;
  const ClewMark mark = mark_at (source, cell);

  if (heat == NULL || heat[cell] == 0 || mark == CLEW_MARK_FRONTIER)
    return plain;
  return clew_colour_mix (plain, clew_palette_heat (source->palette, heat[cell]),
                          mark == CLEW_MARK_NONE ? HEAT_AHEAD_OF_SEARCH : 255);
}

static inline ClewColour
colour_at (const Source *source, ClewCell cell)
{
  return add_heat (source, cell,
                   source->colours[terrain_at (source, cell)][mark_at (source, cell)]);
}

ClewColour
clew_floor_colour_at (const ClewFloor *floor, const ClewPalette *palette, ClewCell cell)
{
  Source source;

  /* Its table is not needed, and takes longer to clear than the rest takes. */
  source.floor = floor;
  source.palette = palette;
  return add_heat (
    &source, cell,
    clew_floor_colour (palette, terrain_at (&source, cell), mark_at (&source, cell)));
}

/* The dots and lines of cells too small for symbols. @x and @y are pixels from the maze's corner.
 */
static inline ClewColour
add_texture (const Source *source, ClewColour colour, ClewTerrain terrain, int x, int y, int pitch)
{
  const gboolean inked =
    y % pitch == pitch - 1 &&
    (terrain == CLEW_TERRAIN_WATER || (terrain == CLEW_TERRAIN_ROUGH && x % pitch == pitch - 1));

  return inked ? clew_colour_mix (colour, source->palette->mark_ink, 170) : colour;
}

/* A picture's walls lie on every other line, which one sample a pixel would turn into bands. */
static ClewColour
average_of_four (const Source *source, ClewCell cell, int east, int south)
{
  return clew_colour_mix (
    clew_colour_mix (colour_at (source, cell), colour_at (source, cell + east), 128),
    clew_colour_mix (colour_at (source, cell + south), colour_at (source, cell + south + east),
                     128),
    128);
}

/* Cells too small for walls are shaded by their sides instead, which keeps the maze's grain. */
static void
paint_grain (ClewRaster *raster, const Source *source)
{
  const ClewViewport *viewport = &raster->viewport;
  const ClewMaze *maze = source->floor->maze;
  const double cells_per_pixel = 1 / viewport->cell;
  const gboolean heated = source->floor->heat != NULL;
  ClewColour shades[CLEW_N_MARKS][CLEW_SQUARE_SIDES + 1];

  for (guint mark = 0; mark < CLEW_N_MARKS; mark++)
    for (guint sides = 0; sides <= CLEW_SQUARE_SIDES; sides++)
      shades[mark][sides] = clew_colour_mix (
        source->palette->marks[mark], source->palette->wall,
        __builtin_popcount (~sides & (1 << CLEW_EAST | 1 << CLEW_SOUTH)) * SHADE_OF_A_WALL);

  for (int row = 0; row < raster->height; row++)
    {
      const int y = MIN ((int) ((row - viewport->top) * cells_per_pixel), maze->height - 1);
      const int south = y + 1 < maze->height ? maze->width : 0;

      for (int column = 0; column < raster->width; column++)
        {
          const int x = MIN ((int) ((column - viewport->left) * cells_per_pixel), maze->width - 1);
          const int east = x + 1 < maze->width;
          const ClewCell cell = clew_maze_cell (maze, x, y);
          const guint8 *here = &maze->cells[cell];
          ClewColour colour;

          if (!heated &&
              ((here[0] | here[east] | here[south] | here[south + east]) & CLEW_CELL_TERRAIN) == 0)
            colour = shades[mark_at (source, cell)][clew_maze_sides (maze, cell)];
          else
            colour = add_texture (source,
                                  viewport->cell < 1 ? average_of_four (source, cell, east, south)
                                                     : colour_at (source, cell),
                                  terrain_at (source, cell), column - viewport->left,
                                  row - viewport->top, 3);
          raster->pixels[(gsize) row * raster->width + column] = CLEW_OPAQUE | colour;
        }
    }
}

static void
paint_colours (ClewRaster *raster, const Source *source)
{
  const ClewViewport *viewport = &raster->viewport;
  const int cell = (int) viewport->cell;

  for (int y = source->visible.first_y; y < source->visible.end_y; y++)
    {
      const int top = MAX (viewport->top + y * cell, 0);
      const int bottom = MIN (viewport->top + (y + 1) * cell, raster->height);

      for (int x = source->visible.first_x; x < source->visible.end_x; x++)
        clew_raster_fill (raster, viewport->left + x * cell, top, cell, 1,
                          colour_at (source, clew_maze_cell (source->floor->maze, x, y)));
      for (int row = top + 1; row < bottom; row++)
        memcpy (raster->pixels + (gsize) row * raster->width,
                raster->pixels + (gsize) top * raster->width, raster->width * sizeof (guint32));
    }
}

static void
paint_small_texture (ClewRaster *raster, const Source *source, int x, int y)
{
  const ClewViewport *viewport = &raster->viewport;
  const ClewCell cell = clew_maze_cell (source->floor->maze, x, y);
  const ClewColour colour = colour_at (source, cell);
  const int size = (int) viewport->cell;
  const int pitch = MIN (size, 3);

  for (int row = pitch - 1; row < size; row += pitch)
    for (int column = 0; column < size; column++)
      clew_raster_fill (
        raster, viewport->left + x * size + column, viewport->top + y * size + row, 1, 1,
        add_texture (source, colour, terrain_at (source, cell), column, row, pitch));
}

void
clew_draw_terrain_texture (cairo_t *cr, guint terrain)
{
  static const double PEBBLES[][2] = {
    { -0.5, -0.45 }, { 0.15, -0.58 }, { 0.58, -0.1 },
    { -0.05, 0.02 }, { -0.52, 0.4 },  { 0.3, 0.54 },
  };

  cairo_set_source_rgba (cr, 0, 0, 0, 0.6);
  if (terrain == CLEW_TERRAIN_ROUGH)
    {
      for (guint i = 0; i < G_N_ELEMENTS (PEBBLES); i++)
        {
          cairo_arc (cr, PEBBLES[i][0], PEBBLES[i][1], 0.11, 0, 2 * G_PI);
          cairo_fill (cr);
        }
      return;
    }

  for (int row = -1; row <= 1; row += 2)
    {
      cairo_move_to (cr, -1, 0.5 * row);
      cairo_rel_curve_to (cr, 0.7, -0.6, 1.3, 0.6, 2, 0);
    }
  cairo_set_line_width (cr, 0.11);
  cairo_stroke (cr);
}

static void
paint_texture (ClewRaster *raster, const Source *source, ClewTerrain terrain)
{
  const ClewViewport *viewport = &raster->viewport;
  const int cell = (int) viewport->cell;
  cairo_surface_t *mask = cell >= CLEW_MIN_CELL_FOR_DETAIL
                            ? clew_stamp_new (cell, clew_draw_terrain_texture, terrain)
                            : NULL;

  for (int y = source->visible.first_y; y < source->visible.end_y; y++)
    for (int x = source->visible.first_x; x < source->visible.end_x; x++)
      {
        if (terrain_at (source, clew_maze_cell (source->floor->maze, x, y)) != terrain)
          continue;
        if (mask != NULL)
          clew_raster_stamp (raster, mask, viewport->left + x * cell, viewport->top + y * cell,
                             source->palette->mark_ink);
        else
          paint_small_texture (raster, source, x, y);
      }
  g_clear_pointer (&mask, cairo_surface_destroy);
}

void
clew_draw_mark_symbol (cairo_t *cr, guint mark)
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
  const int inset = (int) round (cell * CLEW_SYMBOL_INSET);
  cairo_surface_t *symbol = clew_stamp_new (cell - 2 * inset, clew_draw_mark_symbol, mark);

  for (int y = source->visible.first_y; y < source->visible.end_y; y++)
    for (int x = source->visible.first_x; x < source->visible.end_x; x++)
      if (mark_at (source, clew_maze_cell (source->floor->maze, x, y)) == mark)
        clew_raster_stamp (raster, symbol, viewport->left + x * cell + inset,
                           viewport->top + y * cell + inset, source->palette->mark_ink);
  cairo_surface_destroy (symbol);
}

void
clew_raster_paint_floor (ClewRaster *raster, const ClewFloor *floor, const ClewPalette *palette)
{
  Source source = { floor, palette, clew_raster_visible_cells (raster, floor->maze) };

  mix_colours (&source);
  if (clew_wall_thickness (raster->viewport.cell) == 0)
    {
      paint_grain (raster, &source);
      return;
    }

  paint_colours (raster, &source);
  paint_texture (raster, &source, CLEW_TERRAIN_WATER);
  if (floor->is_bare)
    return;

  paint_texture (raster, &source, CLEW_TERRAIN_ROUGH);
  if (floor->marks != NULL && raster->viewport.cell >= CLEW_MIN_CELL_FOR_DETAIL)
    {
      paint_symbols (raster, &source, CLEW_MARK_FRONTIER);
      paint_symbols (raster, &source, CLEW_MARK_ABANDONED);
    }
}
