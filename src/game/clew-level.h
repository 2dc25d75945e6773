/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A maze made ready to play. Reference counted and never changed, so any thread may read it.
 * Making one searches the whole maze, which is work for a worker. */

#pragma once

#include "clew-recipe.h"
#include "energy/clew-energy.h"

#include <gio/gio.h>

/* How far the shortest route of a ranked maze may be from its preset's median. */
#define CLEW_FAIR_PERCENT 3

/* Every save holds the whole maze, so one that is played must be quick to write. */
#define CLEW_LEVEL_MAX_CELLS (2048 * 2048)
#define CLEW_LEVEL_MAX_RINGS 500

typedef struct
{
  ClewMaze *maze;
  char *code;       /* NULL unless it was generated */
  guint32 *to_goal; /* the breadth-first tree that hints follow */
  guint shortest;   /* steps from start to goal */

  /* These are all zero in a level without energy. */
  ClewEnergyLevel energy_level;
  guint energy; /* at the start */
  ClewOrbs orbs;
  guint par;    /* the fewest steps that win */
  GArray *plan; /* of ClewCell, from the start to the goal in par steps */
} ClewLevel;

typedef enum
{
  CLEW_SEED_EXACT,
  /* At a preset size, the seed only starts a search for a maze whose times can be ranked. */
  CLEW_SEED_FAIR,
} ClewSeedUse;

/* Fails if there is no way from the start to a goal. */
ClewLevel *clew_level_new (ClewMaze *maze, const char *code, GError **error);
/* For a maze from outside, so it also fails above CLEW_LEVEL_MAX_CELLS. */
void clew_level_new_async (ClewMaze *maze,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data);

/* Fails if @recipe has energy and a side above CLEW_ENERGY_MAX_SIDE, or an exact seed whose preset
 * maze has no side passages to make a Normal or Tight puzzle of. */
ClewLevel *clew_level_generate (const ClewRecipe *recipe, ClewSeedUse seed_use, GError **error);
void clew_level_generate_async (const ClewRecipe *recipe,
                                ClewSeedUse seed_use,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
/* For either of the async calls. */
ClewLevel *clew_level_finish (GAsyncResult *result, GError **error);

/* FALSE for a maze that was not generated. */
gboolean clew_level_get_recipe (const ClewLevel *level, ClewRecipe *recipe);

/* Where an Energy game on @level begins. */
ClewEnergyState clew_level_get_start (const ClewLevel *level);

/* A shortest route from the start to a goal, both included. It pays no heed to energy. */
GArray *clew_level_find_shortest_route (const ClewLevel *level);

/* "Small", or "30 × 20". */
char *clew_name_size (int width, int height);

/* The same, after its shape unless it is a rectangle of squares. */
char *clew_maze_name_size (const ClewMaze *maze);

ClewLevel *clew_level_ref (ClewLevel *level);
void clew_level_unref (ClewLevel *level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewLevel, clew_level_unref)
