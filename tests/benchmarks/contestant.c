/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "contestant.h"

#include "clew-recipe.h"
#include "clew-solver.h"

#include <time.h>

struct Contestant
{
  ClewMaze *maze;
  ClewWorkspace *workspace;
};

static double
now_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static void
digest (ContestantResult *result, guint64 value)
{
  result->digest = result->digest * 1000003 + value + 1;
}

static gboolean
digest_events (const ClewEvent *events, guint n_events, gpointer result)
{
  for (guint i = 0; i < n_events; i++)
    {
      digest (result, events[i].cell);
      /* By name, since their numbers differ between commits. */
      digest (result, events[i].kind == CLEW_EVENT_DISCOVER);
      digest (result, events[i].kind == CLEW_EVENT_VISIT);
      digest (result, events[i].kind == CLEW_EVENT_BACKTRACK);
    }
  return TRUE;
}

const char *
contestant_name_solver (guint index)
{
  return index < CLEW_N_SOLVERS ? clew_solvers[index].id : NULL;
}

const char *
contestant_name_generator (guint index)
{
  return index < CLEW_N_GENERATORS ? clew_generators[index].id : NULL;
}

static Contestant *
contestant_new (ClewMaze *maze)
{
  Contestant *self = g_new0 (Contestant, 1);

  self->maze = maze;
  return self;
}

Contestant *
contestant_new_map (const char *tiles, int width, int height)
{
  ClewMaze *maze = clew_maze_new (width, height);

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    if (tiles[cell] != '.')
      clew_maze_set_terrain (maze, cell, CLEW_TERRAIN_SOLID);
  clew_maze_connect_tiles (maze);
  return contestant_new (maze);
}

Contestant *
contestant_new_maze (int side, guint loop_percent)
{
  const ClewRecipe recipe = { .width = side, .height = side, .loop_percent = loop_percent };

  return contestant_new (clew_recipe_build (&recipe, NULL));
}

void
contestant_forget (Contestant *self)
{
  g_clear_pointer (&self->workspace, clew_workspace_free);
}

void
contestant_free (Contestant *self)
{
  contestant_forget (self);
  clew_maze_unref (self->maze);
  g_free (self);
}

ContestantResult
contestant_solve (Contestant *self,
                  const char *solver,
                  const guint32 *ends,
                  gsize n_queries,
                  ContestantFlags flags)
{
  const ClewSolver *found = clew_solver_find (solver);
  ClewSolution **solutions = g_new (ClewSolution *, n_queries);
  ContestantResult result = { 0 };
  ClewTrace trace = { digest_events, &result };
  const double began = now_ms ();

  if (self->workspace == NULL && (flags & CONTESTANT_ALONE) == 0)
    self->workspace = clew_workspace_new (self->maze);
  for (gsize i = 0; i < n_queries; i++)
    {
      const ClewQuery query = {
        .maze = self->maze,
        .from = ends[2 * i],
        .to = ends[2 * i + 1],
        .options.diagonal = (flags & CONTESTANT_DIAGONAL) != 0,
        .workspace = flags & CONTESTANT_ALONE ? NULL : self->workspace,
      };

      solutions[i] = clew_solve (found, &query, flags & CONTESTANT_TRACED ? &trace : NULL, NULL);
    }
  result.ms = now_ms () - began;

  for (gsize i = 0; i < n_queries; i++)
    {
      g_autoptr (ClewSolution) solution = solutions[i];

      result.cost += solution->cost;
      digest (&result, solution->outcome);
      digest (&result, solution->expanded);
      digest (&result, solution->peak_frontier);
      for (guint step = 0; step < solution->route->len; step++)
        digest (&result, clew_route_get (solution->route, step));
    }
  g_free (solutions);
  return result;
}

ContestantResult
contestant_generate (const char *generator, int side, guint32 seed)
{
  const ClewRecipe recipe = {
    .generator = clew_generator_find (generator) - clew_generators,
    .width = side,
    .height = side,
    .seed = seed,
  };
  const double began = now_ms ();
  g_autoptr (ClewMaze) maze = clew_recipe_build (&recipe, NULL);
  ContestantResult result = { now_ms () - began };

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    digest (&result, clew_maze_sides (maze, cell));
  return result;
}
