/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "chase/clew-xray.h"

#include "chase/clew-cats.h"
#include "clew-drawing.h"

#include <math.h>

/* Fur is much brighter than a dark floor, and its marks would outshine the key. */
#define DARK_DIMMING 0.55

/* Marks are rectangles on whole pixels, which Cairo fills without tracing any edges. */
typedef struct
{
  int x;
  int y;
  int side;
  int line;
} Square;

typedef struct
{
  void (*trace_mark) (cairo_t *cr, Square square);
  double mark_size; /* in cells, like the rest */
  double mark_alpha;
  double lane; /* how far off the middle its route runs, so that shared routes all show */
  double route_width;
  double dashes[2];
} Look;

static void
trace_tile (cairo_t *cr, Square s)
{
  cairo_rectangle (cr, s.x, s.y, s.side, s.side);
}

static void
trace_cross (cairo_t *cr, Square s)
{
  const int arm = (s.side - s.line) / 2;

  cairo_rectangle (cr, s.x + arm, s.y, s.line, 2 * arm + s.line);
  cairo_rectangle (cr, s.x, s.y + arm, 2 * arm + s.line, s.line);
}

static void
trace_frame (cairo_t *cr, Square s)
{
  cairo_rectangle (cr, s.x, s.y, s.side, s.line);
  cairo_rectangle (cr, s.x, s.y + s.side - s.line, s.side, s.line);
  cairo_rectangle (cr, s.x, s.y, s.line, s.side);
  cairo_rectangle (cr, s.x + s.side - s.line, s.y, s.line, s.side);
}

static const Look LOOKS[CLEW_N_HUNTERS] = {
  [CLEW_HUNTER_DIJKSTRA] = { trace_tile, 0.68, 0.4, -0.17, 0.1, { 0, 0 } },
  [CLEW_HUNTER_ASTAR] = { trace_cross, 0.36, 0.9, 0, 0.11, { 0.24, 0.22 } },
  [CLEW_HUNTER_GREEDY] = { trace_frame, 0.68, 0.7, 0.17, 0.15, { 0, 0.25 } },
};

typedef struct
{
  const ClewPainter *painter;
  const Look *look;
} Marker;

static gboolean
trace_marks (const ClewEvent *events, guint n_events, gpointer user_data)
{
  const Marker *marker = user_data;
  const ClewMaze *maze = marker->painter->scene->maze;
  const double cell = marker->painter->viewport->cell;
  const int margin = (int) round (cell * (1 - marker->look->mark_size) / 2);

  for (guint i = 0; i < n_events; i++)
    if (events[i].kind == CLEW_EVENT_VISIT)
      marker->look->trace_mark (
        marker->painter->cr, (Square){ (int) (clew_maze_x (maze, events[i].cell) * cell) + margin,
                                       (int) (clew_maze_y (maze, events[i].cell) * cell) + margin,
                                       (int) cell - 2 * margin, MAX (1, (int) (cell / 11)) });
  return TRUE;
}

static ClewSolution *
draw_examined (const ClewPainter *painter, const ClewHunter *hunter)
{
  const double cell = painter->viewport->cell;
  const double wall_offset = clew_wall_thickness (cell) % 2 / 2.0;
  Marker marker = { painter, &LOOKS[hunter->id] };
  ClewTrace trace = { .deliver = trace_marks, .user_data = &marker };
  cairo_t *cr = painter->cr;

  cairo_save (cr);
  cairo_scale (cr, 1 / cell, 1 / cell);
  cairo_translate (cr, -wall_offset, -wall_offset);
  ClewSolution *plan = clew_hunter_recall (hunter, painter->scene->maze, &trace);
  clew_set_colour (cr, clew_hunter_looks[hunter->id].fur,
                   marker.look->mark_alpha *
                     (clew_palette_is_dark (painter->palette) ? DARK_DIMMING : 1));
  cairo_fill (cr);
  cairo_restore (cr);
  return plan;
}

/* From the far end back to the hunter, so that the dashes stay still as it walks. */
static void
draw_route (const ClewPainter *painter, const ClewHunter *hunter, const GArray *route)
{
  const ClewScene *scene = painter->scene;
  const Look *look = &LOOKS[hunter->id];
  cairo_t *cr = painter->cr;

  cairo_save (cr);
  cairo_translate (cr, look->lane, look->lane);
  for (guint i = route->len; i > 0; i--)
    {
      const ClewPoint point =
        i > 1 ? clew_cell_centre (scene->maze, clew_route_get (route, i - 1))
              : clew_walker_position (&hunter->walker, scene->maze, scene->motion.tick_fraction);

      cairo_line_to (cr, point.x, point.y);
    }
  cairo_set_dash (cr, look->dashes, look->dashes[1] > 0 ? G_N_ELEMENTS (look->dashes) : 0, 0);
  clew_stroke (cr, clew_cat_get_ink (&clew_hunter_looks[hunter->id], painter->palette),
               look->route_width);
  cairo_restore (cr);
}

void
clew_painter_draw_xray (const ClewPainter *painter, const ClewChase *chase, guint hunters)
{
  ClewSolution *plans[CLEW_N_HUNTERS] = { NULL };

  for (ClewHunterId id = 0; id < CLEW_N_HUNTERS; id++)
    if (hunters >> id & 1)
      plans[id] = draw_examined (painter, &chase->hunters[id]);

  for (ClewHunterId id = 0; id < CLEW_N_HUNTERS; id++)
    {
      if (plans[id] == NULL)
        continue;
      draw_route (painter, &chase->hunters[id], plans[id]->route);
      clew_solution_free (plans[id]);
    }
}
