/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Breadth-first trees, kept as each cell's steps from the root. Terrain is not weighed. */

#pragma once

#include "clew-maze.h"

#define CLEW_UNREACHABLE G_MAXUINT32

/* The steps from each cell to the nearest of the @roots. Free with g_free(). */
guint32 *clew_distances_new (const ClewMaze *maze, const ClewCell *roots, guint n_roots);

/* The first side of @cell that leads nearer to a root, or CLEW_NO_DIRECTION. */
ClewDirection
clew_distances_descend (const guint32 *distances, const ClewMaze *maze, ClewCell cell);

/* Appends the cells after @from, down to the root. */
void clew_distances_extend_route (const guint32 *distances,
                                  const ClewMaze *maze,
                                  ClewCell from,
                                  GArray *route);
