/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-brush.h"

#include <glib/gi18n.h>
#include <math.h>

/* In cells. */
#define SAMPLE_SPACING 0.1
#define ERASER_REACH 0.2
#define TRACING_REACH 0.3
/* More than a half, so that a shaky hand draws a straight wall. */
#define PULL_TO_NEXT_POST 0.7

/* A maze that is copied when it is first changed. */
typedef struct
{
  const ClewMaze *maze;
  ClewMaze *copy;
} Draft;

static ClewMaze *
change (Draft *draft)
{
  if (draft->copy == NULL)
    draft->maze = draft->copy = clew_maze_copy (draft->maze);
  return draft->copy;
}

/* The outer wall, a shore and the side of a solid cell all stay closed. */
static void
set_wall (Draft *draft, ClewCell cell, ClewDirection side, gboolean standing)
{
  const ClewMaze *maze = draft->maze;

  if (!clew_maze_has_neighbour (maze, cell, side) ||
      clew_maze_is_open (maze, cell, side) != standing)
    return;

  if (standing)
    clew_maze_build_wall (change (draft), cell, side);
  else if (clew_maze_can_open (maze, cell, side))
    clew_maze_carve (change (draft), cell, side);
}

/* Towards a corridor that crosses the way, a weave has three states: wall, tunnel and opening. */
static void
toggle_wall (Draft *draft, ClewCell cell, ClewDirection side)
{
  const gboolean was_tunnel = clew_maze_is_tunnel (draft->maze, cell, side);

  if (!clew_maze_is_open (draft->maze, cell, side) &&
      clew_maze_can_tunnel (draft->maze, cell, side))
    clew_maze_carve_tunnel (change (draft), cell, side);
  else
    set_wall (draft, cell, side, clew_maze_is_open (draft->maze, cell, side));
  if (was_tunnel)
    set_wall (draft, cell, side, FALSE);
}

static void
lay (ClewBrush *brush, Draft *draft, ClewCell cell, ClewTerrain terrain)
{
  const ClewMaze *maze = draft->maze;

  if (clew_maze_terrain (maze, cell) == terrain)
    return;

  if (terrain == CLEW_TERRAIN_SOLID && (cell == maze->start || clew_maze_is_goal (maze, cell)))
    brush->refusal = _ ("A block cannot cover the start or the goal");
  else
    clew_maze_lay_tile (change (draft), cell, terrain);
}

static void
move_goal (ClewBrush *brush, Draft *draft, ClewCell cell)
{
  g_autoptr (GArray) goals = g_array_copy (draft->maze->goals);
  ClewMaze *maze = change (draft);

  clew_maze_clear_goals (maze);
  for (guint i = 0; i < goals->len && brush->held_goal != CLEW_NO_CELL; i++)
    if (clew_route_get (goals, i) != brush->held_goal)
      clew_maze_add_goal (maze, clew_route_get (goals, i));
  clew_maze_add_goal (maze, cell);
  brush->held_goal = cell;
}

static void
place_end (ClewBrush *brush, Draft *draft, ClewCell cell)
{
  brush->refusal = NULL;
  if (clew_maze_terrain (draft->maze, cell) == CLEW_TERRAIN_SOLID)
    brush->refusal = _ ("The start and the goal cannot stand on a block");
  else if (brush->tool == CLEW_TOOL_START && cell != draft->maze->start)
    change (draft)->start = cell;
  else if (brush->tool == CLEW_TOOL_GOAL && !clew_maze_is_goal (draft->maze, cell))
    move_goal (brush, draft, cell);
}

ClewTerrain
clew_tool_get_terrain (ClewTool tool)
{
  static const ClewTerrain TERRAINS[CLEW_N_TOOLS] = {
    [CLEW_TOOL_ROUGH] = CLEW_TERRAIN_ROUGH,
    [CLEW_TOOL_WATER] = CLEW_TERRAIN_WATER,
    [CLEW_TOOL_SOLID] = CLEW_TERRAIN_SOLID,
  };

  return TERRAINS[tool];
}

static void
use_on_cell (ClewBrush *brush, Draft *draft, ClewCell cell)
{

  if (brush->tool == CLEW_TOOL_START || brush->tool == CLEW_TOOL_GOAL)
    place_end (brush, draft, cell);
  else
    lay (brush, draft, cell, clew_tool_get_terrain (brush->tool));
}

typedef struct
{
  ClewCell cell;
  ClewDirection side;
  ClewEdge edge;
  double gap;   /* from the position to the edge */
  double along; /* from the middle of the edge, as a share of its length */
} Side;

/* Of the cell under a position. */
static Side
find_nearest_side (const ClewMaze *maze, double x, double y)
{
  const ClewCell cell = clew_maze_cell_near (maze, x, y);
  const ClewContour contour = clew_cell_contour (maze, cell);
  Side nearest = { cell, CLEW_NO_DIRECTION, .gap = INFINITY };

  for (guint i = 0; i < contour.n_edges; i++)
    {
      const ClewEdge *edge = &contour.edges[i];
      const ClewPoint middle = clew_edge_point (maze, edge, 0.5);
      const ClewPoint way = { edge->to.x - edge->from.x, edge->to.y - edge->from.y };
      const double along =
        clew_point_dot ((ClewPoint){ x - middle.x, y - middle.y }, way) / clew_point_dot (way, way);
      const double gap = clew_point_distance (
        (ClewPoint){ x, y }, clew_edge_point (maze, edge, 0.5 + CLAMP (along, -0.5, 0.5)));

      if (gap < nearest.gap)
        nearest = (Side){ cell, contour.sides[i], *edge, gap, fabs (along) };
    }
  return nearest;
}

static ClewDirection
direction_of (double dx, double dy)
{
  if (fabs (dx) > fabs (dy))
    return dx > 0 ? CLEW_EAST : CLEW_WEST;
  return dy > 0 ? CLEW_SOUTH : CLEW_NORTH;
}

static void
dab (ClewBrush *brush, Draft *draft, double x, double y)
{
  const Side near = find_nearest_side (draft->maze, x, y);
  const ClewTerrain terrain = clew_maze_terrain (draft->maze, near.cell);

  /* Near a wall the eraser spares rough ground, and near a post it cannot tell which wall is meant.
   */
  if (brush->tool != CLEW_TOOL_ERASE || !clew_terrains_join (terrain, CLEW_TERRAIN_FLOOR) ||
      near.gap > ERASER_REACH)
    use_on_cell (brush, draft, near.cell);
  else if (near.along < 0.5 - ERASER_REACH)
    set_wall (draft, near.cell, near.side, FALSE);
}

/* Where posts stand in no rows: builds each side whose middle the stroke runs along. */
static void
trace_wall (ClewBrush *brush, Draft *draft, double x, double y)
{
  const Side near = find_nearest_side (draft->maze, x, y);
  const ClewPoint stroke = { x - brush->x, y - brush->y };
  const ClewPoint way = { near.edge.to.x - near.edge.from.x, near.edge.to.y - near.edge.from.y };
  const double headway = clew_point_dot (stroke, way);

  brush->has_left_post |= clew_point_distance (brush->pressed, (ClewPoint){ x, y }) > TRACING_REACH;
  if (brush->has_left_post && near.gap < TRACING_REACH && near.along < TRACING_REACH &&
      2 * headway * headway > clew_point_dot (stroke, stroke) * clew_point_dot (way, way))
    set_wall (draft, near.cell, near.side, TRUE);
}

static void
draw_wall (ClewBrush *brush, Draft *draft, double x, double y)
{
  while (MAX (fabs (x - brush->post_x), fabs (y - brush->post_y)) > PULL_TO_NEXT_POST)
    {
      const ClewDirection heading = direction_of (x - brush->post_x, y - brush->post_y);
      const int left = brush->post_x - (heading == CLEW_WEST);
      const int top = brush->post_y - (heading == CLEW_NORTH);
      const gboolean across = heading == CLEW_EAST || heading == CLEW_WEST;

      if (left < draft->maze->width && top < draft->maze->height)
        set_wall (draft, clew_maze_cell (draft->maze, left, top), across ? CLEW_NORTH : CLEW_WEST,
                  TRUE);
      brush->post_x = left + (heading == CLEW_EAST);
      brush->post_y = top + (heading == CLEW_SOUTH);
      brush->has_left_post = TRUE;
    }
}

static gboolean
is_within (const ClewMaze *maze, ClewCell cell, double x, double y, double reach)
{
  return clew_point_distance (clew_cell_centre (maze, cell), (ClewPoint){ x, y }) <= reach;
}

static gboolean
pick_up (ClewBrush *brush, const ClewMaze *maze, double reach)
{
  for (guint i = 0; i < maze->goals->len; i++)
    if (is_within (maze, clew_route_get (maze->goals, i), brush->x, brush->y, reach))
      {
        brush->tool = CLEW_TOOL_GOAL;
        brush->held_goal = clew_route_get (maze->goals, i);
        return TRUE;
      }
  if (!is_within (maze, maze->start, brush->x, brush->y, reach))
    return FALSE;

  brush->tool = CLEW_TOOL_START;
  return TRUE;
}

ClewMaze *
clew_brush_press (ClewBrush *brush,
                  const ClewMaze *maze,
                  ClewTool tool,
                  double x,
                  double y,
                  double reach)
{
  const ClewPoint size = clew_maze_measure (maze);
  Draft draft = { maze };

  *brush =
    (ClewBrush){ tool, CLAMP (x, 0, size.x), CLAMP (y, 0, size.y), .held_goal = CLEW_NO_CELL };
  brush->pressed = (ClewPoint){ brush->x, brush->y };
  brush->post_x = (int) round (brush->x);
  brush->post_y = (int) round (brush->y);
  if (!pick_up (brush, maze, reach) && tool != CLEW_TOOL_WALL)
    dab (brush, &draft, brush->x, brush->y);
  return draft.copy;
}

static gboolean
has_posts_in_rows (const ClewMaze *maze)
{
  return maze->shape == CLEW_SHAPE_SQUARE || maze->shape == CLEW_SHAPE_WEAVE;
}

ClewMaze *
clew_brush_drag (ClewBrush *brush, const ClewMaze *maze, double x, double y)
{
  const ClewPoint size = clew_maze_measure (maze);
  const double dx = CLAMP (x, 0, size.x) - brush->x;
  const double dy = CLAMP (y, 0, size.y) - brush->y;
  const int n_samples = (int) ceil (hypot (dx, dy) / SAMPLE_SPACING);
  Draft draft = { maze };

  if (brush->tool == CLEW_TOOL_START || brush->tool == CLEW_TOOL_GOAL)
    place_end (brush, &draft, clew_maze_cell_near (maze, x, y));
  else
    for (int i = 1; i <= n_samples; i++)
      (brush->tool != CLEW_TOOL_WALL ? dab
       : has_posts_in_rows (maze)    ? draw_wall
                                     : trace_wall) (brush, &draft, brush->x + dx * i / n_samples,
                                                 brush->y + dy * i / n_samples);
  brush->x += dx;
  brush->y += dy;
  return draft.copy;
}

ClewMaze *
clew_brush_release (ClewBrush *brush, const ClewMaze *maze)
{
  Side near = find_nearest_side (maze, brush->x, brush->y);
  Draft draft = { maze };

  /* A bridge's flank belongs to the tunnel under it. */
  if (clew_maze_is_bridge (maze, near.cell) && !clew_maze_is_open (maze, near.cell, near.side))
    near = (Side){ clew_maze_neighbour (maze, near.cell, near.side),
                   clew_direction_opposite (near.side) };
  if (brush->tool == CLEW_TOOL_WALL && !brush->has_left_post)
    toggle_wall (&draft, near.cell, near.side);
  return draft.copy;
}

ClewMaze *
clew_brush_apply (ClewBrush *brush,
                  const ClewMaze *maze,
                  ClewTool tool,
                  ClewCell *cursor,
                  ClewDirection key)
{
  const ClewCell from = *cursor;
  const ClewDirection side = clew_maze_side_for_key (maze, from, key);
  Draft draft = { maze };

  *brush = (ClewBrush){ tool, .held_goal = clew_maze_is_goal (maze, from) ? from : CLEW_NO_CELL };
  if (tool == CLEW_TOOL_WALL)
    {
      if (key == CLEW_NO_DIRECTION)
        brush->refusal = _ ("Hold Shift and press an arrow key to choose the side for the wall");
      else
        toggle_wall (&draft, from, side);
      return draft.copy;
    }

  use_on_cell (brush, &draft, from);
  if (clew_maze_has_neighbour (maze, from, side))
    {
      *cursor = clew_maze_neighbour (maze, from, side);
      use_on_cell (brush, &draft, *cursor);
      if (tool == CLEW_TOOL_ERASE)
        set_wall (&draft, from, side, FALSE);
    }
  return draft.copy;
}
