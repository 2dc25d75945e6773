/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The table of maze generators. */

#pragma once

#include "clew-random.h"
#include "clew-trace.h"

/* Makes a perfect maze of a grid whose inner walls are all standing, or all missing. */
typedef void (*ClewCarveFunc) (ClewMaze *maze, ClewRandom *random, ClewTrace *trace);

typedef struct
{
  const char *id;
  const char *name;         /* to be translated */
  const char *description;  /* to be translated */
  gboolean builds_walls;    /* it begins with none */
  gboolean needs_rectangle; /* of squares */
  gboolean weaves;
  ClewCarveFunc carve;
} ClewGenerator;

/* Maze codes hold these numbers: only ever append. */
typedef enum
{
  CLEW_GENERATOR_BACKTRACKER,
  CLEW_GENERATOR_HUNT_AND_KILL,
  CLEW_GENERATOR_PRIM,
  CLEW_GENERATOR_KRUSKAL,
  CLEW_GENERATOR_WILSON,
  CLEW_GENERATOR_ALDOUS_BRODER,
  CLEW_GENERATOR_ELLER,
  CLEW_GENERATOR_SIDEWINDER,
  CLEW_GENERATOR_BINARY_TREE,
  CLEW_GENERATOR_DIVISION,
  CLEW_GENERATOR_GROWING_TREE,
  CLEW_N_GENERATORS,
} ClewGeneratorId;

extern const ClewGenerator clew_generators[CLEW_N_GENERATORS];

/* NULL if no generator has this @id. */
const ClewGenerator *clew_generator_find (const char *id);

/* Whether it can make a maze of this @shape, within an outline if it @is_cut_out. */
gboolean
clew_generator_suits (const ClewGenerator *generator, ClewShapeId shape, gboolean is_cut_out);

/* Removes each standing inner wall with a chance of @percent. */
void clew_add_loops (ClewMaze *maze, guint percent, ClewRandom *random, ClewTrace *trace);

/* Lays patches of rough ground over @percent of the floor, in a maze that has no other terrain but
 * solid. */
void clew_add_rough_ground (ClewMaze *maze, guint percent, ClewRandom *random);
