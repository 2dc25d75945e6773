/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-camera.h"

#include <math.h>

/* Room beyond the outer cells for the wall, in cells. */
#define BORDER 0.2
#define EDGE_PIXELS 2
#define EASING_PER_SECOND 7.0

static double
snap (double cell)
{
  return cell >= 2 ? floor (cell) : cell;
}

double
clew_camera_get_fit (const ClewCamera *camera)
{
  return snap (MIN (
    MAX (camera->width - EDGE_PIXELS, 1) / (camera->maze_width + 2 * (BORDER + camera->margin)),
    MAX (camera->height - EDGE_PIXELS, 1) / (camera->maze_height + 2 * (BORDER + camera->margin))));
}

int
clew_camera_measure (double cells, double margin, int cell)
{
  return (int) ceil ((cells + 2 * (BORDER + margin)) * cell) + EDGE_PIXELS;
}

static double
cell_size (const ClewCamera *camera)
{
  return MAX (snap (camera->zoom), clew_camera_get_fit (camera));
}

gboolean
clew_camera_shows_all (const ClewCamera *camera)
{
  return snap (camera->zoom) <= clew_camera_get_fit (camera);
}

static double
clamp_axis (double centre, double cells, double cells_in_view, double margin)
{
  const double nearest = cells_in_view / 2 - BORDER - margin;

  return 2 * nearest >= cells ? cells / 2.0 : CLAMP (centre, nearest, cells - nearest);
}

static ClewPoint
clamp_centre (const ClewCamera *camera, ClewPoint centre)
{
  const double cell = cell_size (camera);

  return (
    ClewPoint){ clamp_axis (centre.x, camera->maze_width, camera->width / cell, camera->margin),
                clamp_axis (centre.y, camera->maze_height, camera->height / cell, camera->margin) };
}

ClewViewport
clew_camera_get_viewport (const ClewCamera *camera)
{
  const double cell = cell_size (camera);
  const ClewPoint centre = clamp_centre (camera, camera->centre);

  return (ClewViewport){
    .width = camera->width,
    .height = camera->height,
    .cell = cell,
    .left = (int) round (camera->width / 2.0 - centre.x * cell),
    .top = (int) round (camera->height / 2.0 - centre.y * cell),
  };
}

void
clew_camera_zoom (ClewCamera *camera, double factor, double max_cell, double x, double y)
{
  const ClewViewport before = clew_camera_get_viewport (camera);
  const ClewPoint anchor = clew_viewport_to_cells (&before, x, y);
  const double fit = clew_camera_get_fit (camera);

  camera->zoom = MIN (MAX (camera->zoom, fit) * factor, max_cell);
  if (camera->zoom <= fit)
    camera->zoom = 0;

  const double cell = cell_size (camera);
  camera->centre = (ClewPoint){ anchor.x + (camera->width / 2.0 - x) / cell,
                                anchor.y + (camera->height / 2.0 - y) / cell };
}

void
clew_camera_pan (ClewCamera *camera, double dx, double dy)
{
  const ClewPoint centre = clamp_centre (camera, camera->centre);
  const double cell = cell_size (camera);

  camera->centre = (ClewPoint){ centre.x + dx / cell, centre.y + dy / cell };
}

gboolean
clew_camera_follow (ClewCamera *camera, ClewPoint target, double seconds)
{
  const ClewPoint from = clamp_centre (camera, camera->centre);
  const ClewPoint to = clamp_centre (camera, target);
  const double left = exp (-EASING_PER_SECOND * seconds);
  const gboolean arrived = hypot (from.x - to.x, from.y - to.y) * left * cell_size (camera) < 1;

  camera->centre =
    arrived ? to : (ClewPoint){ to.x + (from.x - to.x) * left, to.y + (from.y - to.y) * left };
  return !arrived;
}

ClewViewport
clew_viewport_fit (const ClewMaze *maze, int width, int height)
{
  const ClewPoint size = clew_maze_measure (maze);
  const ClewCamera camera = { size.x, size.y, width, height };

  return clew_camera_get_viewport (&camera);
}

ClewPoint
clew_viewport_to_cells (const ClewViewport *viewport, double x, double y)
{
  return (ClewPoint){ (x - viewport->left) / viewport->cell, (y - viewport->top) / viewport->cell };
}

gboolean
clew_viewport_shows (const ClewViewport *viewport, ClewPoint point, double reach)
{
  const double x = viewport->left + point.x * viewport->cell;
  const double y = viewport->top + point.y * viewport->cell;
  const double margin = reach * viewport->cell;

  return x > -margin && y > -margin && x < viewport->width + margin &&
         y < viewport->height + margin;
}

int
clew_wall_thickness (double cell)
{
  return cell < 2 ? 0 : MAX (1, (int) round (cell / 6));
}
