/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-review.h"

static ClewPanel
review_walk (const ClewGame *game)
{
  ClewMarks *marks = clew_marks_new (game->maze, CLEW_MARK_NONE);
  ClewCell cell = game->maze->start;

  clew_marks_apply (marks, (ClewEvent){ cell, CLEW_EVENT_VISIT });
  for (guint i = 0; i < game->log->len; i++)
    {
      const guint kind = g_array_index (game->log, ClewAction, i).kind;

      if (kind < CLEW_N_DIRECTIONS)
        {
          cell = clew_maze_neighbour (game->maze, cell, kind);
          clew_marks_apply (marks, (ClewEvent){ cell, CLEW_EVENT_VISIT });
        }
    }
  clew_marks_finish (marks, clew_game_as_classic (game)->thread);
  return (ClewPanel){ marks, game->steps, game->outcome };
}

static ClewPanel
review_route (const ClewClassic *classic, const GArray *route)
{
  g_autoptr (ClewGame) game = clew_classic_new_following (classic->level, &classic->tuning, route);

  return review_walk (game);
}

ClewReview *
clew_review_new (const ClewGame *game)
{
  ClewReview *review = g_new0 (ClewReview, 1);

  const ClewClassic *classic = clew_game_as_classic (game);

  review->panels[0] = review_walk (game);
  if (game->mode == CLEW_MODE_ENERGY)
    {
      g_autoptr (GArray) shortest = clew_level_find_shortest_route (classic->level);

      review->panels[1] = review_route (classic, classic->level->plan);
      review->panels[2] = review_route (classic, shortest);
    }
  else
    {
      review->panels[1].marks = clew_marks_new_solved (game->maze, &clew_solvers[CLEW_SOLVER_BFS]);
      review->panels[2].marks =
        clew_marks_new_solved (game->maze, &clew_solvers[CLEW_SOLVER_ASTAR]);
    }
  return review;
}

static void
review_in_thread (GTask *task, gpointer source, gpointer game, GCancellable *cancellable)
{
  g_task_return_pointer (task, clew_review_new (game), (GDestroyNotify) clew_review_free);
}

void
clew_review_new_async (const ClewGame *game,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, clew_game_copy (game), (GDestroyNotify) clew_game_free);
  g_task_run_in_thread (task, review_in_thread);
}

ClewReview *
clew_review_new_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

void
clew_review_free (ClewReview *review)
{
  for (guint i = 0; i < CLEW_REVIEW_PANELS; i++)
    g_clear_pointer (&review->panels[i].marks, clew_marks_free);
  g_free (review);
}
