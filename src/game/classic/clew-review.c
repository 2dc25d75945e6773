/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "classic/clew-review.h"

#include <glib/gi18n.h>

typedef struct
{
  ClewGame *game;
  ClewReviewFunc review;
} Order;

ClewMarks *
clew_classic_mark_walk (const ClewGame *game)
{
  ClewMarks *marks = clew_marks_new (game->maze, CLEW_MARK_NONE);
  g_autoptr (GArray) walk = clew_route_new ();

  g_array_append_val (walk, game->maze->start);
  for (guint i = 0; i < game->log->len; i++)
    {
      const guint kind = g_array_index (game->log, ClewAction, i).kind;

      if (kind < CLEW_MAX_SIDES)
        {
          const ClewCell cell =
            clew_maze_neighbour (game->maze, clew_route_get (walk, walk->len - 1), kind);

          g_array_append_val (walk, cell);
        }
      else if (kind == CLEW_CLASSIC_UNDO)
        {
          g_array_set_size (walk, walk->len - 1);
        }
    }
  for (guint i = 0; i < walk->len; i++)
    clew_marks_apply (marks, (ClewEvent){ clew_route_get (walk, i), CLEW_EVENT_VISIT });
  clew_marks_finish (marks, clew_game_as_classic (game)->thread);
  return marks;
}

/* Takes @marks. */
static ClewPanel
count_visited (ClewMarks *marks, const char *title)
{
  return (ClewPanel){ marks, title,
                      g_strdup_printf (
                        ngettext ("%'u cell visited", "%'u cells visited", marks->n_visited),
                        marks->n_visited) };
}

ClewReview *
clew_classic_review (const ClewGame *game)
{
  ClewReview *review = g_new0 (ClewReview, 1);

  review->panels[0] = count_visited (clew_classic_mark_walk (game), NULL);
  review->panels[1] =
    count_visited (clew_marks_new_solved (game->maze, &clew_solvers[CLEW_SOLVER_BFS]),
                   /* Translators: breadth-first search. Keep it short. */
                   _ ("BFS"));
  review->panels[2] =
    count_visited (clew_marks_new_solved (game->maze, &clew_solvers[CLEW_SOLVER_ASTAR]), _ ("A*"));
  return review;
}

static void
order_free (gpointer data)
{
  Order *order = data;

  clew_game_free (order->game);
  g_free (order);
}

static void
review_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  const Order *order = task_data;

  g_task_return_pointer (task, order->review (order->game), (GDestroyNotify) clew_review_free);
}

void
clew_review_new_async (const ClewGame *game,
                       ClewReviewFunc review,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  const Order order = { clew_game_copy (game), review };
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, g_memdup2 (&order, sizeof order), order_free);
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
    {
      g_clear_pointer (&review->panels[i].marks, clew_marks_free);
      g_free (review->panels[i].note);
    }
  g_clear_pointer (&review->setting, clew_game_free);
  g_free (review);
}
