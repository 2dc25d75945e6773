/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The table of maze generators. */

#pragma once

#include "clew-random.h"
#include "clew-trace.h"

/* Carves a perfect maze into a grid whose walls are all standing. */
typedef void (*ClewCarveFunc) (ClewMaze *maze, ClewRandom *random, ClewTrace *trace);

typedef struct
{
  const char *id;
  const char *name;        /* to be translated */
  const char *description; /* to be translated */
  ClewCarveFunc carve;
} ClewGenerator;

/* Maze codes hold these numbers: only ever append. */
typedef enum
{
  CLEW_GENERATOR_BACKTRACKER,
  CLEW_N_GENERATORS,
} ClewGeneratorId;

extern const ClewGenerator clew_generators[CLEW_N_GENERATORS];

/* Removes each standing inner wall with a chance of @percent. */
void clew_add_loops (ClewMaze *maze, guint percent, ClewRandom *random, ClewTrace *trace);

void clew_carve_backtracker (ClewMaze *maze, ClewRandom *random, ClewTrace *trace);
