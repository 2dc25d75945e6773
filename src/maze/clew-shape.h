/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The table of shapes: which cells are neighbours, and where each lies. See docs/shapes.md.
 *
 * Lengths are in cells. In every shape a circle of diameter 1 fits into a cell, or nearly. */

#pragma once

#include "clew-maze.h"

/* Limits of mazes that are not of squares. */
#define CLEW_SHAPED_MAX_SIDE 1000 /* or rings */
#define CLEW_SHAPED_MAX_GOALS 16

/* From the maze's top left, with y downward. */
typedef struct
{
  double x;
  double y;
} ClewPoint;

/* A cell's column and row; in a circle, its place in its ring, and the ring. */
typedef struct
{
  int x;
  int y;
} ClewGridPoint;

/* A side of a cell, running clockwise round it. */
typedef struct
{
  ClewPoint from;
  ClewPoint to;
  double turn; /* 0 if it is straight; or the clockwise angle of an arc about the maze's middle */
} ClewEdge;

/* Columns and rows, the last excluded. */
typedef struct
{
  int first_x;
  int first_y;
  int end_x;
  int end_y;
} ClewCellRange;

typedef struct
{
  const char *id;
  const char *name;       /* to be translated */
  const char *side_order; /* likewise: the sides by their numbers, which is how solvers try them */
  /* No move changes both X and Y, or either by more than it costs. */
  gboolean is_lattice;
  /* How far apart columns and rows are. Zero for the circle. */
  ClewPoint pitch;

  /* The place beyond a side, which may be outside the maze. FALSE if @at has no such side. */
  gboolean (*step) (ClewGridPoint *at, ClewDirection side);
  ClewDirection (*way_back) (ClewGridPoint at, ClewDirection side);
  /* Never more than the cost of any route, and within 1 of that of a neighbour. */
  guint (*count_steps) (ClewGridPoint a, ClewGridPoint b);
  /* To be translated in the context "direction". */
  const char *(*name_side) (ClewGridPoint at, ClewDirection side);

  ClewPoint (*measure) (const ClewMaze *maze);
  ClewPoint (*find_centre) (const ClewMaze *maze, ClewGridPoint at);
  /* One for each side that @at has, with its number in @sides. Returns how many. */
  guint (*find_edges) (const ClewMaze *maze,
                       ClewGridPoint at,
                       ClewEdge *edges,
                       ClewDirection *sides);
  /* The result may be outside the maze. */
  ClewGridPoint (*locate) (const ClewMaze *maze, ClewPoint point);
} ClewShape;

extern const ClewShape *const clew_shapes[CLEW_N_SHAPES];

/* The outline of a cell. */
typedef struct
{
  guint n_edges;
  ClewEdge edges[CLEW_MAX_SIDES];
  ClewDirection sides[CLEW_MAX_SIDES];
} ClewContour;

/* CLEW_N_SHAPES if no shape has this @id. */
ClewShapeId clew_shape_find (const char *id);

/* Ring 0 is the centre. */
int clew_ring_length (int ring);
int clew_maze_row_length (const ClewMaze *maze, int y);

/* Those that are not solid. */
guint clew_maze_count_floor (const ClewMaze *maze);

/* Translated: "30 × 20", or "8 rings". */
char *clew_maze_describe_size (const ClewMaze *maze);

/* Its width and height. */
ClewPoint clew_maze_measure (const ClewMaze *maze);

/* The corners of the box around all that is drawn: less than the whole if @maze is cut out. */
void clew_maze_find_bounds (const ClewMaze *maze, ClewPoint *least, ClewPoint *most);
ClewPoint clew_cell_centre (const ClewMaze *maze, ClewCell cell);
ClewContour clew_cell_contour (const ClewMaze *maze, ClewCell cell);

/* The point at @fraction of the way along @edge. */
ClewPoint clew_edge_point (const ClewMaze *maze, const ClewEdge *edge, double fraction);

/* CLEW_NO_CELL outside the maze. */
ClewCell clew_maze_cell_at (const ClewMaze *maze, double x, double y);

/* The same, or else a cell on the rim that is near. */
ClewCell clew_maze_cell_near (const ClewMaze *maze, double x, double y);

/* Holds every cell that touches the rectangle between the two corners. */
ClewCellRange clew_maze_find_range (const ClewMaze *maze, ClewPoint least, ClewPoint most);

/* The way from @cell to its neighbour, of length 1. */
ClewPoint clew_maze_heading (const ClewMaze *maze, ClewCell cell, ClewDirection side);

/* Of a key or a side of a square, of length 1. */
ClewPoint clew_direction_heading (ClewDirection direction);

/* The one of @sides, a bit for each, whose heading is nearest to @heading, unless even that makes
 * little way there: then CLEW_NO_DIRECTION. */
ClewDirection
clew_maze_side_towards (const ClewMaze *maze, ClewCell cell, guint sides, ClewPoint heading);

/* The side that an arrow key means to an editor. Each wall has a key, from one of its cells. */
ClewDirection clew_maze_side_for_key (const ClewMaze *maze, ClewCell cell, ClewDirection key);

/* Where an arrow key takes a cursor, which no wall stops. */
ClewCell clew_maze_move_cursor (const ClewMaze *maze, ClewCell cell, ClewDirection key);

/* Translated: "up left", or "clockwise". */
const char *clew_maze_name_side (const ClewMaze *maze, ClewCell cell, ClewDirection side);

static inline const ClewShape *
clew_maze_get_shape (const ClewMaze *maze)
{
  return clew_shapes[maze->shape];
}

static inline ClewGridPoint
clew_maze_point (const ClewMaze *maze, ClewCell cell)
{
  return (ClewGridPoint){ clew_maze_x (maze, cell), clew_maze_y (maze, cell) };
}

static inline double
clew_point_dot (ClewPoint a, ClewPoint b)
{
  return a.x * b.x + a.y * b.y;
}

static inline ClewPoint
clew_point_between (ClewPoint from, ClewPoint to, double fraction)
{
  return (ClewPoint){ from.x + (to.x - from.x) * fraction, from.y + (to.y - from.y) * fraction };
}

double clew_point_distance (ClewPoint a, ClewPoint b);
