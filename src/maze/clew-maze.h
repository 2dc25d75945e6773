/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The grid that every generator, solver and game works on.
 *
 * A maze is reference counted. Once it has a second owner it is never changed, so any thread may
 * read it. Its outer wall is always closed, so following an open side needs no bounds check. */

#pragma once

#include <glib.h>

#define CLEW_MAZE_MAX_SIDE 8192
#define CLEW_ROUGH_COST 3
#define CLEW_TUNNEL_TOLL 1

/* y * width + x, from the top left. */
typedef guint32 ClewCell;
#define CLEW_NO_CELL G_MAXUINT32

/* A side of a cell. Shapes with other sides than these number them clockwise from 0. */
typedef enum
{
  CLEW_NORTH,
  CLEW_EAST,
  CLEW_SOUTH,
  CLEW_WEST,
  CLEW_NO_DIRECTION = 7,
} ClewDirection;
#define CLEW_N_DIRECTIONS 4
#define CLEW_MAX_SIDES 6

/* Maze codes and the shape settings hold these numbers. */
typedef enum
{
  CLEW_SHAPE_SQUARE,
  CLEW_SHAPE_HEXAGON,
  CLEW_SHAPE_TRIANGLE,
  CLEW_SHAPE_CIRCLE,
  CLEW_SHAPE_WEAVE,
  CLEW_N_SHAPES,
} ClewShapeId;

typedef enum
{
  CLEW_TERRAIN_FLOOR,
  CLEW_TERRAIN_ROUGH,
  CLEW_TERRAIN_WATER,
  CLEW_TERRAIN_SOLID,
} ClewTerrain;

/* The byte of a cell: bit N is set when direction N is open. */
enum
{
  CLEW_CELL_SIDES = 0x3f,
  CLEW_SQUARE_SIDES = 0x0f,
  CLEW_CELL_TERRAIN = 0xc0,
  CLEW_CELL_TERRAIN_SHIFT = 6,
};

typedef struct
{
  int width;
  int height;
  ClewShapeId shape;
  gboolean is_cut_out; /* its solid cells are no blocks, but lie outside it */
  guint8 *cells;
  guint8 *goal_bits; /* one for each cell */
  int offsets[CLEW_N_DIRECTIONS];
  ClewCell start;
  GArray *goals; /* of ClewCell */
} ClewMaze;

/* Every wall is standing, the start is at the top left, and there is no goal yet. */
ClewMaze *clew_maze_new (int width, int height);

/* The rows of a circle are its rings. It takes the width of the last, whatever @width is, and the
 * places that shorter rings do not have are solid. */
ClewMaze *clew_maze_new_shaped (ClewShapeId shape, int width, int height);
ClewMaze *clew_maze_copy (const ClewMaze *maze);
gboolean clew_maze_equal (const ClewMaze *a, const ClewMaze *b);
ClewMaze *clew_maze_ref (ClewMaze *maze);
void clew_maze_unref (ClewMaze *maze);

/* Whether the shape has a cell at @x, @y, solid or not. */
gboolean clew_maze_has_cell (const ClewMaze *maze, gint64 x, gint64 y);
gboolean clew_maze_has_neighbour (const ClewMaze *maze, ClewCell cell, ClewDirection direction);

/* Whether the side may be open: terrain allows it, and it is no flank of a bridge. */
gboolean clew_maze_can_open (const ClewMaze *maze, ClewCell cell, ClewDirection direction);
void clew_maze_carve (ClewMaze *maze, ClewCell cell, ClewDirection direction);

/* A tunnel falls in with the bridge over it. */
void clew_maze_build_wall (ClewMaze *maze, ClewCell cell, ClewDirection direction);
void clew_maze_add_goal (ClewMaze *maze, ClewCell cell);
void clew_maze_clear_goals (ClewMaze *maze);

/* Leaves the cell's sides as they are. */
void clew_maze_set_terrain (ClewMaze *maze, ClewCell cell, ClewTerrain terrain);

/* Sets the terrain and, unless one could walk between the old and the new, opens the cell to each
 * neighbour that it now joins and closes it to the others. */
void clew_maze_lay_tile (ClewMaze *maze, ClewCell cell, ClewTerrain terrain);

/* Opens every side between two land cells or two water cells, as in a map made of tiles. */
void clew_maze_connect_tiles (ClewMaze *maze);

/* CLEW_NO_DIRECTION unless the cells are side by side. */
ClewDirection clew_maze_direction_between (const ClewMaze *maze, ClewCell from, ClewCell to);

/* The only way on for a walker who leaves @from by @side, or CLEW_NO_DIRECTION if that leads to a
 * junction, a dead end or a goal. */
ClewDirection clew_maze_follow_corridor (const ClewMaze *maze, ClewCell from, ClewDirection side);

/* In a weave, a tunnel leads under one cell, its bridge, which is a straight corridor across it.
 * The tunnel is open from both its ends, and the bridge's flanks stay closed. */
gboolean clew_maze_is_tunnel (const ClewMaze *maze, ClewCell cell, ClewDirection direction);
gboolean clew_maze_is_bridge (const ClewMaze *maze, ClewCell cell);
gboolean clew_maze_can_tunnel (const ClewMaze *maze, ClewCell cell, ClewDirection direction);
void clew_maze_carve_tunnel (ClewMaze *maze, ClewCell cell, ClewDirection direction);

/* The cell that lies between the two if a tunnel joins them, and otherwise CLEW_NO_CELL. */
ClewCell clew_maze_bridge_between (const ClewMaze *maze, ClewCell from, ClewCell to);

/* For the two inline functions below. */
ClewCell clew_maze_shaped_neighbour (const ClewMaze *maze, ClewCell cell, ClewDirection direction);
ClewDirection
clew_maze_shaped_way_back (const ClewMaze *maze, ClewCell cell, ClewDirection direction);

/* An empty GArray of ClewCell. */
GArray *clew_route_new (void);

static inline ClewCell
clew_route_get (const GArray *route, guint index)
{
  return g_array_index (route, ClewCell, index);
}

static inline ClewDirection
clew_direction_opposite (ClewDirection direction)
{
  return direction ^ 2;
}

/* The solvers are compiled a second time with CLEW_SQUARES_ONLY, so that squares pay nothing for
 * the other shapes. */
static inline gboolean
clew_maze_is_square (const ClewMaze *maze)
{
#ifdef CLEW_SQUARES_ONLY
  return TRUE;
#else
  return G_LIKELY (maze->shape == CLEW_SHAPE_SQUARE);
#endif
}

/* A whole rectangle of squares. */
static inline gboolean
clew_maze_is_plain (const ClewMaze *maze)
{
  return clew_maze_is_square (maze) && !maze->is_cut_out;
}

/* Not every cell has them all. */
static inline guint
clew_maze_n_sides (const ClewMaze *maze)
{
  return maze->shape == CLEW_SHAPE_HEXAGON || maze->shape == CLEW_SHAPE_CIRCLE ? CLEW_MAX_SIDES
                                                                               : CLEW_N_DIRECTIONS;
}

static inline guint
clew_maze_n_cells (const ClewMaze *maze)
{
  return maze->width * maze->height;
}

static inline ClewCell
clew_maze_cell (const ClewMaze *maze, int x, int y)
{
  return y * maze->width + x;
}

static inline int
clew_maze_x (const ClewMaze *maze, ClewCell cell)
{
  return cell % maze->width;
}

static inline int
clew_maze_y (const ClewMaze *maze, ClewCell cell)
{
  return cell / maze->width;
}

/* Where the side leads, or would if it were open. It means nothing unless there is a neighbour. */
static inline ClewCell
clew_maze_neighbour (const ClewMaze *maze, ClewCell cell, ClewDirection direction)
{
  return clew_maze_is_square (maze) ? cell + maze->offsets[direction]
                                    : clew_maze_shaped_neighbour (maze, cell, direction);
}

/* The side of that neighbour which leads back to @cell. */
static inline ClewDirection
clew_maze_way_back (const ClewMaze *maze, ClewCell cell, ClewDirection direction)
{
  return clew_maze_is_square (maze) ? clew_direction_opposite (direction)
                                    : clew_maze_shaped_way_back (maze, cell, direction);
}

static inline guint
clew_maze_sides (const ClewMaze *maze, ClewCell cell)
{
#ifdef CLEW_SQUARES_ONLY
  return maze->cells[cell] & CLEW_SQUARE_SIDES;
#else
  return maze->cells[cell] & CLEW_CELL_SIDES;
#endif
}

static inline gboolean
clew_maze_is_open (const ClewMaze *maze, ClewCell cell, ClewDirection direction)
{
  return (clew_maze_sides (maze, cell) >> direction) & 1;
}

static inline gboolean
clew_maze_is_junction (const ClewMaze *maze, ClewCell cell)
{
  return __builtin_popcount (clew_maze_sides (maze, cell)) > 2;
}

static inline gboolean
clew_maze_is_goal (const ClewMaze *maze, ClewCell cell)
{
  return maze->goal_bits[cell / 8] >> cell % 8 & 1;
}

static inline ClewTerrain
clew_maze_terrain (const ClewMaze *maze, ClewCell cell)
{
  return maze->cells[cell] >> CLEW_CELL_TERRAIN_SHIFT;
}

static inline gboolean
clew_maze_is_solid (const ClewMaze *maze, ClewCell cell)
{
  return clew_maze_terrain (maze, cell) == CLEW_TERRAIN_SOLID;
}

/* Whether a side between the two may be open. */
static inline gboolean
clew_terrains_join (ClewTerrain a, ClewTerrain b)
{
  return MAX (a, b) <= CLEW_TERRAIN_ROUGH || (a == CLEW_TERRAIN_WATER && b == CLEW_TERRAIN_WATER);
}

static inline guint
clew_maze_entry_cost (const ClewMaze *maze, ClewCell cell)
{
  return clew_maze_terrain (maze, cell) == CLEW_TERRAIN_ROUGH ? CLEW_ROUGH_COST : 1;
}

static inline guint
clew_maze_manhattan (const ClewMaze *maze, ClewCell a, ClewCell b)
{
  return ABS (clew_maze_x (maze, a) - clew_maze_x (maze, b)) +
         ABS (clew_maze_y (maze, a) - clew_maze_y (maze, b));
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewMaze, clew_maze_unref)
