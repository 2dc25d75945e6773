/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The exact planner: the fewest steps that win an Energy level. See docs/rules.md. */

#pragma once

#include "clew-level.h"

/* Every cell from that of @from to a goal, both included. NULL if no walk wins, or if the search
 * was cancelled. Reads only the maze, to_goal and orbs of @level. */
GArray *clew_plan_find (const ClewLevel *level, ClewEnergyState from, GCancellable *cancellable);
