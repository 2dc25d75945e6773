/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What generators share, so that each one's file holds its idea and nothing else. */

#pragma once

#include "clew-generator.h"
#include "clew-shape.h"

void clew_carve_backtracker (ClewMaze *maze, ClewRandom *random, ClewTrace *trace);
void clew_carve_hunt_and_kill (ClewMaze *maze, ClewRandom *random, ClewTrace *trace);
void clew_carve_prim (ClewMaze *maze, ClewRandom *random, ClewTrace *trace);
void clew_carve_kruskal (ClewMaze *maze, ClewRandom *random, ClewTrace *trace);
void clew_carve_wilson (ClewMaze *maze, ClewRandom *random, ClewTrace *trace);
void clew_carve_aldous_broder (ClewMaze *maze, ClewRandom *random, ClewTrace *trace);
void clew_carve_eller (ClewMaze *maze, ClewRandom *random, ClewTrace *trace);
void clew_carve_sidewinder (ClewMaze *maze, ClewRandom *random, ClewTrace *trace);
void clew_carve_binary_tree (ClewMaze *maze, ClewRandom *random, ClewTrace *trace);
void clew_carve_division (ClewMaze *maze, ClewRandom *random, ClewTrace *trace);
void clew_carve_growing_tree (ClewMaze *maze, ClewRandom *random, ClewTrace *trace);

/* Breaks through the wall of @cell in @direction, and returns the cell behind it. */
ClewCell clew_dig (ClewMaze *maze, ClewCell cell, ClewDirection direction, ClewTrace *trace);

ClewCell clew_dig_tunnel (ClewMaze *maze, ClewCell cell, ClewDirection direction, ClewTrace *trace);

/* Digs to the untouched cell in @direction, which in a weave may lie beyond a corridor. */
ClewCell clew_dig_onward (ClewMaze *maze, ClewCell cell, ClewDirection direction, ClewTrace *trace);

/* Any that is not solid. */
ClewCell clew_pick_cell (const ClewMaze *maze, ClewRandom *random);

/* Sets of directions, with bit N for direction N: those that may be open, and those that lead to a
 * cell that has not been dug into. */
guint clew_inner_sides (const ClewMaze *maze, ClewCell cell);
guint clew_untouched_sides (const ClewMaze *maze, ClewCell cell);

/* Draws among @sides, listed in their order. CLEW_NO_DIRECTION if there are none. */
ClewDirection clew_pick_side (guint sides, ClewRandom *random);

/* Disjoint sets of the numbers below @count, each alone at first. Free with g_free(). */
guint32 *clew_sets_new (guint count);
guint32 clew_sets_find (guint32 *sets, guint32 member);

/* FALSE if the two were in one set already. */
gboolean clew_sets_join (guint32 *sets, guint32 a, guint32 b);
