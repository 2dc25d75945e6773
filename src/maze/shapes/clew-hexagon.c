/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hexagons with a corner at the top. Odd rows are shifted right by half a cell. The sides are
 * numbered from the upper right one. */

#include "shapes/clew-shapes.h"

#include <glib/gi18n.h>
#include <math.h>

/* From the centre to a corner. */
#define RADIUS (1 / CLEW_SQRT3)
#define ROW_PITCH (1.5 * RADIUS)

static gboolean
step (ClewGridPoint *at, ClewDirection side)
{
  /* Of a cell in an even row. */
  static const ClewGridPoint STEPS[] = { { 0, -1 }, { 1, 0 },  { 0, 1 },
                                         { -1, 1 }, { -1, 0 }, { -1, -1 } };

  if (side >= G_N_ELEMENTS (STEPS))
    return FALSE;

  at->x += STEPS[side].x + (STEPS[side].y != 0 ? at->y & 1 : 0);
  at->y += STEPS[side].y;
  return TRUE;
}

static ClewDirection
way_back (ClewGridPoint at, ClewDirection side)
{
  return (side + CLEW_MAX_SIDES / 2) % CLEW_MAX_SIDES;
}

/* Each change of row also goes half a cell across, for nothing. */
static guint
count_steps (ClewGridPoint a, ClewGridPoint b)
{
  const int rows = abs (a.y - b.y);
  const int halves = abs (2 * (a.x - b.x) + (a.y & 1) - (b.y & 1));

  return rows + MAX (0, halves - rows) / 2;
}

const char *
clew_hexagon_name_side (ClewGridPoint at, ClewDirection side)
{
  static const char *const NAMES[] = {
    NC_ ("direction", "up right"),  NC_ ("direction", "right"), NC_ ("direction", "down right"),
    NC_ ("direction", "down left"), NC_ ("direction", "left"),  NC_ ("direction", "up left"),
  };

  return NAMES[side];
}

static ClewPoint
measure (const ClewMaze *maze)
{
  return (ClewPoint){ maze->width + (maze->height > 1 ? 0.5 : 0),
                      maze->height * ROW_PITCH + RADIUS / 2 };
}

static ClewPoint
find_centre (const ClewMaze *maze, ClewGridPoint at)
{
  return (ClewPoint){ at.x + 0.5 + (at.y & 1) * 0.5, RADIUS + at.y * ROW_PITCH };
}

static guint
find_edges (const ClewMaze *maze, ClewGridPoint at, ClewEdge *edges, ClewDirection *sides)
{
  static const ClewPoint CORNERS[] = {
    { 0, -RADIUS }, { 0.5, -RADIUS / 2 }, { 0.5, RADIUS / 2 },
    { 0, RADIUS },  { -0.5, RADIUS / 2 }, { -0.5, -RADIUS / 2 }
  };

  for (ClewDirection side = 0; side < G_N_ELEMENTS (CORNERS); side++)
    sides[side] = side;
  return clew_join_corners (find_centre (maze, at), CORNERS, G_N_ELEMENTS (CORNERS), edges);
}

static ClewGridPoint
locate (const ClewMaze *maze, ClewPoint point)
{
  int y = (int) floor (point.y / ROW_PITCH);
  const double across = point.x - (y & 1) * 0.5;
  const double from_middle = fabs (across - floor (across) - 0.5);

  /* Above the roof of this row's cell. */
  if (point.y - y * ROW_PITCH < from_middle * RADIUS)
    y--;
  return (ClewGridPoint){ (int) floor (point.x - (y & 1) * 0.5), y };
}

const ClewShape clew_hexagon_shape = {
  .id = "hexagon",
  .name = N_ ("Hexagons"),
  .pitch = { 1, ROW_PITCH },
  .step = step,
  .way_back = way_back,
  .count_steps = count_steps,
  .side_order = N_ ("up right, right, down right, down left, left, up left"),
  .name_side = clew_hexagon_name_side,
  .measure = measure,
  .find_centre = find_centre,
  .find_edges = find_edges,
  .locate = locate,
};
