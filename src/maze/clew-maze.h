/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The grid that every generator, solver and game works on.
 *
 * A maze is reference counted. Once it has a second owner it is never changed, so any thread may
 * read it. Its outer wall is always closed, so following an open side needs no bounds check. */

#pragma once

#include <glib.h>

#define CLEW_MAZE_MAX_SIDE 8192
#define CLEW_ROUGH_COST 3

/* y * width + x, from the top left. */
typedef guint32 ClewCell;
#define CLEW_NO_CELL G_MAXUINT32

typedef enum
{
  CLEW_NORTH,
  CLEW_EAST,
  CLEW_SOUTH,
  CLEW_WEST,
  CLEW_NO_DIRECTION,
} ClewDirection;
#define CLEW_N_DIRECTIONS 4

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
  CLEW_CELL_SIDES = 0x0f,
  CLEW_CELL_TERRAIN = 0x30,
  CLEW_CELL_TERRAIN_SHIFT = 4,
  CLEW_CELL_GOAL = 0x40,
};

typedef struct
{
  int width;
  int height;
  guint8 *cells;
  int offsets[CLEW_N_DIRECTIONS];
  ClewCell start;
  GArray *goals; /* of ClewCell */
} ClewMaze;

/* Every wall is standing, the start is at the top left, and there is no goal yet. */
ClewMaze *clew_maze_new (int width, int height);
ClewMaze *clew_maze_copy (const ClewMaze *maze);
gboolean clew_maze_equal (const ClewMaze *a, const ClewMaze *b);
ClewMaze *clew_maze_ref (ClewMaze *maze);
void clew_maze_unref (ClewMaze *maze);

gboolean clew_maze_has_neighbour (const ClewMaze *maze, ClewCell cell, ClewDirection direction);
void clew_maze_carve (ClewMaze *maze, ClewCell cell, ClewDirection direction);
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

/* The only way on from @cell for a walker with this @heading, or CLEW_NO_DIRECTION at a junction, a
 * dead end or a goal. */
ClewDirection
clew_maze_follow_corridor (const ClewMaze *maze, ClewCell cell, ClewDirection heading);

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

static inline ClewCell
clew_maze_neighbour (const ClewMaze *maze, ClewCell cell, ClewDirection direction)
{
  return cell + maze->offsets[direction];
}

static inline guint
clew_maze_sides (const ClewMaze *maze, ClewCell cell)
{
  return maze->cells[cell] & CLEW_CELL_SIDES;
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
  return (maze->cells[cell] & CLEW_CELL_GOAL) != 0;
}

static inline ClewTerrain
clew_maze_terrain (const ClewMaze *maze, ClewCell cell)
{
  return (maze->cells[cell] & CLEW_CELL_TERRAIN) >> CLEW_CELL_TERRAIN_SHIFT;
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
