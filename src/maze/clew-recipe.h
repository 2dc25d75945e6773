/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Everything that decides a generated maze. One recipe gives one maze, in every release. */

#pragma once

#include "clew-generator.h"
#include "clew-mask.h"
#include "clew-shape.h"

#define CLEW_RECIPE_MIN_SIDE 2
#define CLEW_RECIPE_MAX_SIDE 1000
#define CLEW_MASK_MIN_SIDE 8 /* for a built-in one */
#define CLEW_ENERGY_MAX_SIDE 100
#define CLEW_MAX_ROUGH_PERCENT 75

/* The loop_percent that leaves no inner wall. No generator runs. */
#define CLEW_EMPTY_GRID 100

/* Maze codes and the grid-size setting hold these numbers. */
typedef enum
{
  CLEW_SIZE_SMALL,
  CLEW_SIZE_MEDIUM,
  CLEW_SIZE_LARGE,
  CLEW_SIZE_HUGE,
  CLEW_SIZE_CUSTOM,
} ClewSize;

typedef struct
{
  const char *id;
  const char *name; /* to be translated in the context "maze size" */
  int side;
  guint median_steps; /* of the shortest route, over many backtracker mazes */
} ClewPreset;

extern const ClewPreset clew_presets[CLEW_SIZE_CUSTOM];

/* Maze codes hold these numbers. */
typedef enum
{
  CLEW_ENERGY_OFF,
  CLEW_ENERGY_RELAXED,
  CLEW_ENERGY_NORMAL,
  CLEW_ENERGY_TIGHT,
} ClewEnergyLevel;
#define CLEW_N_ENERGY_LEVELS 4

typedef struct
{
  const char *id;
  const char *name; /* to be translated in the context "energy level" */
} ClewEnergyLevelInfo;

extern const ClewEnergyLevelInfo clew_energy_levels[CLEW_N_ENERGY_LEVELS];

typedef struct
{
  ClewGeneratorId generator;
  int width; /* both are the rings of a circle */
  int height;
  guint loop_percent;
  guint32 seed;
  ClewEnergyLevel energy; /* decides the orbs, and leaves the walls as they are */
  guint rough_percent;
  ClewShapeId shape;
  ClewMask mask;
} ClewRecipe;

ClewRecipe clew_recipe_for_preset (ClewSize size, guint32 seed);

/* The preset with these sides, or CLEW_SIZE_CUSTOM. */
ClewSize clew_size_from_sides (int width, int height);

/* CLEW_ENERGY_OFF also for an @id that names no level. */
ClewEnergyLevel clew_energy_level_from_id (const char *id);

/* Whether it is for a whole rectangle of squares. */
gboolean clew_recipe_is_plain (const ClewRecipe *recipe);

/* Gives @recipe the size at which its shape and mask are about as much work as a square of @side,
 * and not so small that the mask is lost. */
void clew_recipe_resize (ClewRecipe *recipe, int side);

/* Fails, saying why, if its parts do not go together, or its mask leaves too little. Nothing may be
 * built from such a recipe. The optional @note is set to what was done to the mask, or to NULL.
 * A word or a picture makes this as slow as building. */
gboolean clew_recipe_check (const ClewRecipe *recipe, char **note, GError **error);

/* The grid as it is before the first event of its making. */
ClewMaze *clew_recipe_new_blank (const ClewRecipe *recipe);

/* The start is at the top left and the goal at the bottom right; in a circle, on the rim and in the
 * centre. */
ClewMaze *clew_recipe_build (const ClewRecipe *recipe, ClewTrace *trace);
