/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Rings round a centre of radius 1, each 1 deep. Places count clockwise from the top. Side N of the
 * centre leads to place N of the first ring. */

#include "shapes/clew-shapes.h"

#include <glib/gi18n.h>
#include <math.h>

#define FIRST_RING 6
#define WIDEST_CELL 1.5

#define OUTWARD 0U
#define OUTWARD_SECOND 1U /* where the next ring has twice as many cells */
#define CLOCKWISE 2U
#define INWARD 3U
#define ANTICLOCKWISE 4U

int
clew_ring_length (int ring)
{
  int length = FIRST_RING;

  while (2 * G_PI * ring >= WIDEST_CELL * length)
    length *= 2;
  return ring > 0 ? length : 1;
}

static gboolean
doubles_after (int ring)
{
  return 2 * G_PI * (ring + 1) >= WIDEST_CELL * clew_ring_length (ring);
}

static gboolean
step (ClewGridPoint *at, ClewDirection side)
{
  const int length = clew_ring_length (at->y);

  if (at->x >= length)
    return FALSE;

  if (at->y == 0)
    *at = (ClewGridPoint){ side, 1 };
  else if (side <= OUTWARD_SECOND && doubles_after (at->y))
    *at = (ClewGridPoint){ 2 * at->x + (int) side, at->y + 1 };
  else if (side == OUTWARD)
    at->y++;
  else if (side == CLOCKWISE || side == ANTICLOCKWISE)
    at->x = (at->x + (side == CLOCKWISE ? 1 : length - 1)) % length;
  else if (side == INWARD)
    *at = (ClewGridPoint){ at->x * clew_ring_length (at->y - 1) / length, at->y - 1 };
  else
    return FALSE;
  return TRUE;
}

static ClewDirection
way_back (ClewGridPoint at, ClewDirection side)
{
  if (at.y == 0 || side <= OUTWARD_SECOND)
    return INWARD;
  if (side != INWARD)
    return CLOCKWISE + ANTICLOCKWISE - side;
  return at.x % (clew_ring_length (at.y) / clew_ring_length (at.y - 1));
}

guint
clew_ring_sides_for_key (ClewGridPoint at, ClewDirection key)
{
  const int length = clew_ring_length (at.y);
  const ClewDirection outward = (4 * at.x + 2 + length / 2) / length;
  const guint quarters = (key + CLEW_N_DIRECTIONS - outward) % CLEW_N_DIRECTIONS;

  if (quarters > 0)
    return 1U << (CLOCKWISE + quarters - 1);
  return 1U << OUTWARD | doubles_after (at.y) << OUTWARD_SECOND;
}

/* Going round may be quicker on an inner ring, so only the rings count. */
static guint
count_steps (ClewGridPoint a, ClewGridPoint b)
{
  return abs (a.y - b.y);
}

static const char *
name_side (ClewGridPoint at, ClewDirection side)
{
  static const char *const NAMES[] = {
    NC_ ("direction", "outward"),          NC_ ("direction", "outward and clockwise"),
    NC_ ("direction", "clockwise"),        NC_ ("direction", "inward"),
    NC_ ("direction", "counterclockwise"),
  };

  return at.y == 0 ? clew_hexagon_name_side (at, side) : NAMES[side];
}

static ClewPoint
measure (const ClewMaze *maze)
{
  return (ClewPoint){ 2 * maze->height, 2 * maze->height };
}

static ClewPoint
ray_at (double angle)
{
  return (ClewPoint){ sin (angle), -cos (angle) };
}

static ClewPoint
along (const ClewMaze *maze, ClewPoint ray, double radius)
{
  return (ClewPoint){ maze->height + ray.x * radius, maze->height + ray.y * radius };
}

static ClewPoint
find_centre (const ClewMaze *maze, ClewGridPoint at)
{
  return along (maze, ray_at (2 * G_PI * (at.x + 0.5) / clew_ring_length (at.y)),
                at.y > 0 ? at.y + 0.5 : 0);
}

static guint
find_edges (const ClewMaze *maze, ClewGridPoint at, ClewEdge *edges, ClewDirection *sides)
{
  const int length = clew_ring_length (at.y);
  const int n_outward = clew_ring_length (at.y + 1) / length;
  const double turn = 2 * G_PI / length;
  const ClewPoint first = ray_at (at.x * turn);
  ClewPoint last = first;
  guint n_edges = 0;

  for (int i = 0; i < n_outward; i++)
    {
      const ClewPoint from = along (maze, last, at.y + 1);

      last = ray_at ((at.x + (i + 1.0) / n_outward) * turn);
      sides[n_edges] = i;
      edges[n_edges++] = (ClewEdge){ from, along (maze, last, at.y + 1), turn / n_outward };
    }
  if (at.y == 0)
    return n_edges;

  const ClewPoint corners[] = { along (maze, last, at.y + 1), along (maze, last, at.y),
                                along (maze, first, at.y), along (maze, first, at.y + 1) };

  for (guint i = 0; i + 1 < G_N_ELEMENTS (corners); i++)
    {
      sides[n_edges] = CLOCKWISE + i;
      edges[n_edges++] =
        (ClewEdge){ corners[i], corners[i + 1], CLOCKWISE + i == INWARD ? -turn : 0 };
    }
  return n_edges;
}

static ClewGridPoint
locate (const ClewMaze *maze, ClewPoint point)
{
  const ClewPoint ray = { point.x - maze->height, point.y - maze->height };
  const int ring = (int) MIN (sqrt (clew_point_dot (ray, ray)), maze->height);
  const int length = clew_ring_length (ring);
  const double turns = atan2 (ray.x, -ray.y) / (2 * G_PI) + 1;

  return (ClewGridPoint){ (int) (turns * length) % length, ring };
}

const ClewShape clew_circle_shape = {
  .id = "circle",
  .name = N_ ("Circle"),
  .step = step,
  .way_back = way_back,
  .count_steps = count_steps,
  .side_order = N_ ("outward, clockwise, inward, counterclockwise"),
  .name_side = name_side,
  .measure = measure,
  .find_centre = find_centre,
  .find_edges = find_edges,
  .locate = locate,
};
