/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-level.h"

#include "clew-code.h"
#include "clew-distances.h"
#include "clew-error.h"
#include "energy/clew-placement.h"

#include <glib/gi18n.h>

ClewLevel *
clew_level_new (ClewMaze *maze, const char *code, GError **error)
{
  g_autoptr (ClewLevel) level = g_atomic_rc_box_new0 (ClewLevel);

  level->maze = clew_maze_ref (maze);
  level->code = g_strdup (code);
  level->to_goal = clew_distances_new (maze, (gconstpointer) maze->goals->data, maze->goals->len);
  level->shortest = level->to_goal[maze->start];

  if (level->shortest == CLEW_UNREACHABLE || level->shortest == 0)
    {
      g_set_error_literal (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                           _ ("The maze has no route from its start to a goal."));
      return NULL;
    }
  return g_steal_pointer (&level);
}

static gboolean
is_preset (const ClewRecipe *recipe)
{
  return clew_recipe_is_plain (recipe) &&
         clew_size_from_sides (recipe->width, recipe->height) != CLEW_SIZE_CUSTOM &&
         recipe->generator == CLEW_GENERATOR_BACKTRACKER && recipe->loop_percent == 0 &&
         recipe->rough_percent == 0;
}

static gboolean
is_fair (const ClewRecipe *recipe, const ClewLevel *level)
{
  if (!is_preset (recipe))
    return TRUE;

  const int median =
    clew_presets[clew_size_from_sides (recipe->width, recipe->height)].median_steps;
  return ABS ((int) level->shortest - median) * 100 <= median * CLEW_FAIR_PERCENT;
}

/* FALSE if the level is less of a puzzle than its recipe promises. */
static gboolean
add_energy (ClewLevel *level, const ClewRecipe *recipe)
{
  if (recipe->energy == CLEW_ENERGY_OFF)
    return TRUE;
  return clew_place_orbs (level, recipe) || recipe->energy == CLEW_ENERGY_RELAXED ||
         !is_preset (recipe);
}

ClewLevel *
clew_level_generate (const ClewRecipe *recipe, ClewSeedUse seed_use, GError **error)
{
  ClewRandom seeds = { recipe->seed };
  ClewRecipe candidate = *recipe;

  if (recipe->energy != CLEW_ENERGY_OFF &&
      MAX (recipe->width, recipe->height) > CLEW_ENERGY_MAX_SIDE)
    {
      g_set_error (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                   _ ("Energy needs a maze of at most %d cells a side."), CLEW_ENERGY_MAX_SIDE);
      return NULL;
    }

  if (!clew_recipe_check (recipe, NULL, error))
    return NULL;

  for (;;)
    {
      if (seed_use == CLEW_SEED_FAIR)
        candidate.seed = clew_random_next (&seeds) >> 32;

      g_autoptr (ClewMaze) maze = clew_recipe_build (&candidate, NULL);
      g_autofree char *code = clew_code_format (&candidate);
      g_autoptr (ClewLevel) level = clew_level_new (maze, code, error);

      if (level == NULL)
        return NULL;
      if (seed_use == CLEW_SEED_FAIR && !is_fair (&candidate, level))
        continue;
      if (add_energy (level, &candidate))
        return g_steal_pointer (&level);
      if (seed_use == CLEW_SEED_EXACT)
        {
          g_set_error_literal (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                               _ ("This maze has too few side passages for this energy level."));
          return NULL;
        }
    }
}

typedef struct
{
  ClewRecipe recipe;
  ClewSeedUse seed_use;
} Order;

static void
return_level (GTask *task, ClewLevel *level, GError *error)
{
  if (level != NULL)
    g_task_return_pointer (task, level, (GDestroyNotify) clew_level_unref);
  else
    g_task_return_error (task, error);
}

static void
prepare_in_thread (GTask *task, gpointer source, gpointer maze, GCancellable *cancellable)
{
  if (clew_maze_n_cells (maze) > CLEW_LEVEL_MAX_CELLS)
    {
      g_task_return_new_error (task, CLEW_ERROR, CLEW_ERROR_INVALID,
                               _ ("This maze is too large to play. The limit is %'d cells."),
                               CLEW_LEVEL_MAX_CELLS);
      return;
    }

  GError *error = NULL;
  ClewLevel *level = clew_level_new (maze, NULL, &error);

  return_level (task, level, error);
}

void
clew_level_new_async (ClewMaze *maze,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, clew_maze_ref (maze), (GDestroyNotify) clew_maze_unref);
  g_task_run_in_thread (task, prepare_in_thread);
}

static void
generate_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  const Order *order = task_data;
  GError *error = NULL;
  ClewLevel *level = clew_level_generate (&order->recipe, order->seed_use, &error);

  return_level (task, level, error);
}

void
clew_level_generate_async (const ClewRecipe *recipe,
                           ClewSeedUse seed_use,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  const Order order = { *recipe, seed_use };
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, g_memdup2 (&order, sizeof order), g_free);
  g_task_run_in_thread (task, generate_in_thread);
}

ClewLevel *
clew_level_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

gboolean
clew_level_get_recipe (const ClewLevel *level, ClewRecipe *recipe)
{
  return level->code != NULL && clew_code_parse (level->code, recipe, NULL);
}

ClewEnergyState
clew_level_get_start (const ClewLevel *level)
{
  return (ClewEnergyState){ level->maze->start, level->energy, 0 };
}

GArray *
clew_level_find_shortest_route (const ClewLevel *level)
{
  GArray *route = clew_route_new ();

  g_array_append_val (route, level->maze->start);
  clew_distances_extend_route (level->to_goal, level->maze, level->maze->start, route);
  return route;
}

ClewLevel *
clew_level_ref (ClewLevel *level)
{
  return g_atomic_rc_box_acquire (level);
}

static void
level_clear (gpointer data)
{
  ClewLevel *level = data;

  clew_maze_unref (level->maze);
  g_free (level->code);
  g_free (level->to_goal);
  g_clear_pointer (&level->plan, g_array_unref);
}

void
clew_level_unref (ClewLevel *level)
{
  g_atomic_rc_box_release_full (level, level_clear);
}

char *
clew_name_size (int width, int height)
{
  const ClewSize size = clew_size_from_sides (width, height);

  if (size == CLEW_SIZE_CUSTOM)
    return g_strdup_printf ("%d × %d", width, height);
  return g_strdup (g_dpgettext2 (NULL, "maze size", clew_presets[size].name));
}

char *
clew_maze_name_size (const ClewMaze *maze)
{
  if (clew_maze_is_plain (maze))
    return clew_name_size (maze->width, maze->height);

  g_autofree char *size = clew_maze_describe_size (maze);

  return g_strdup_printf ("%s · %s", _ (clew_maze_get_shape (maze)->name), size);
}
