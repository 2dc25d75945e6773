/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-outlines.h"

#include "clew-drawing.h"

static ClewMark
mark_at (const ClewFloor *floor, ClewCell cell)
{
  return floor->marks != NULL ? floor->marks[cell] : CLEW_MARK_NONE;
}

static gboolean
looks_like (const ClewFloor *floor, int x, int y, ClewTerrain terrain, ClewMark mark)
{
  const ClewCell cell = clew_maze_cell (floor->maze, x, y);

  return x < floor->maze->width && clew_maze_terrain (floor->maze, cell) == terrain &&
         mark_at (floor, cell) == mark;
}

/* Few paths a colour, since viewers show seams between them. */
static void
fill_cells (cairo_t *cr,
            const ClewFloor *floor,
            ClewTerrain terrain,
            ClewMark mark,
            ClewColour colour)
{
  guint n_pieces = 0;

  for (int y = 0; y < floor->maze->height; y++)
    for (int x = 0; x < floor->maze->width; x++)
      {
        const int first = x;

        while (looks_like (floor, x, y, terrain, mark))
          x++;
        if (x == first)
          continue;
        cairo_rectangle (cr, first, y, x - first, 1);
        if (clew_count_piece (&n_pieces))
          clew_fill (cr, colour);
      }
  clew_fill (cr, colour);
}

void
clew_outlines_stamp (cairo_t *cr,
                     ClewPoint centre,
                     double size,
                     void (*draw) (cairo_t *, guint),
                     guint variant)
{
  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, size / 2, size / 2);
  draw (cr, variant);
  cairo_restore (cr);
}

static void
draw_symbols (cairo_t *cr, const ClewFloor *floor, const ClewPalette *palette)
{
  clew_set_colour (cr, palette->mark_ink, 1);
  for (int y = 0; y < floor->maze->height; y++)
    for (int x = 0; x < floor->maze->width; x++)
      {
        const ClewCell cell = clew_maze_cell (floor->maze, x, y);
        const ClewTerrain terrain = clew_maze_terrain (floor->maze, cell);
        const ClewMark mark = mark_at (floor, cell);

        if ((terrain == CLEW_TERRAIN_ROUGH && !floor->is_bare) || terrain == CLEW_TERRAIN_WATER)
          clew_outlines_stamp (cr, clew_cell_centre (floor->maze, cell), 1,
                               clew_draw_terrain_texture, terrain);
        if (!floor->is_bare && (mark == CLEW_MARK_FRONTIER || mark == CLEW_MARK_ABANDONED))
          clew_outlines_stamp (cr, clew_cell_centre (floor->maze, cell), 1 - 2 * CLEW_SYMBOL_INSET,
                               clew_draw_mark_symbol, mark);
      }
}

/* Adds the inner walls on the north or the west @side of cells, a straight run to a line. The
 * caller strokes the last of them. */
static void
trace_walls (cairo_t *cr, const ClewMaze *maze, ClewDirection side, ClewColour colour)
{
  const gboolean level = side == CLEW_NORTH;
  const int n_lines = level ? maze->height : maze->width;
  const int length = level ? maze->width : maze->height;
  guint n_pieces = 0;

  for (int line = 1; line < n_lines; line++)
    for (int along = 0; along < length; along++)
      {
        const int first = along;

        while (along < length && clew_shows_wall (maze,
                                                  level ? clew_maze_cell (maze, along, line)
                                                        : clew_maze_cell (maze, line, along),
                                                  side))
          along++;
        if (along > first && level)
          clew_line (cr, first, line, along, line);
        else if (along > first)
          clew_line (cr, line, first, line, along);
        if (along > first && clew_count_piece (&n_pieces))
          clew_stroke (cr, colour, CLEW_WALL_WIDTH);
      }
}

void
clew_outlines_draw (cairo_t *cr, const ClewFloor *floor, const ClewPalette *palette)
{
  const ClewMaze *maze = floor->maze;

  if (!clew_maze_is_plain (maze))
    {
      clew_outlines_draw_tiling (cr, floor, palette);
      return;
    }

  for (ClewTerrain terrain = 0; terrain <= CLEW_TERRAIN_SOLID; terrain++)
    for (ClewMark mark = 0; mark < CLEW_N_MARKS; mark++)
      fill_cells (cr, floor, terrain, mark, clew_floor_colour (palette, terrain, mark));
  if (MAX (maze->width, maze->height) <= CLEW_MAX_SIDE_FOR_SYMBOLS)
    draw_symbols (cr, floor, palette);

  cairo_rectangle (cr, 0, 0, maze->width, maze->height);
  trace_walls (cr, maze, CLEW_NORTH, palette->wall);
  trace_walls (cr, maze, CLEW_WEST, palette->wall);
  clew_stroke (cr, palette->wall, CLEW_WALL_WIDTH);
}
