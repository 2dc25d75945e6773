/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-playback.h"

#include "clew-feed.h"

#include <math.h>

/* A few milliseconds of work. */
#define MAX_STEPS_AT_ONCE 150000

typedef struct
{
  ClewMaze *maze;
  const ClewSolver *solver;
  ClewSolution *solution;
} SearchJob;

struct _ClewPlayback
{
  ClewFeed *feed;          /* NULL once finished */
  const SearchJob *search; /* owned by the feed; NULL for a carving */
  ClewMarks *marks;
  double steps_due;
};

static void
run_carving (gpointer recipe, ClewTrace *trace)
{
  clew_maze_unref (clew_recipe_build (recipe, trace));
}

ClewPlayback *
clew_playback_new_carving (const ClewRecipe *recipe)
{
  ClewPlayback *playback = g_new0 (ClewPlayback, 1);
  g_autoptr (ClewMaze) blank = clew_recipe_new_blank (recipe);

  playback->marks =
    clew_marks_new (blank, clew_maze_sides (blank, 0) == 0 ? CLEW_MARK_UNCARVED : CLEW_MARK_NONE);
  playback->feed = clew_feed_start (run_carving, g_memdup2 (recipe, sizeof *recipe), g_free);
  return playback;
}

static void
run_search (gpointer data, ClewTrace *trace)
{
  SearchJob *job = data;
  const ClewQuery query = clew_query_for_maze (job->maze);

  job->solution = clew_solve (job->solver, &query, trace, NULL);
}

static void
search_job_free (gpointer data)
{
  SearchJob *job = data;

  clew_maze_unref (job->maze);
  g_clear_pointer (&job->solution, clew_solution_free);
  g_free (job);
}

ClewPlayback *
clew_playback_new_search (ClewMaze *maze, const ClewSolver *solver)
{
  ClewPlayback *playback = g_new0 (ClewPlayback, 1);
  SearchJob *job = g_new0 (SearchJob, 1);

  job->maze = clew_maze_ref (maze);
  job->solver = solver;
  playback->search = job;
  playback->marks = clew_marks_new (maze, CLEW_MARK_NONE);
  playback->feed = clew_feed_start (run_search, job, search_job_free);
  return playback;
}

void
clew_playback_free (ClewPlayback *playback)
{
  g_clear_pointer (&playback->feed, clew_feed_free);
  clew_marks_free (playback->marks);
  g_free (playback);
}

static void
finish (ClewPlayback *playback)
{
  const ClewSolution *solution = playback->search != NULL ? playback->search->solution : NULL;

  clew_marks_finish (playback->marks, solution != NULL ? solution->route : NULL);
  playback->marks->giving_up = solution != NULL ? solution->reason : NULL;
  playback->search = NULL;
  g_clear_pointer (&playback->feed, clew_feed_free);
}

void
clew_playback_advance (ClewPlayback *playback, double steps)
{
  const ClewEvent *event;

  if (clew_playback_is_finished (playback))
    return;

  playback->steps_due = MIN (playback->steps_due + steps, MAX_STEPS_AT_ONCE);
  while ((event = clew_feed_peek (playback->feed)) != NULL)
    {
      /* Discoveries belong to the step before them. */
      if (event->kind != CLEW_EVENT_DISCOVER)
        {
          if (playback->steps_due < 1)
            return;
          playback->steps_due--;
        }
      clew_marks_apply (playback->marks, *event);
      clew_feed_consume (playback->feed);
    }

  /* Time spent waiting for the worker is not made up with a jump. */
  playback->steps_due = fmod (playback->steps_due, 1);
  if (clew_feed_is_exhausted (playback->feed))
    finish (playback);
}

gboolean
clew_playback_is_finished (const ClewPlayback *playback)
{
  return playback->feed == NULL;
}

const ClewMarks *
clew_playback_get_marks (const ClewPlayback *playback)
{
  return playback->marks;
}
