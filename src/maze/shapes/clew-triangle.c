/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Triangles that point up and down by turns, the first one up. Their sides are those of a square,
 * less the one that is a corner. */

#include "shapes/clew-shapes.h"

#include <glib/gi18n.h>
#include <math.h>

#define HALF_BASE (CLEW_SQRT3 / 2)
#define HEIGHT 1.5

static gboolean
points_up (ClewGridPoint at)
{
  return ((at.x + at.y) & 1) == 0;
}

static gboolean
step (ClewGridPoint *at, ClewDirection side)
{
  return side != (points_up (*at) ? CLEW_NORTH : CLEW_SOUTH) && clew_square_step (at, side);
}

/* A step crosses one line of the three families that the sides lie on. */
static guint
count_steps (ClewGridPoint a, ClewGridPoint b)
{
  return abs (a.y - b.y) + abs (((a.x + a.y) >> 1) - ((b.x + b.y) >> 1)) +
         abs (((a.x - a.y + 1) >> 1) - ((b.x - b.y + 1) >> 1));
}

static ClewPoint
measure (const ClewMaze *maze)
{
  return (ClewPoint){ (maze->width + 1) * HALF_BASE, maze->height * HEIGHT };
}

static ClewPoint
find_centre (const ClewMaze *maze, ClewGridPoint at)
{
  return (ClewPoint){ (at.x + 1) * HALF_BASE, at.y * HEIGHT + (points_up (at) ? 1 : 0.5) };
}

static guint
find_edges (const ClewMaze *maze, ClewGridPoint at, ClewEdge *edges, ClewDirection *sides)
{
  static const ClewPoint UP[] = { { 0, -1 }, { HALF_BASE, 0.5 }, { -HALF_BASE, 0.5 } };
  static const ClewPoint DOWN[] = { { -HALF_BASE, -0.5 }, { HALF_BASE, -0.5 }, { 0, 1 } };

  sides[0] = points_up (at) ? CLEW_EAST : CLEW_NORTH;
  sides[1] = points_up (at) ? CLEW_SOUTH : CLEW_EAST;
  sides[2] = CLEW_WEST;
  return clew_join_corners (find_centre (maze, at), points_up (at) ? UP : DOWN, G_N_ELEMENTS (UP),
                            edges);
}

static ClewGridPoint
locate (const ClewMaze *maze, ClewPoint point)
{
  const double across = point.x / HALF_BASE;
  const double down = point.y / HEIGHT;
  const ClewGridPoint right = { (int) floor (across), (int) floor (down) };
  const double slant = points_up (right) ? 1 - (down - right.y) : down - right.y;

  return (ClewGridPoint){ right.x - (across - right.x < slant), right.y };
}

const ClewShape clew_triangle_shape = {
  .id = "triangle",
  .name = N_ ("Triangles"),
  .is_lattice = TRUE,
  .pitch = { HALF_BASE, HEIGHT },
  .step = step,
  .way_back = clew_square_way_back,
  .count_steps = count_steps,
  .side_order = N_ ("up, right, down, left"),
  .name_side = clew_square_name_side,
  .measure = measure,
  .find_centre = find_centre,
  .find_edges = find_edges,
  .locate = locate,
};
