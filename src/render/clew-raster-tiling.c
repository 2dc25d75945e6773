/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The pen that writes a tiling straight into an image. Cairo would take several frames over the
 * walls of ten thousand cells. */

#include "clew-raster-private.h"
#include "clew-tiling.h"

#include <math.h>

/* In pixels. Smaller cells are only sampled, in blocks. */
#define MIN_CELL_FOR_WALLS 4
#define GRAIN 2

/* In pixels: how far a chord may be from its arc. */
#define FLATNESS 0.12
#define MAX_CHORDS 16
#define MAX_CORNERS (CLEW_MAX_SIDES * MAX_CHORDS)

/* Out of 255, for a cell that has all its walls. */
#define SHADE_OF_WALLS 130

/* Dark, so that only the corridors of a weave look like floor. */
#define GROUND_SHADE 200

#define MAX_STAMPS 4

typedef struct
{
  ClewStampFunc draw;
  guint variant;
  cairo_surface_t *surface;
} Stamp;

typedef struct
{
  ClewPen pen;
  ClewRaster *raster;
  const ClewMaze *maze;
  ClewPoint origin;
  ClewColour ink;
  double radius;
  gboolean is_shadow; /* which falls only on the floor */
  Stamp stamps[MAX_STAMPS];
} RasterPen;

static ClewPoint
to_pixels (const RasterPen *self, ClewPoint point)
{
  const double cell = self->raster->viewport.cell;

  return (ClewPoint){ self->origin.x + point.x * cell, self->origin.y + point.y * cell };
}

/* All of its corners but the last. Returns how many. */
static guint
flatten (const RasterPen *self, const ClewEdge *edge, ClewPoint *corners)
{
  const double bulge = edge->turn != 0 ? clew_point_distance (edge->from, edge->to) *
                                           self->raster->viewport.cell * fabs (edge->turn) / 8
                                       : 0;
  const guint n_chords =
    bulge > FLATNESS ? (guint) MIN (sqrt (bulge / FLATNESS) + 1, MAX_CHORDS) : 1;

  corners[0] = to_pixels (self, edge->from);
  for (guint i = 1; i < n_chords; i++)
    corners[i] = to_pixels (self, clew_edge_point (self->maze, edge, (double) i / n_chords));
  return n_chords;
}

/* The first pixel, from 0 to @limit, whose centre is not before @position. */
static inline int
pixel_from (double position, int limit)
{
  return position <= 0.5 ? 0 : position > limit ? limit : limit - (int) (limit + 0.5 - position);
}

static guint
cross_row (const ClewPoint *corners, guint n_corners, double y, double *crossings)
{
  guint n_crossings = 0;

  for (guint i = 0, last = n_corners - 1; i < n_corners; last = i++)
    if ((corners[i].y > y) != (corners[last].y > y))
      {
        const ClewPoint top = corners[corners[i].y > y ? last : i];
        const ClewPoint bottom = corners[corners[i].y > y ? i : last];
        const double x = top.x + (bottom.x - top.x) * (y - top.y) / (bottom.y - top.y);
        guint place = n_crossings++;

        for (; place > 0 && crossings[place - 1] > x; place--)
          crossings[place] = crossings[place - 1];
        crossings[place] = x;
      }
  return n_crossings;
}

static void
fill (ClewPen *pen, const ClewContour *contour, ClewColour colour)
{
  const RasterPen *self = (RasterPen *) pen;
  ClewRaster *raster = self->raster;
  ClewPoint corners[MAX_CORNERS];
  double crossings[MAX_CORNERS];
  guint n_corners = 0;
  double top = INFINITY;
  double bottom = -INFINITY;

  for (guint i = 0; i < contour->n_edges; i++)
    n_corners += flatten (self, &contour->edges[i], corners + n_corners);
  for (guint i = 0; i < n_corners; i++)
    {
      top = MIN (top, corners[i].y);
      bottom = MAX (bottom, corners[i].y);
    }

  for (int row = pixel_from (top, raster->height), end = pixel_from (bottom, raster->height);
       row < end; row++)
    {
      const guint n_crossings = cross_row (corners, n_corners, row + 0.5, crossings);
      guint32 *pixels = raster->pixels + (gsize) row * raster->width;

      for (guint i = 0; i + 1 < n_crossings; i += 2)
        for (int x = pixel_from (crossings[i], raster->width),
                 right = pixel_from (crossings[i + 1], raster->width);
             x < right; x++)
          pixels[x] = CLEW_OPAQUE | colour;
    }
}

static inline void
blend (const RasterPen *self, guint32 *pixel, guint amount)
{
  if (*pixel >= CLEW_OPAQUE)
    *pixel = CLEW_OPAQUE | clew_colour_mix (*pixel, self->ink, amount);
  else if (!self->is_shadow)
    *pixel = ((*pixel >> 24) * (255 - amount) / 255 + amount) << 24 |
             clew_colour_mix (*pixel, self->ink, amount);
}

/* With round ends: a pixel is covered as far as it is near enough to the line. */
static void
draw_line (const RasterPen *self, ClewPoint from, ClewPoint to)
{
  ClewRaster *raster = self->raster;
  const ClewPoint way = { to.x - from.x, to.y - from.y };
  const double per_square = 1 / MAX (clew_point_dot (way, way), 1e-9);
  const double reach = self->radius + 0.5;
  const gboolean is_level = fabs (way.y) < 1;
  const double slope = is_level ? 0 : way.x / way.y;
  const double half_run = is_level ? INFINITY : reach * sqrt (1 + slope * slope);
  const double left = MIN (from.x, to.x) - reach;
  const double right = MAX (from.x, to.x) + reach;
  const int end_row = pixel_from (MAX (from.y, to.y) + reach, raster->height);

  for (int row = pixel_from (MIN (from.y, to.y) - reach, raster->height); row < end_row; row++)
    {
      const double y = row + 0.5 - from.y;
      const double middle = from.x + slope * y;
      const int end = pixel_from (MIN (right, middle + half_run), raster->width);

      for (int column = pixel_from (MAX (left, middle - half_run), raster->width); column < end;
           column++)
        {
          const double x = column + 0.5 - from.x;
          const double along = (x * way.x + y * way.y) * per_square;
          const double share = CLAMP (along, 0, 1);
          const ClewPoint off = { x - share * way.x, y - share * way.y };
          const double cover = reach - __builtin_sqrtf ((float) clew_point_dot (off, off));

          if (cover > 0)
            blend (self, &raster->pixels[(gsize) row * raster->width + column],
                   (guint) (MIN (cover, 1) * 255));
        }
    }
}

static void
draw_wall (ClewPen *pen, const ClewEdge *edge)
{
  const RasterPen *self = (RasterPen *) pen;
  ClewPoint corners[MAX_CHORDS + 1];
  const guint n_chords = flatten (self, edge, corners);

  corners[n_chords] = to_pixels (self, edge->to);
  for (guint i = 0; i < n_chords; i++)
    draw_line (self, corners[i], corners[i + 1]);
}

static void
stamp (ClewPen *pen, ClewPoint centre, double size, ClewStampFunc draw, guint variant)
{
  RasterPen *self = (RasterPen *) pen;
  const int side = (int) round (size * self->raster->viewport.cell);
  const ClewPoint at = to_pixels (self, centre);
  Stamp *known = self->stamps;

  while (known->draw != NULL && (known->draw != draw || known->variant != variant))
    known++;
  if (known->draw == NULL)
    *known = (Stamp){ draw, variant, clew_stamp_new (side, draw, variant) };
  clew_raster_stamp (self->raster, known->surface, (int) round (at.x - side / 2.0),
                     (int) round (at.y - side / 2.0), pen->palette->mark_ink);
}

static RasterPen
make_pen (ClewRaster *raster, const ClewMaze *maze)
{
  const ClewViewport *viewport = &raster->viewport;
  const double offset = clew_wall_thickness (viewport->cell) % 2 / 2.0;

  return (RasterPen){
    .pen = { .least = clew_viewport_to_cells (viewport, 0, 0),
             .most = clew_viewport_to_cells (viewport, viewport->width, viewport->height),
             .fill = fill,
             .draw_wall = draw_wall,
             .stamp = stamp,
             .ground_shade = GROUND_SHADE },
    .raster = raster,
    .maze = maze,
    .origin = { viewport->left + offset, viewport->top + offset },
  };
}

/* Cells too small for walls are shaded by their sides instead, which keeps the maze's grain. */
static void
paint_grain (ClewRaster *raster, const ClewFloor *floor, const ClewPalette *palette)
{
  const ClewMaze *maze = floor->maze;
  const int grain = raster->width > 256 ? GRAIN : 1;

  for (int row = 0; row < raster->height; row += grain)
    for (int column = 0; column < raster->width; column += grain)
      {
        const ClewPoint point =
          clew_viewport_to_cells (&raster->viewport, column + grain / 2.0, row + grain / 2.0);
        const ClewCell cell = clew_maze_cell_at (maze, point.x, point.y);

        if (cell != CLEW_NO_CELL && !clew_maze_is_solid (maze, cell))
          clew_raster_fill (
            raster, column, row, grain, grain,
            clew_colour_mix (clew_floor_colour_at (floor, palette, cell), palette->wall,
                             SHADE_OF_WALLS /
                               (1 + __builtin_popcount (clew_maze_sides (maze, cell)))));
      }
}

void
clew_raster_paint_tiling (ClewRaster *raster, const ClewFloor *floor, const ClewPalette *palette)
{
  const double cell = raster->viewport.cell;
  const int thickness = clew_wall_thickness (cell);
  RasterPen self = make_pen (raster, floor->maze);

  if (cell < MIN_CELL_FOR_WALLS)
    {
      paint_grain (raster, floor, palette);
      return;
    }

  self.pen.floor = floor;
  self.pen.palette = palette;
  self.radius = MAX (1, thickness * clew_maze_get_wall_weight (floor->maze)) / 2;

  g_autoptr (GArray) cells = clew_pen_list_cells (&self.pen);

  clew_pen_fill_floor (&self.pen, cells);
  if (cell >= CLEW_MIN_CELL_FOR_DETAIL)
    clew_pen_stamp_symbols (&self.pen, cells);
  if (cell >= CLEW_MIN_CELL_FOR_DETAIL && floor->marks == NULL && floor->heat == NULL &&
      floor->maze->shape != CLEW_SHAPE_WEAVE)
    {
      RasterPen shadow = self;

      shadow.is_shadow = TRUE;
      shadow.ink = palette->wall_side;
      shadow.origin.y += (int) self.radius;
      clew_pen_draw_walls (&shadow.pen, cells);
    }
  self.ink = palette->wall;
  clew_pen_draw_walls (&self.pen, cells);

  for (guint i = 0; i < MAX_STAMPS; i++)
    g_clear_pointer (&self.stamps[i].surface, cairo_surface_destroy);
}

void
clew_raster_add_tiled_trail (ClewRaster *raster,
                             const ClewMaze *maze,
                             const GArray *route,
                             guint length,
                             ClewColour colour)
{
  RasterPen self = make_pen (raster, maze);

  self.ink = colour;
  self.radius = MAX (1, raster->viewport.cell / 3.5) / 2;
  for (guint i = 1; i < length; i++)
    {
      const ClewCell ends[] = { clew_route_get (route, i - 1), clew_route_get (route, i) };
      const ClewCell bridge = clew_maze_bridge_between (maze, ends[0], ends[1]);

      if (bridge == CLEW_NO_CELL)
        draw_wall (&self.pen, &(ClewEdge){ clew_cell_centre (maze, ends[0]),
                                           clew_cell_centre (maze, ends[1]) });
      for (guint end = 0; bridge != CLEW_NO_CELL && end < G_N_ELEMENTS (ends); end++)
        draw_wall (&self.pen, &(ClewEdge){ clew_cell_centre (maze, ends[end]),
                                           clew_bridge_find_flank (maze, bridge, ends[end]) });
    }
}
