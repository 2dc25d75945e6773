/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-tiling.h"

#include <math.h>

/* No cell reaches further than this from its centre. */
#define CELL_REACH 1.3

#define TEXTURE_SIZE 0.8
#define WEAVE_WALL_WEIGHT 0.6

/* Out of 255: how much of the walls' colour is in the two stretches by which a corridor
 * goes down to a tunnel. */
#define RAMP_SHADE 35
#define MOUTH_SHADE 85

GArray *
clew_pen_list_cells (const ClewPen *pen)
{
  const ClewMaze *maze = pen->floor->maze;
  const ClewPoint least = { pen->least.x - CELL_REACH, pen->least.y - CELL_REACH };
  const ClewPoint most = { pen->most.x + CELL_REACH, pen->most.y + CELL_REACH };
  const ClewCellRange range = clew_maze_find_range (maze, least, most);
  GArray *cells = clew_route_new ();

  for (int y = range.first_y; y < range.end_y; y++)
    for (int x = range.first_x; x < range.end_x; x++)
      {
        const ClewCell cell = clew_maze_cell (maze, x, y);

        if (clew_maze_is_solid (maze, cell))
          continue;

        const ClewPoint centre = clew_cell_centre (maze, cell);

        if (centre.x > least.x && centre.x < most.x && centre.y > least.y && centre.y < most.y)
          g_array_append_val (cells, cell);
      }
  return cells;
}

/* The point that lies @ahead of @centre towards @side, and @right of that. */
static ClewPoint
turned (ClewPoint centre, ClewDirection side, double ahead, double right)
{
  const ClewPoint way = clew_direction_heading (side);

  return (ClewPoint){ centre.x + way.x * ahead - way.y * right,
                      centre.y + way.y * ahead + way.x * right };
}

/* A stretch of corridor, between two distances from @centre towards @side. */
static void
fill_stretch (ClewPen *pen,
              ClewPoint centre,
              ClewDirection side,
              double near,
              double far,
              ClewColour colour)
{
  const ClewPoint corners[] = { turned (centre, side, near, -CLEW_WEAVE_REACH),
                                turned (centre, side, far, -CLEW_WEAVE_REACH),
                                turned (centre, side, far, CLEW_WEAVE_REACH),
                                turned (centre, side, near, CLEW_WEAVE_REACH) };
  ClewContour contour;

  contour.n_edges = G_N_ELEMENTS (corners);
  for (guint i = 0; i < contour.n_edges; i++)
    contour.edges[i] = (ClewEdge){ corners[i], corners[(i + 1) % contour.n_edges] };
  pen->fill (pen, &contour, colour);
}

static double
reach_towards (const ClewMaze *maze, ClewCell cell, ClewDirection side)
{
  return clew_maze_is_open (maze, cell, side) ? 0.5 : CLEW_WEAVE_REACH;
}

static void
fill_corridors (ClewPen *pen, ClewCell cell)
{
  const ClewMaze *maze = pen->floor->maze;
  const ClewColour colour = clew_floor_colour_at (pen->floor, pen->palette, cell);

  for (ClewDirection side = CLEW_NORTH; side <= CLEW_EAST; side++)
    fill_stretch (pen, clew_cell_centre (maze, cell), side,
                  -reach_towards (maze, cell, clew_direction_opposite (side)),
                  reach_towards (maze, cell, side), colour);
}

static void
fill_ramps (ClewPen *pen, ClewCell cell, double near, double far, guint shade)
{
  const ClewMaze *maze = pen->floor->maze;
  const gboolean is_dark = clew_palette_is_dark (pen->palette);
  const ClewColour dark = is_dark ? 0 : pen->palette->wall;

  for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
    if (clew_maze_is_tunnel (maze, cell, side))
      fill_stretch (pen, clew_cell_centre (maze, cell), side, near, far,
                    clew_colour_mix (clew_floor_colour_at (pen->floor, pen->palette, cell), dark,
                                     is_dark ? 2 * shade : shade));
}

void
clew_pen_fill_floor (ClewPen *pen, const GArray *cells)
{
  const gboolean is_weave = pen->floor->maze->shape == CLEW_SHAPE_WEAVE;
  const ClewColour ground =
    clew_colour_mix (pen->palette->marks[CLEW_MARK_NONE], pen->palette->wall, pen->ground_shade);

  for (guint i = 0; i < cells->len; i++)
    {
      const ClewCell cell = clew_route_get (cells, i);
      const ClewContour contour = clew_cell_contour (pen->floor->maze, cell);

      pen->fill (pen, &contour,
                 is_weave ? ground : clew_floor_colour_at (pen->floor, pen->palette, cell));
    }
  if (!is_weave)
    return;

  /* One colour after another, which makes few paths on paper. */
  for (guint i = 0; i < cells->len; i++)
    fill_corridors (pen, clew_route_get (cells, i));
  for (guint i = 0; i < cells->len; i++)
    fill_ramps (pen, clew_route_get (cells, i), CLEW_WEAVE_REACH, 0.5, RAMP_SHADE);
  for (guint i = 0; i < cells->len; i++)
    fill_ramps (pen, clew_route_get (cells, i), 0.5, 1 - CLEW_WEAVE_REACH, MOUTH_SHADE);
}

void
clew_pen_stamp_symbols (ClewPen *pen, const GArray *cells)
{
  const ClewFloor *floor = pen->floor;

  for (guint i = 0; i < cells->len; i++)
    {
      const ClewCell cell = clew_route_get (cells, i);
      const ClewTerrain terrain =
        floor->hide_terrain ? CLEW_TERRAIN_FLOOR : clew_maze_terrain (floor->maze, cell);
      const ClewMark mark = floor->marks != NULL ? floor->marks[cell] : CLEW_MARK_NONE;

      if ((terrain == CLEW_TERRAIN_ROUGH && !floor->is_bare) || terrain == CLEW_TERRAIN_WATER)
        pen->stamp (pen, clew_cell_centre (floor->maze, cell), TEXTURE_SIZE,
                    clew_draw_terrain_texture, terrain);
      if (!floor->is_bare && (mark == CLEW_MARK_FRONTIER || mark == CLEW_MARK_ABANDONED))
        pen->stamp (pen, clew_cell_centre (floor->maze, cell), 1 - 2 * CLEW_SYMBOL_INSET,
                    clew_draw_mark_symbol, mark);
    }
}

/* A wall that two cells share is drawn by the earlier. */
static gboolean
draws_side (const ClewMaze *maze, ClewCell cell, ClewDirection side)
{
  if (clew_maze_is_open (maze, cell, side))
    return FALSE;
  if (!clew_maze_has_neighbour (maze, cell, side))
    return TRUE;

  const ClewCell next = clew_maze_neighbour (maze, cell, side);

  return next > cell || clew_maze_is_solid (maze, next);
}

static void
draw_sides (ClewPen *pen, ClewCell cell)
{
  const ClewContour contour = clew_cell_contour (pen->floor->maze, cell);

  for (guint i = 0; i < contour.n_edges; i++)
    if (draws_side (pen->floor->maze, cell, contour.sides[i]))
      pen->draw_wall (pen, &contour.edges[i]);
}

/* The walls of a passage are drawn whole by the earlier of its cells. */
static void
draw_corridor_walls (ClewPen *pen, ClewCell cell)
{
  const ClewMaze *maze = pen->floor->maze;
  const ClewPoint centre = clew_cell_centre (maze, cell);
  const double reach = CLEW_WEAVE_REACH;

  for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
    if (!clew_maze_is_open (maze, cell, side))
      pen->draw_wall (pen, &(ClewEdge){ turned (centre, side, reach, -reach),
                                        turned (centre, side, reach, reach) });
    else if (side == CLEW_EAST || side == CLEW_SOUTH || clew_maze_is_tunnel (maze, cell, side))
      for (int hand = -1; hand <= 1; hand += 2)
        pen->draw_wall (pen, &(ClewEdge){ turned (centre, side, reach, hand * reach),
                                          turned (centre, side, 1 - reach, hand * reach) });
}

void
clew_pen_draw_walls (ClewPen *pen, const GArray *cells)
{
  for (guint i = 0; i < cells->len; i++)
    (pen->floor->maze->shape == CLEW_SHAPE_WEAVE ? draw_corridor_walls
                                                 : draw_sides) (pen, clew_route_get (cells, i));
}

double
clew_maze_get_wall_weight (const ClewMaze *maze)
{
  return maze->shape == CLEW_SHAPE_WEAVE ? WEAVE_WALL_WEIGHT : 1;
}

void
clew_edge_trace (cairo_t *cr, const ClewMaze *maze, const ClewEdge *edge)
{
  if (edge->turn == 0)
    {
      cairo_line_to (cr, edge->from.x, edge->from.y);
      cairo_line_to (cr, edge->to.x, edge->to.y);
      return;
    }

  const ClewPoint middle = clew_cell_centre (maze, 0);
  const double angle = atan2 (edge->from.y - middle.y, edge->from.x - middle.x);

  (edge->turn > 0 ? cairo_arc : cairo_arc_negative) (
    cr, middle.x, middle.y, clew_point_distance (middle, edge->from), angle, angle + edge->turn);
}

ClewPoint
clew_bridge_find_flank (const ClewMaze *maze, ClewCell bridge, ClewCell mouth)
{
  return clew_point_between (clew_cell_centre (maze, bridge), clew_cell_centre (maze, mouth), 0.5);
}
