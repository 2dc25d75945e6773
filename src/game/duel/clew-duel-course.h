/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The maze of a round of Duel. */

#pragma once

#include "clew-game.h"

/* The cheese is in the middle, and two routes of the same length lead to it that share no cell. A
 * course of squares is two halves that mirror each other. The level's start is that of the first
 * seat. Stored games depend on each of its random draws. */
ClewLevel *clew_duel_course_new (ClewShapeId shape, guint32 seed, guint round);

ClewCell clew_duel_course_find_second_start (const ClewLevel *course);
