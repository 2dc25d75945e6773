/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which way the four arrow keys lead, where the sides of a cell lie at other angles than theirs. */

#pragma once

#include "clew-shape.h"

/* One key, or two at right angles that are down together. */
typedef struct
{
  ClewDirection key;
  ClewDirection partner; /* or CLEW_NO_DIRECTION */
} ClewBearing;

/* Whether the sides of @maze lie at other angles than the keys. */
gboolean clew_maze_is_steered_by_angle (const ClewMaze *maze);

/* The open side of @cell that is nearest to @bearing, or CLEW_NO_DIRECTION. Between two that are
 * equally near, the one that turns less from the way that one is @facing. */
ClewDirection
clew_bearing_find_side (ClewBearing bearing, const ClewMaze *maze, ClewCell cell, ClewPoint facing);

/* Whether a second key would choose another side of @cell than @key does alone. */
gboolean
clew_bearing_is_in_doubt (ClewDirection key, const ClewMaze *maze, ClewCell cell, ClewPoint facing);

/* Keys that take the open @side of @cell, whichever way one is facing: one, if that is enough. */
ClewBearing clew_bearing_for_side (const ClewMaze *maze, ClewCell cell, ClewDirection side);
