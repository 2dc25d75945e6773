/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The maze of one round of Chase, and where everything starts in it.
 *
 * A stored game holds its arenas, so the values here may change without changing one. */

#pragma once

#include "chase/clew-hunter.h"

#define CLEW_ARENA_WIDTH 21
#define CLEW_ARENA_HEIGHT 15
#define CLEW_ARENA_LOOP_PERCENT 25
#define CLEW_ARENA_FIRST_MUDDY_ROUND 3

/* Of one that is generated: wherever a distance is measured from, the far side has room for
 * everything. */
#define CLEW_ARENA_MIN_SIDE 7

/* Of an arena from a file. Hunters search inside the game's tick, so it must stay small. */
#define CLEW_ARENA_MAX_SIDE 64

/* What the arenas of a run have in common. */
typedef struct
{
  guint width;
  guint height;
  guint n_hunters; /* the first so many hunt, and the other lairs stay empty */
} ClewArenaPlan;

typedef struct
{
  ClewMaze *maze; /* owned; the mouse begins at its start, and its one goal is the exit */
  ClewCell key;
  ClewCell lairs[CLEW_N_HUNTERS];
} ClewArena;

/* Rounds count from 1. */
ClewArena clew_arena_generate (ClewArenaPlan plan, guint64 seed, guint round);

/* The same with its sides swapped, for a window that is taller than it is wide. */
ClewArenaPlan clew_arena_plan_upright (ClewArenaPlan plan);

/* Whether the rules can run in it: small, all of it reachable, and nothing on top of another. */
gboolean clew_arena_is_playable (const ClewArena *arena);

ClewCell clew_arena_get_exit (const ClewArena *arena);

/* An empty GArray of ClewArena, which releases their mazes. */
GArray *clew_arenas_new (void);
GArray *clew_arenas_copy (const GArray *arenas);
