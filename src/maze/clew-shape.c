/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-shape.h"

#include "shapes/clew-shapes.h"

#include <glib/gi18n.h>
#include <math.h>

/* The cosine of the widest angle at which a side still leads where one is heading. */
#define LEAST_HEADWAY 0.3

/* Settles ties, such as that between the two upper sides of a hexagon. */
#define SLIGHTLY 0.001

const ClewShape *const clew_shapes[CLEW_N_SHAPES] = {
  [CLEW_SHAPE_SQUARE] = &clew_square_shape,     [CLEW_SHAPE_HEXAGON] = &clew_hexagon_shape,
  [CLEW_SHAPE_TRIANGLE] = &clew_triangle_shape, [CLEW_SHAPE_CIRCLE] = &clew_circle_shape,
  [CLEW_SHAPE_WEAVE] = &clew_weave_shape,
};

ClewShapeId
clew_shape_find (const char *id)
{
  ClewShapeId shape = 0;

  while (shape < CLEW_N_SHAPES && g_ascii_strcasecmp (clew_shapes[shape]->id, id) != 0)
    shape++;
  return shape;
}

int
clew_maze_row_length (const ClewMaze *maze, int y)
{
  return maze->shape == CLEW_SHAPE_CIRCLE ? clew_ring_length (y) : maze->width;
}

guint
clew_maze_count_floor (const ClewMaze *maze)
{
  guint count = 0;

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    count += !clew_maze_is_solid (maze, cell);
  return count;
}

static ClewCell
cell_of (const ClewMaze *maze, ClewGridPoint at)
{
  return clew_maze_has_cell (maze, at.x, at.y) ? clew_maze_cell (maze, at.x, at.y) : CLEW_NO_CELL;
}

ClewCell
clew_maze_shaped_neighbour (const ClewMaze *maze, ClewCell cell, ClewDirection direction)
{
  ClewGridPoint at = clew_maze_point (maze, cell);

  if (clew_maze_is_tunnel (maze, cell, direction))
    return cell + 2 * maze->offsets[direction];
  return clew_maze_get_shape (maze)->step (&at, direction) ? cell_of (maze, at) : CLEW_NO_CELL;
}

ClewDirection
clew_maze_shaped_way_back (const ClewMaze *maze, ClewCell cell, ClewDirection direction)
{
  return clew_maze_get_shape (maze)->way_back (clew_maze_point (maze, cell), direction);
}

guint
clew_join_corners (ClewPoint centre, const ClewPoint *corners, guint n_corners, ClewEdge *edges)
{
  for (guint i = 0, last = n_corners - 1; i < n_corners; last = i++)
    {
      edges[i].from = edges[last].to =
        (ClewPoint){ centre.x + corners[i].x, centre.y + corners[i].y };
      edges[i].turn = 0;
    }
  return n_corners;
}

double
clew_point_distance (ClewPoint a, ClewPoint b)
{
  return sqrt ((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

ClewPoint
clew_maze_measure (const ClewMaze *maze)
{
  return clew_maze_get_shape (maze)->measure (maze);
}

void
clew_maze_find_bounds (const ClewMaze *maze, ClewPoint *least, ClewPoint *most)
{
  ClewPoint low = { INFINITY, INFINITY };
  ClewPoint high = { 0, 0 };

  for (ClewCell cell = 0; maze->is_cut_out && cell < clew_maze_n_cells (maze); cell++)
    if (!clew_maze_is_solid (maze, cell))
      {
        const ClewContour contour = clew_cell_contour (maze, cell);

        for (guint i = 0; i < contour.n_edges; i++)
          {
            const ClewPoint corner = contour.edges[i].from;

            low = (ClewPoint){ MIN (low.x, corner.x), MIN (low.y, corner.y) };
            high = (ClewPoint){ MAX (high.x, corner.x), MAX (high.y, corner.y) };
          }
      }
  *least = low.x < high.x ? low : (ClewPoint){ 0, 0 };
  *most = low.x < high.x ? high : clew_maze_measure (maze);
}

ClewPoint
clew_cell_centre (const ClewMaze *maze, ClewCell cell)
{
  return clew_maze_get_shape (maze)->find_centre (maze, clew_maze_point (maze, cell));
}

ClewContour
clew_cell_contour (const ClewMaze *maze, ClewCell cell)
{
  ClewContour contour;

  contour.n_edges = clew_maze_get_shape (maze)->find_edges (maze, clew_maze_point (maze, cell),
                                                            contour.edges, contour.sides);
  return contour;
}

ClewPoint
clew_edge_point (const ClewMaze *maze, const ClewEdge *edge, double fraction)
{
  if (edge->turn == 0)
    return clew_point_between (edge->from, edge->to, fraction);

  const double middle = clew_maze_measure (maze).x / 2;
  const ClewPoint ray = { edge->from.x - middle, edge->from.y - middle };
  const double sine = sin (edge->turn * fraction);
  const double cosine = cos (edge->turn * fraction);

  return (ClewPoint){ middle + ray.x * cosine - ray.y * sine,
                      middle + ray.x * sine + ray.y * cosine };
}

/* Keeps far-off points within what an int can hold. */
static ClewGridPoint
locate (const ClewMaze *maze, double x, double y)
{
  const ClewPoint size = clew_maze_measure (maze);

  return clew_maze_get_shape (maze)->locate (
    maze, (ClewPoint){ CLAMP (x, -1, size.x + 1), CLAMP (y, -1, size.y + 1) });
}

ClewCell
clew_maze_cell_at (const ClewMaze *maze, double x, double y)
{
  return cell_of (maze, locate (maze, x, y));
}

ClewCell
clew_maze_cell_near (const ClewMaze *maze, double x, double y)
{
  const ClewGridPoint at = locate (maze, x, y);
  const int row = CLAMP (at.y, 0, maze->height - 1);
  const int length = clew_maze_row_length (maze, row);

  return clew_maze_cell (
    maze, CLAMP (at.x * length / clew_maze_row_length (maze, at.y), 0, length - 1), row);
}

static int
clamp_line (double line, int n_lines)
{
  return (int) CLAMP (line, 0, n_lines);
}

ClewCellRange
clew_maze_find_range (const ClewMaze *maze, ClewPoint least, ClewPoint most)
{
  const ClewPoint pitch = clew_maze_get_shape (maze)->pitch;

  if (maze->shape != CLEW_SHAPE_CIRCLE)
    return (ClewCellRange){ clamp_line (least.x / pitch.x - 1, maze->width),
                            clamp_line (least.y / pitch.y - 1, maze->height),
                            clamp_line (most.x / pitch.x + 1, maze->width),
                            clamp_line (most.y / pitch.y + 1, maze->height) };

  const ClewPoint middle = { maze->height, maze->height };
  const ClewPoint nearest = { CLAMP (middle.x, least.x, most.x),
                              CLAMP (middle.y, least.y, most.y) };
  const ClewPoint furthest = { least.x + most.x > 2 * middle.x ? most.x : least.x,
                               least.y + most.y > 2 * middle.y ? most.y : least.y };
  const int end = clamp_line (clew_point_distance (middle, furthest) + 1, maze->height);

  return (ClewCellRange){ 0, clamp_line (clew_point_distance (middle, nearest), end),
                          clew_ring_length (end - 1), end };
}

ClewPoint
clew_direction_heading (ClewDirection direction)
{
  return (ClewPoint){ (direction == CLEW_EAST) - (direction == CLEW_WEST),
                      (direction == CLEW_SOUTH) - (direction == CLEW_NORTH) };
}

ClewPoint
clew_maze_heading (const ClewMaze *maze, ClewCell cell, ClewDirection side)
{
  const ClewShape *shape = clew_maze_get_shape (maze);
  ClewGridPoint at = clew_maze_point (maze, cell);
  const ClewPoint from = shape->find_centre (maze, at);

  if (!shape->step (&at, side))
    return clew_direction_heading (side % CLEW_N_DIRECTIONS);

  const ClewPoint to = shape->find_centre (maze, at);
  const double length = clew_point_distance (from, to);

  return (ClewPoint){ (to.x - from.x) / length, (to.y - from.y) / length };
}

ClewDirection
clew_maze_side_towards (const ClewMaze *maze, ClewCell cell, guint sides, ClewPoint heading)
{
  ClewDirection best = CLEW_NO_DIRECTION;
  double most = LEAST_HEADWAY * sqrt (clew_point_dot (heading, heading));

  for (ClewDirection side = 0; side < CLEW_MAX_SIDES; side++)
    {
      const double headway =
        sides >> side & 1 ? clew_point_dot (clew_maze_heading (maze, cell, side), heading) : 0;

      if (headway > most)
        {
          most = headway;
          best = side;
        }
    }
  return best;
}

ClewDirection
clew_maze_side_for_key (const ClewMaze *maze, ClewCell cell, ClewDirection key)
{
  if (key == CLEW_NO_DIRECTION || clew_maze_get_shape (maze)->is_lattice)
    return key;

  const ClewPoint heading = clew_direction_heading (key);
  const guint sides = maze->shape == CLEW_SHAPE_CIRCLE && cell != 0
                        ? clew_ring_sides_for_key (clew_maze_point (maze, cell), key)
                        : CLEW_CELL_SIDES;

  if (__builtin_popcount (sides) == 1)
    return __builtin_ctz (sides);
  return clew_maze_side_towards (maze, cell, sides,
                                 (ClewPoint){ heading.x + SLIGHTLY, heading.y + SLIGHTLY });
}

ClewCell
clew_maze_move_cursor (const ClewMaze *maze, ClewCell cell, ClewDirection key)
{
  ClewGridPoint at = clew_maze_point (maze, cell);

  if (maze->shape == CLEW_SHAPE_CIRCLE && key != CLEW_NO_DIRECTION)
    clew_circle_shape.step (&at, clew_maze_side_for_key (maze, cell, key));
  else
    clew_square_step (&at, key);
  return cell_of (maze, at) != CLEW_NO_CELL ? cell_of (maze, at) : cell;
}

const char *
clew_maze_name_side (const ClewMaze *maze, ClewCell cell, ClewDirection side)
{
  return g_dpgettext2 (NULL, "direction",
                       clew_maze_get_shape (maze)->name_side (clew_maze_point (maze, cell), side));
}

char *
clew_maze_describe_size (const ClewMaze *maze)
{
  if (maze->shape == CLEW_SHAPE_CIRCLE)
    return g_strdup_printf (ngettext ("%d ring", "%d rings", maze->height), maze->height);
  return g_strdup_printf ("%d × %d", maze->width, maze->height);
}
