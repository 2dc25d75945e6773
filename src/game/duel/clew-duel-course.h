/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The maze of a round of Duel. */

#pragma once

#include "clew-game.h"

/* Two halves that mirror each other, with the cheese between them. The level's start is that of the
 * first seat. Stored games depend on each of its random draws. */
ClewLevel *clew_duel_course_new (guint32 seed, guint round);

/* The cell that mirrors @cell. */
ClewCell clew_duel_course_mirror (const ClewMaze *maze, ClewCell cell);
