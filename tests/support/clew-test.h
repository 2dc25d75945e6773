/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the tests share, including answers worked out without Clew's own searches. */

#pragma once

#include "clew-random.h"
#include "clew-recipe.h"

#define TEST_NO_PATH G_MAXUINT

/* Gives the program a data folder of its own, which is removed when it ends. */
void test_init (int *argc, char ***argv);

/* From a post-and-wall drawing with S and G in it. ':' is rough ground and '#' is solid. */
ClewMaze *test_maze_from_drawing (const char *drawing);

/* Walls at random, so it has loops and sealed-off parts; with rough ground if @rough. */
ClewMaze *test_random_maze (ClewRandom *random, int max_side, gboolean rough);

/* Of any shape, built-in outline and generator that go together. It has no loops or rough ground.
 */
ClewRecipe test_random_shaped_recipe (ClewRandom *random);

/* Asserts that every opening is one from the other side too. Returns how many passages there are.
 */
guint test_count_passages (const ClewMaze *maze);

/* The cost from @from to every cell, by relaxing every passage until nothing improves. */
guint *test_reference_costs (const ClewMaze *maze, ClewCell from, gboolean weigh_terrain);

/* Asserts that each cell of @route is one open step from the one before. */
void test_assert_walkable (const ClewMaze *maze, const GArray *route);

/* A byte for each cell of a maze of squares, which the pinned digests are of: its sides, 16 times
 * its terrain, and 64 for a goal. */
guint8 *test_pack_cells (const ClewMaze *maze);

void test_assert_same_maze (const ClewMaze *a, const ClewMaze *b);
