/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-generator.h"

#include "clew-carver.h"

#include <glib/gi18n.h>

/* How far the walk that lays one patch of rough ground goes. */
#define PATCH_STEPS 24

/* clang-format off */
const ClewGenerator clew_generators[CLEW_N_GENERATORS] = {
  [CLEW_GENERATOR_BACKTRACKER] = {
    .id = "backtracker",
    .name = N_ ("Backtracker"),
    .description = N_ ("Digs at random and backs up when boxed in. Long, winding corridors."),
    .weaves = TRUE,
    .carve = clew_carve_backtracker,
  },
  [CLEW_GENERATOR_HUNT_AND_KILL] = {
    .id = "hunt-and-kill",
    .name = N_ ("Hunt and Kill"),
    .description = N_ ("Digs until boxed in, then hunts for an untouched cell. Few dead ends."),
    .carve = clew_carve_hunt_and_kill,
  },
  [CLEW_GENERATOR_PRIM] = {
    .id = "prim",
    .name = N_ ("Prim"),
    .description = N_ ("Grows outwards, one random border cell at a time. Many short dead ends."),
    .carve = clew_carve_prim,
  },
  [CLEW_GENERATOR_KRUSKAL] = {
    .id = "kruskal",
    .name = N_ ("Kruskal"),
    .description = N_ ("Knocks down walls in random order, unless that would make a loop."),
    .weaves = TRUE,
    .carve = clew_carve_kruskal,
  },
  [CLEW_GENERATOR_WILSON] = {
    .id = "wilson",
    .name = N_ ("Wilson"),
    .description = N_ ("Adds random walks with their loops erased. All mazes are equally likely."),
    .carve = clew_carve_wilson,
  },
  [CLEW_GENERATOR_ALDOUS_BRODER] = {
    .id = "aldous-broder",
    .name = N_ ("Aldous-Broder"),
    .description = N_ ("Wanders until it has been everywhere. All mazes are equally likely."),
    .carve = clew_carve_aldous_broder,
  },
  [CLEW_GENERATOR_ELLER] = {
    .id = "eller",
    .name = N_ ("Eller"),
    .description = N_ ("Finishes one row at a time, and remembers only which cells are joined."),
    .needs_rectangle = TRUE,
    .carve = clew_carve_eller,
  },
  [CLEW_GENERATOR_SIDEWINDER] = {
    .id = "sidewinder",
    .name = N_ ("Sidewinder"),
    .description = N_ ("Digs each row in runs, with one way up from each. Easy from the bottom."),
    .needs_rectangle = TRUE,
    .carve = clew_carve_sidewinder,
  },
  [CLEW_GENERATOR_BINARY_TREE] = {
    .id = "binary-tree",
    .name = N_ ("Binary Tree"),
    .description = N_ ("Opens every cell upwards or to the right. The maze has a slant."),
    .needs_rectangle = TRUE,
    .carve = clew_carve_binary_tree,
  },
  [CLEW_GENERATOR_DIVISION] = {
    .id = "division",
    .name = N_ ("Recursive Division"),
    .description = N_ ("Splits a room with a wall and one door, then splits both parts."),
    .builds_walls = TRUE,
    .needs_rectangle = TRUE,
    .carve = clew_carve_division,
  },
  [CLEW_GENERATOR_GROWING_TREE] = {
    .id = "growing-tree",
    .name = N_ ("Growing Tree"),
    .description = N_ ("Digs on from any cell dug so far. Corridors spread out like rays."),
    .weaves = TRUE,
    .carve = clew_carve_growing_tree,
  },
};
/* clang-format on */

const ClewGenerator *
clew_generator_find (const char *id)
{
  for (guint i = 0; i < CLEW_N_GENERATORS; i++)
    if (g_str_equal (clew_generators[i].id, id))
      return &clew_generators[i];
  return NULL;
}

gboolean
clew_generator_suits (const ClewGenerator *generator, ClewShapeId shape, gboolean is_cut_out)
{
  if (shape == CLEW_SHAPE_WEAVE)
    return generator->weaves;
  return !generator->needs_rectangle || (shape == CLEW_SHAPE_SQUARE && !is_cut_out);
}

void
clew_add_loops (ClewMaze *maze, guint percent, ClewRandom *random, ClewTrace *trace)
{
  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    for (guint walls = clew_inner_sides (maze, cell) & ~clew_maze_sides (maze, cell); walls != 0;
         walls &= walls - 1)
      if (clew_maze_neighbour (maze, cell, __builtin_ctz (walls)) > cell &&
          clew_random_chance (random, percent))
        clew_dig (maze, cell, __builtin_ctz (walls), trace);
}

void
clew_add_rough_ground (ClewMaze *maze, guint percent, ClewRandom *random)
{
  guint64 wanted = percent > 0 ? (guint64) clew_maze_count_floor (maze) * percent / 100 : 0;
  ClewCell cell = 0;

  for (guint step = 0; wanted > 0; step++)
    {
      cell = step % PATCH_STEPS == 0
               ? clew_pick_cell (maze, random)
               : clew_maze_neighbour (maze, cell,
                                      clew_pick_side (clew_inner_sides (maze, cell), random));
      if (clew_maze_terrain (maze, cell) == CLEW_TERRAIN_FLOOR)
        {
          clew_maze_set_terrain (maze, cell, CLEW_TERRAIN_ROUGH);
          wanted--;
        }
    }
}
