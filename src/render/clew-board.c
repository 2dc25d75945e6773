/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-board.h"

#include "clew-bearing.h"
#include "clew-digits.h"
#include "clew-drawing.h"
#include "clew-narration.h"
#include "clew-sprites.h"
#include "clew-tiling.h"

#include <glib/gi18n.h>
#include <math.h>

/* In logical pixels. */
#define MIN_CELL_FOR_GRID 20
#define MIN_AXIS_TEXT 10

/* In cells. */
#define AXIS_MARGIN 0.3
#define AXIS_TEXT 0.24
#define FRAME 0.375 /* from the centre: just inside the walls */
#define ROUND_FRAME 0.42
#define TEXT_WIDTH 0.66
#define SMALL_PROP 0.36

static ClewScope
cells_in_view (const ClewMaze *maze, const ClewViewport *viewport)
{
  const ClewCellRange range =
    clew_maze_find_range (maze, clew_viewport_to_cells (viewport, 0, 0),
                          clew_viewport_to_cells (viewport, viewport->width, viewport->height));

  return (ClewScope){ range.first_x, range.first_y, range.end_x - range.first_x,
                      range.end_y - range.first_y };
}

ClewScope
clew_board_scope (const ClewMaze *maze,
                  const ClewViewport *viewport,
                  double scale,
                  guint max_waiting)
{
  ClewScope scope = { 0 };

  if (viewport->cell >= CLEW_MIN_CELL_FOR_NUMBERS * scale)
    scope = cells_in_view (maze, viewport);
  scope.max_waiting = max_waiting;
  return scope;
}

static ClewScope
visible_part (const ClewPainter *painter)
{
  return cells_in_view (painter->scene->maze, painter->viewport);
}

static GArray *
list_visible (const ClewPainter *painter)
{
  const ClewViewport *viewport = painter->viewport;

  return clew_pen_list_cells (&(ClewPen){
    &(ClewFloor){ painter->scene->maze }, .least = clew_viewport_to_cells (viewport, 0, 0),
    .most = clew_viewport_to_cells (viewport, viewport->width, viewport->height) });
}

static gboolean
has_grid (const ClewPainter *painter)
{
  return painter->scene->has_numbers &&
         painter->viewport->cell >= MIN_CELL_FOR_GRID * painter->scale;
}

/* Each open side, once. */
static void
draw_tiled_grid (const ClewPainter *painter)
{
  const ClewMaze *maze = painter->scene->maze;
  g_autoptr (GArray) cells = list_visible (painter);

  for (guint i = 0; i < cells->len; i++)
    {
      const ClewCell cell = clew_route_get (cells, i);
      const ClewContour contour = clew_cell_contour (maze, cell);

      for (guint edge = 0; edge < contour.n_edges; edge++)
        if (clew_maze_is_open (maze, cell, contour.sides[edge]) &&
            clew_maze_neighbour (maze, cell, contour.sides[edge]) > cell)
          {
            cairo_new_sub_path (painter->cr);
            clew_edge_trace (painter->cr, maze, &contour.edges[edge]);
          }
    }
  cairo_set_line_width (painter->cr, painter->scale / painter->viewport->cell);
  cairo_stroke (painter->cr);
}

/* In the colour of walls, so it may lie over them. Whole pixels fill quickly. */
static void
draw_grid (const ClewPainter *painter, gconstpointer subject)
{
  const ClewScope part = visible_part (painter);
  const double pixel = 1 / painter->viewport->cell;
  const double width = painter->scale * pixel;
  const double offset = clew_wall_thickness (painter->viewport->cell) % 2 * pixel / 2;

  /* The corridors of a weave show its cells already. */
  if (!has_grid (painter) || painter->scene->maze->shape == CLEW_SHAPE_WEAVE)
    return;

  clew_set_colour (painter->cr, painter->palette->wall, 0.3);
  if (!clew_maze_is_plain (painter->scene->maze))
    {
      draw_tiled_grid (painter);
      return;
    }

  for (int x = part.x + 1; x < part.x + part.width; x++)
    cairo_rectangle (painter->cr, x - offset, part.y - offset, width, part.height);
  cairo_fill (painter->cr);
  for (int y = part.y + 1; y < part.y + part.height; y++)
    cairo_rectangle (painter->cr, part.x - offset, y - offset, part.width, width);
  cairo_fill (painter->cr);
}

static void
add_axis_label (ClewDigits *digits, int number, ClewPoint at, double size)
{
  char text[16];

  g_snprintf (text, sizeof text, "%d", number);
  clew_digits_add (digits, text, at, size, 0.9);
}

/* Beside the maze, or on a band along the viewport's edge once that side is out of view. */
static void
draw_axes (const ClewPainter *painter, gconstpointer subject)
{
  const ClewScope part = visible_part (painter);
  const ClewPoint corner = clew_viewport_to_cells (painter->viewport, 0, 0);
  const double size = MAX (AXIS_TEXT, MIN_AXIS_TEXT * painter->scale / painter->viewport->cell);
  const double half_height = 0.6 * size;
  const double half_width =
    size * (0.25 + 0.35 * floor (log10 (MAX (part.y + part.height - 1, 1)) + 1));
  const ClewPoint beside = { -0.1 - half_width, -0.1 - half_height };
  const ClewPoint axes = { MAX (beside.x, corner.x + half_width),
                           MAX (beside.y, corner.y + half_height) };
  const ClewMaze *maze = painter->scene->maze;
  const ClewPoint extent = clew_maze_measure (maze);
  ClewDigits digits;

  if (!has_grid (painter) || maze->shape == CLEW_SHAPE_CIRCLE)
    return;

  if (axes.y > beside.y + 0.05)
    cairo_rectangle (painter->cr, 0, corner.y, extent.x, 2 * half_height);
  if (axes.x > beside.x + 0.05)
    cairo_rectangle (painter->cr, corner.x, 0, 2 * half_width, extent.y);
  clew_set_colour (painter->cr, painter->palette->marks[CLEW_MARK_NONE], 0.85);
  cairo_fill (painter->cr);

  clew_digits_begin (&digits, painter->cr);
  for (int x = part.x; x < part.x + part.width; x++)
    {
      const double middle = clew_cell_centre (maze, clew_maze_cell (maze, x, 0)).x;

      if (middle - 0.3 > axes.x + half_width)
        add_axis_label (&digits, x, (ClewPoint){ middle, axes.y }, size);
    }
  for (int y = part.y; y < part.y + part.height; y++)
    {
      const double middle = (y + 0.5) * clew_maze_get_shape (maze)->pitch.y +
                            (extent.y - maze->height * clew_maze_get_shape (maze)->pitch.y) / 2;

      if (middle - 0.2 > axes.y + half_height)
        add_axis_label (&digits, y, (ClewPoint){ axes.x, middle }, size);
    }
  clew_digits_end (&digits, painter->palette->ink);
}

static const ClewNode *
node_at (const ClewBoard *board, ClewCell cell)
{
  return board->snapshot != NULL ? clew_snapshot_get_node (board->snapshot, cell) : NULL;
}

static void
frame (cairo_t *cr, ClewPoint centre, double reach)
{
  clew_rounded_rectangle (cr, centre.x - reach, centre.y - reach, 2 * reach, 2 * reach, 0.1);
}

/* What tells marks apart without colour, clear of the numbers. CLEW_MARK_NONE is the current cell.
 */
static void
draw_mark (cairo_t *cr, ClewPoint at, ClewMark mark, ClewShapeId shape, const ClewPalette *palette)
{
  if (mark == CLEW_MARK_NONE || mark == CLEW_MARK_FRONTIER)
    {
      if (shape == CLEW_SHAPE_SQUARE || shape == CLEW_SHAPE_WEAVE)
        frame (cr, at, shape == CLEW_SHAPE_SQUARE ? FRAME : CLEW_WEAVE_REACH - 0.05);
      else
        clew_ellipse (cr, at.x, at.y, ROUND_FRAME, ROUND_FRAME);
      clew_stroke (cr, mark == CLEW_MARK_NONE ? palette->current : palette->mark_ink,
                   mark == CLEW_MARK_NONE ? 0.075 : 0.02);
    }
  else if (mark == CLEW_MARK_ABANDONED)
    {
      clew_line (cr, at.x - 0.08, at.y - 0.08, at.x + 0.08, at.y + 0.08);
      clew_line (cr, at.x - 0.08, at.y + 0.08, at.x + 0.08, at.y - 0.08);
      clew_stroke (cr, palette->mark_ink, 0.035);
    }
}

/* Where a line from the centre of @cell to that of @other leaves it, and which way it points. */
static ClewPoint
find_exit (const ClewMaze *maze, ClewCell cell, ClewCell other, ClewPoint *heading)
{
  const ClewPoint from = clew_cell_centre (maze, cell);
  const ClewPoint to = clew_cell_centre (maze, other);
  const ClewPoint way = { to.x - from.x, to.y - from.y };
  const double longer = clew_maze_is_steered_by_angle (maze) ? MAX (1, hypot (way.x, way.y) / 1.4)
                                                             : MAX (fabs (way.x), fabs (way.y));

  *heading = (ClewPoint){ way.x / hypot (way.x, way.y), way.y / hypot (way.x, way.y) };
  return (ClewPoint){ from.x + way.x / longer / 2, from.y + way.y / longer / 2 };
}

static void
trace_arrow (cairo_t *cr, ClewPoint at, ClewPoint heading)
{
  static const ClewPoint OUTLINE[] = {
    { 0.11, 0 },       { -0.02, 0.075 },  { -0.02, 0.022 },  { -0.13, 0.022 },
    { -0.13, -0.022 }, { -0.02, -0.022 }, { -0.02, -0.075 },
  };

  cairo_new_sub_path (cr);
  for (guint i = 0; i < G_N_ELEMENTS (OUTLINE); i++)
    cairo_line_to (cr, at.x + OUTLINE[i].x * heading.x - OUTLINE[i].y * heading.y,
                   at.y + OUTLINE[i].x * heading.y + OUTLINE[i].y * heading.x);
  cairo_close_path (cr);
}

/* Only the joints between cells, since a whole thread would cross the numbers. */
static void
draw_route (const ClewPainter *painter, const ClewMarks *marks)
{
  for (guint i = 1; i < marks->route->len; i++)
    {
      ClewPoint heading;
      const ClewPoint at = find_exit (marks->maze, clew_route_get (marks->route, i),
                                      clew_route_get (marks->route, i - 1), &heading);

      if (clew_viewport_shows (painter->viewport, at, 1))
        clew_line (painter->cr, at.x - 0.04 * heading.x, at.y - 0.04 * heading.y,
                   at.x + 0.04 * heading.x, at.y + 0.04 * heading.y);
    }
  clew_stroke (
    painter->cr,
    clew_colour_mix (painter->palette->route, painter->palette->marks[CLEW_MARK_NONE], 70), 0.26);
}

static void
draw_search (const ClewPainter *painter, gconstpointer subject)
{
  const ClewBoard *board = subject;

  if (!painter->shows_numbers)
    return;

  const ClewMarks *marks = board->snapshot->marks;
  g_autoptr (GArray) cells = list_visible (painter);

  for (guint i = 0; i < cells->len; i++)
    {
      const ClewCell cell = clew_route_get (cells, i);

      if (cell == marks->current || marks->cells[cell] != CLEW_MARK_NONE)
        draw_mark (painter->cr, clew_cell_centre (board->maze, cell),
                   cell == marks->current ? CLEW_MARK_NONE : marks->cells[cell], board->maze->shape,
                   painter->palette);
    }
  draw_route (painter, marks);
  for (guint i = 0; i < cells->len; i++)
    {
      const ClewNode *node = node_at (board, clew_route_get (cells, i));
      ClewPoint heading;

      if (node == NULL || node->parent == CLEW_NO_CELL)
        continue;

      const ClewPoint at = find_exit (board->maze, node->cell, node->parent, &heading);

      trace_arrow (painter->cr, at, heading);
      clew_fill (painter->cr, painter->palette->ink);
    }
}

/* The share of a square's width that a cell has clear of its walls, corners included. */
static double
find_room (const ClewMaze *maze)
{
  return clew_maze_is_square (maze) ? 1 : maze->shape == CLEW_SHAPE_WEAVE ? 0.76 : 0.86;
}

/* @offset is from the centre of a square. */
static ClewPoint
place_in (const ClewMaze *maze, ClewCell cell, ClewPoint offset)
{
  const ClewPoint centre = clew_cell_centre (maze, cell);

  return (ClewPoint){ centre.x + offset.x * find_room (maze),
                      centre.y + offset.y * find_room (maze) };
}

static void
draw_end (const ClewPainter *painter,
          const ClewBoard *board,
          ClewCell cell,
          void (*draw) (cairo_t *, const ClewPalette *))
{
  const gboolean makes_room = node_at (board, cell) != NULL && board->snapshot->quantities != 0;
  const ClewPoint at =
    place_in (board->maze, cell, makes_room ? (ClewPoint){ -0.26, 0.28 } : (ClewPoint){ 0, 0 });

  if (clew_painter_begin_sprite (painter, at,
                                 find_room (board->maze) * (makes_room ? SMALL_PROP : 0.7)))
    {
      draw (painter->cr, painter->palette);
      cairo_restore (painter->cr);
    }
}

static void
draw_ends (const ClewPainter *painter, gconstpointer subject)
{
  const ClewBoard *board = subject;

  if (!painter->shows_numbers)
    return;

  draw_end (painter, board, board->maze->start, clew_draw_yarn);
  for (guint i = 0; i < board->maze->goals->len; i++)
    draw_end (painter, board, clew_route_get (board->maze->goals, i), clew_draw_cheese);
}

static gboolean
holds (const GArray *cells, ClewCell cell)
{
  for (guint i = 0; cells != NULL && i < cells->len; i++)
    if (clew_route_get (cells, i) == cell)
      return TRUE;
  return FALSE;
}

/* One cell, to write in as if it were a square about the origin. */
typedef struct
{
  ClewDigits *digits;
  const ClewMaze *maze;
  ClewCell cell;
} Label;

static void
add_text (const Label *label, const char *text, ClewPoint offset, double size, double width)
{
  const double room = find_room (label->maze);

  clew_digits_add (label->digits, text, place_in (label->maze, label->cell, offset), size * room,
                   width * room);
}

static void
add_named (const Label *label, const ClewNode *node, ClewQuantity quantity, ClewPoint at)
{
  g_autofree char *figure = clew_format_number (node->figures[quantity]);
  g_autofree char *text = g_strconcat (clew_quantity_get_name (quantity), " ", figure, NULL);

  add_text (label, text, at, 0.25, TEXT_WIDTH);
}

static void
add_sum (const Label *label, const ClewNode *node, double weight, ClewPoint at)
{
  g_autofree char *g = clew_format_number (node->figures[CLEW_QUANTITY_G]);
  g_autofree char *h = clew_format_number (node->figures[CLEW_QUANTITY_H]);
  g_autofree char *sum =
    weight == 1 ? g_strconcat (g, "+", h, NULL) : g_strdup_printf ("%s+%g·%s", g, weight, h);

  add_text (label, sum, at, 0.22, TEXT_WIDTH);
}

static void
add_figures (const Label *label, const ClewBoard *board, const ClewNode *node)
{
  const ClewSnapshot *snapshot = board->snapshot;
  const ClewQuantities shown = snapshot->quantities & ~board->hidden;
  const ClewQuantity key = clew_solver_get_key (snapshot->solver);
  ClewPoint line = { 0, -0.21 };

  if (holds (board->blank, node->cell))
    {
      add_text (label, "?", (ClewPoint){ 0, 0 }, 0.36, TEXT_WIDTH);
    }
  else if (shown != 0 && shown == snapshot->quantities)
    {
      g_autofree char *figure = clew_format_number (node->figures[key]);

      if (key == CLEW_QUANTITY_F)
        add_sum (label, node, clew_solver_options_get_weight (&snapshot->options), line);
      add_text (label, figure, (ClewPoint){ 0, key == CLEW_QUANTITY_F ? 0.06 : -0.02 }, 0.36,
                TEXT_WIDTH);
    }
  else
    {
      for (ClewQuantity quantity = 0; quantity < CLEW_N_QUANTITIES; quantity++)
        if (shown >> quantity & 1)
          {
            add_named (label, node, quantity, line);
            line.y += 0.27;
          }
    }
}

/* Where no axes tell it. A cell that @is_bare has room in the middle, away from its walls. */
static void
add_name (const Label *label, gboolean is_bare)
{
  g_autofree char *name = clew_format_cell (label->maze, label->cell);
  const double shift =
    !is_bare && clew_maze_terrain (label->maze, label->cell) == CLEW_TERRAIN_ROUGH ? -0.1 : 0;

  add_text (label, name, (ClewPoint){ shift, is_bare ? 0 : 0.29 }, is_bare ? 0.24 : 0.17,
            is_bare ? TEXT_WIDTH : 0.4);
}

static void
draw_numbers (const ClewPainter *painter, gconstpointer subject)
{
  const ClewBoard *board = subject;

  if (!painter->shows_numbers)
    return;

  g_autoptr (GArray) cells = list_visible (painter);
  ClewDigits digits;

  clew_digits_begin (&digits, painter->cr);
  for (guint i = 0; i < cells->len; i++)
    {
      const ClewCell cell = clew_route_get (cells, i);
      const Label label = { &digits, board->maze, cell };
      const ClewNode *node = node_at (board, cell);

      if (node != NULL)
        add_figures (&label, board, node);
      if (board->maze->shape == CLEW_SHAPE_CIRCLE)
        add_name (&label, (node == NULL || board->snapshot->quantities == 0) &&
                            cell != board->maze->start && !clew_maze_is_goal (board->maze, cell));
      if (clew_maze_terrain (board->maze, cell) == CLEW_TERRAIN_ROUGH)
        add_text (&label, "+" G_STRINGIFY (CLEW_ROUGH_COST), (ClewPoint){ 0.21, 0.28 }, 0.17, 0.3);
    }
  clew_digits_end (&digits, painter->palette->ink);
}

static void
draw_tick (cairo_t *cr, const ClewPalette *palette)
{
  frame (cr, (ClewPoint){ 0, 0 }, FRAME);
  clew_stroke (cr, palette->hint, 0.075);
  clew_ellipse (cr, 0.36, -0.36, 0.13, 0.13);
  clew_fill (cr, palette->hint);
  clew_line (cr, 0.3, -0.36, 0.345, -0.31);
  cairo_line_to (cr, 0.425, -0.41);
  clew_stroke (cr, palette->marks[CLEW_MARK_NONE], 0.035);
}

static void
draw_cross (cairo_t *cr, const ClewPalette *palette)
{
  cairo_save (cr);
  cairo_set_dash (cr, (const double[]){ 0.08, 0.13 }, 2, 0);
  frame (cr, (ClewPoint){ 0, 0 }, FRAME);
  clew_stroke (cr, palette->current, 0.075);
  cairo_restore (cr);
  clew_ellipse (cr, 0.36, -0.36, 0.13, 0.13);
  clew_fill (cr, palette->current);
  clew_line (cr, 0.31, -0.41, 0.41, -0.31);
  clew_line (cr, 0.31, -0.31, 0.41, -0.41);
  clew_stroke (cr, palette->marks[CLEW_MARK_NONE], 0.035);
}

static void
draw_verdicts (const ClewPainter *painter, gconstpointer subject)
{
  const ClewBoard *board = subject;

  for (guint i = 0; board->right != NULL && i < board->right->len; i++)
    clew_painter_draw_prop (painter, clew_route_get (board->right, i), draw_tick);
  if (board->wrong != NULL && *board->wrong != CLEW_NO_CELL)
    clew_painter_draw_prop (painter, *board->wrong, draw_cross);
}

ClewScene
clew_scene_of_board (const ClewBoard *board)
{
  static const ClewOverlayKind GRID = { draw_grid };
  static const ClewOverlayKind SEARCH = { draw_search };
  static const ClewOverlayKind ON_TOP[] = {
    { draw_ends }, { draw_numbers }, { draw_verdicts }, { draw_axes }
  };
  ClewScene scene =
    clew_scene_of_maze (board->maze, board->snapshot != NULL ? board->snapshot->marks : NULL);

  scene.has_numbers = TRUE;
  scene.margin = AXIS_MARGIN;
  clew_scene_add (&scene, &GRID, board);
  if (board->snapshot != NULL)
    clew_scene_add (&scene, &SEARCH, board);
  for (guint i = 0; i < G_N_ELEMENTS (ON_TOP); i++)
    clew_scene_add (&scene, &ON_TOP[i], board);
  return scene;
}

int
clew_board_get_least_height (const ClewMaze *maze)
{
  return clew_camera_measure (clew_maze_measure (maze).y, AXIS_MARGIN, CLEW_MIN_CELL_FOR_NUMBERS);
}

char *
clew_board_explain (const ClewSolver *solver, const ClewSolverOptions *options)
{
  const double weight = clew_solver_options_get_weight (options);

  switch (clew_solver_get_key (solver))
    {
    case CLEW_QUANTITY_DEPTH:
      return g_strdup (_ ("Each number is a depth: the steps so far."));
    case CLEW_QUANTITY_G:
      return g_strdup (_ ("Each number is g, the cost so far."));
    case CLEW_QUANTITY_H:
      return g_strdup (_ ("Each number is h, the guess at the cost to the goal."));
    case CLEW_QUANTITY_F:
      return weight == 1
               ? g_strdup (_ ("Each cell shows g + h, and under it their sum, f."))
               : g_strdup_printf (_ ("Each cell shows g + %g·h, and under it the sum, f."), weight);
    default:
      return NULL;
    }
}

void
clew_draw_board_swatch (cairo_t *cr, ClewMark mark, double size, const ClewPalette *palette)
{
  cairo_save (cr);
  cairo_scale (cr, size, size);
  cairo_rectangle (cr, 0, 0, 1, 1);
  clew_fill (cr, palette->marks[mark == CLEW_MARK_NONE ? CLEW_MARK_VISITED : mark]);
  draw_mark (cr, (ClewPoint){ 0.5, 0.5 }, mark, CLEW_SHAPE_SQUARE, palette);
  if (mark == CLEW_MARK_ROUTE)
    {
      clew_line (cr, 0.3, 0.5, 0.7, 0.5);
      clew_stroke (cr, palette->route, 0.3);
    }
  cairo_restore (cr);
}
