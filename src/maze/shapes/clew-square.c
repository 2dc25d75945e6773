/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Squares, and the weave, which lies as squares do. */

#include "shapes/clew-shapes.h"

#include <glib/gi18n.h>
#include <math.h>

gboolean
clew_square_step (ClewGridPoint *at, ClewDirection side)
{
  at->x += (side == CLEW_EAST) - (side == CLEW_WEST);
  at->y += (side == CLEW_SOUTH) - (side == CLEW_NORTH);
  return side < CLEW_N_DIRECTIONS;
}

ClewDirection
clew_square_way_back (ClewGridPoint at, ClewDirection side)
{
  return clew_direction_opposite (side);
}

static guint
count_steps (ClewGridPoint a, ClewGridPoint b)
{
  return abs (a.x - b.x) + abs (a.y - b.y);
}

const char *
clew_square_name_side (ClewGridPoint at, ClewDirection side)
{
  static const char *const NAMES[] = { NC_ ("direction", "up"), NC_ ("direction", "right"),
                                       NC_ ("direction", "down"), NC_ ("direction", "left") };

  return NAMES[side];
}

static ClewPoint
measure (const ClewMaze *maze)
{
  return (ClewPoint){ maze->width, maze->height };
}

static ClewPoint
find_centre (const ClewMaze *maze, ClewGridPoint at)
{
  return (ClewPoint){ at.x + 0.5, at.y + 0.5 };
}

static guint
find_edges (const ClewMaze *maze, ClewGridPoint at, ClewEdge *edges, ClewDirection *sides)
{
  static const ClewPoint CORNERS[] = { { -0.5, -0.5 }, { 0.5, -0.5 }, { 0.5, 0.5 }, { -0.5, 0.5 } };

  for (ClewDirection side = 0; side < G_N_ELEMENTS (CORNERS); side++)
    sides[side] = side;
  return clew_join_corners (find_centre (maze, at), CORNERS, G_N_ELEMENTS (CORNERS), edges);
}

static ClewGridPoint
locate (const ClewMaze *maze, ClewPoint point)
{
  return (ClewGridPoint){ (int) floor (point.x), (int) floor (point.y) };
}

#define LAYOUT_OF_SQUARES                                                                          \
  .is_lattice = TRUE, .pitch = { 1, 1 }, .step = clew_square_step,                                 \
  .way_back = clew_square_way_back, .count_steps = count_steps,                                    \
  .side_order = N_ ("up, right, down, left"), .name_side = clew_square_name_side,                  \
  .measure = measure, .find_centre = find_centre, .find_edges = find_edges, .locate = locate

const ClewShape clew_square_shape = { "square", N_ ("Squares"), LAYOUT_OF_SQUARES };

/* Translators: a maze whose passages cross over and under each other. */
const ClewShape clew_weave_shape = { "weave", N_ ("Weave"), LAYOUT_OF_SQUARES };
