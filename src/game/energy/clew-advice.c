/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "energy/clew-advice.h"

#include "clew-distances.h"
#include "energy/clew-planner.h"

#include <glib/gi18n.h>

typedef struct
{
  ClewLevel *level;
  ClewEnergyState state;
} Question;

static void
question_free (gpointer data)
{
  Question *question = data;

  clew_level_unref (question->level);
  g_free (question);
}

static ClewEnergyState
state_of (const ClewEnergyGame *self)
{
  return (ClewEnergyState){ self->classic.game.mouse.cell, self->energy, self->orbs_taken };
}

static void
plan_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  const Question *question = task_data;
  GArray *plan = clew_plan_find (question->level, question->state, cancellable);

  if (plan != NULL)
    g_task_return_pointer (task, plan, (GDestroyNotify) g_array_unref);
  else if (!g_task_return_error_if_cancelled (task))
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "%s",
                             _ ("Not enough energy left to reach the goal."));
}

void
clew_energy_plan_async (const ClewEnergyGame *self,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  const Question question = { clew_level_ref (self->classic.level), state_of (self) };
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, g_memdup2 (&question, sizeof question), question_free);
  g_task_run_in_thread (task, plan_in_thread);
}

GArray *
clew_energy_plan_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

guint
clew_energy_find_last_chance (const ClewEnergyGame *self, GCancellable *cancellable)
{
  const guint steps = self->classic.game.steps;
  guint winnable = 0;
  guint hopeless = steps + 1;

  /* Once a game cannot be won, it never can again, so the line can be halved. */
  while (hopeless - winnable > 1)
    {
      const guint middle = (winnable + hopeless) / 2;
      const ClewEnergyState state = middle == steps
                                      ? state_of (self)
                                      : g_array_index (self->line, ClewEnergyStep, middle).before;
      g_autoptr (GArray) plan = clew_plan_find (self->classic.level, state, cancellable);

      *(plan != NULL ? &winnable : &hopeless) = middle;
    }
  return winnable;
}

GArray *
clew_energy_cut_hint (const ClewEnergyGame *self, const GArray *plan)
{
  const ClewGame *game = &self->classic.game;
  ClewEnergyState state = state_of (self);
  GArray *hint = clew_route_new ();

  if (!clew_energy_walk (&state, game->maze, &self->classic.level->orbs, plan))
    return hint;

  for (guint i = 1; i < plan->len; i++)
    {
      const ClewCell cell = clew_route_get (plan, i);

      g_array_append_val (hint, cell);
      if (clew_maze_is_junction (game->maze, cell) || clew_game_is_landmark (game, cell))
        break;
    }
  return hint;
}

guint8 *
clew_energy_find_reach (const ClewEnergyGame *self)
{
  const ClewMaze *maze = self->classic.game.maze;
  g_autoptr (ClewMaze) paths = clew_maze_new_without_goals (maze);
  g_autofree guint32 *steps = clew_distances_new (paths, &self->classic.game.mouse.cell, 1);
  guint8 *reach = g_new0 (guint8, clew_maze_n_cells (maze));

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    reach[cell] = steps[cell] <= self->energy;

  for (guint i = 0; i < maze->goals->len; i++)
    for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
      {
        const ClewCell goal = clew_route_get (maze->goals, i);

        if (clew_maze_is_open (maze, goal, side) &&
            steps[clew_maze_neighbour (maze, goal, side)] < self->energy)
          reach[goal] = TRUE;
      }
  return reach;
}
