/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-review.h"

static ClewMarks *
mark_wandering (const ClewGame *game)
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
  return marks;
}

ClewReview *
clew_review_new (const ClewGame *game)
{
  ClewReview *review = g_new0 (ClewReview, 1);

  review->player = mark_wandering (game);
  review->bfs = clew_marks_new_solved (game->maze, &clew_solvers[CLEW_SOLVER_BFS]);
  review->astar = clew_marks_new_solved (game->maze, &clew_solvers[CLEW_SOLVER_ASTAR]);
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
  g_clear_pointer (&review->player, clew_marks_free);
  g_clear_pointer (&review->bfs, clew_marks_free);
  g_clear_pointer (&review->astar, clew_marks_free);
  g_free (review);
}
