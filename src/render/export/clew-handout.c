/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-checker.h"
#include "clew-error.h"
#include "export/clew-handout-private.h"

#include <glib/gi18n.h>

/* Each step is a whole picture of the maze. */
#define MAX_CELLS_IN_ALL_STEPS 20000000

/* More than a slide lists. */
#define MAX_WAITING 40

G_GNUC_PRINTF (2, 3)
static gboolean
refuse (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (CLEW_ERROR, CLEW_ERROR_INVALID, format, arguments));
  va_end (arguments);
  return FALSE;
}

static gboolean
fits_numbers (const ClewMaze *maze)
{
  const ClewPoint size = clew_maze_measure (maze);

  return MAX (size.x, size.y) <= CLEW_HANDOUT_MAX_NUMBERED_SIDE;
}

gboolean
clew_handout_check (const ClewHandout *handout, GError **error)
{
  const ClewQuery query = { handout->maze, handout->maze->start, CLEW_NO_CELL, handout->options };
  const gboolean is_exercise = handout->kind == CLEW_HANDOUT_EXERCISE;
  const gboolean has_steps = handout->kind == CLEW_HANDOUT_STEPS;

  g_return_val_if_fail (handout->per_page <= CLEW_HANDOUT_MAX_PER_PAGE, FALSE);

  if (has_steps && handout->first_step > handout->last_step)
    return refuse (error, _ ("The first step comes after the last."));
  if (handout->format != CLEW_EXPORT_PDF &&
      (is_exercise || (has_steps && handout->first_step != handout->last_step)))
    return refuse (error, _ ("An exercise, or more than one step, needs the pages of a PDF."));
  if ((is_exercise || handout->numbers) && !fits_numbers (handout->maze))
    return refuse (error, _ ("Numbers and exercises need a maze of at most %d cells a side."),
                   CLEW_HANDOUT_MAX_NUMBERED_SIDE);
  if (is_exercise && !clew_checker_knows (handout->solver))
    return refuse (
      error,
      _ (
        "There are exercises only for breadth-first, depth-first and greedy search, Dijkstra’s algorithm and A*."));
  return clew_solver_check (handout->solver, &query, error);
}

ClewSnapshot *
clew_handout_take_snapshot (const ClewHandoutJob *job, guint step)
{
  const ClewMaze *maze = job->handout.maze;
  const ClewScope scope = { 0, 0, fits_numbers (maze) ? maze->width : 0, maze->height,
                            MAX_WAITING };

  clew_recording_seek (job->recording, step);
  return clew_snapshot_new (job->recording, &scope);
}

ClewScene
clew_handout_make_scene (const ClewHandout *handout, const ClewSnapshot *snapshot, ClewBoard *board)
{
  *board = (ClewBoard){ handout->maze, snapshot, handout->numbers ? 0 : CLEW_EVERY_QUANTITY };
  return fits_numbers (handout->maze) ? clew_scene_of_board (board)
                                      : clew_scene_of_maze (handout->maze, snapshot->marks);
}

static guint
count_most_steps (const ClewHandout *handout)
{
  return CLAMP (MAX_CELLS_IN_ALL_STEPS / clew_maze_n_cells (handout->maze), 1,
                CLEW_HANDOUT_MAX_PAGES * MAX (handout->per_page, 1));
}

/* The search is followed no further than it takes to know that there are too many steps. */
static gboolean
find_steps (ClewHandoutJob *job, GCancellable *cancellable, GError **error)
{
  ClewHandout *handout = &job->handout;
  const guint most = count_most_steps (handout);
  const guint enough = MIN (handout->last_step, (guint64) handout->first_step + most);

  if (!clew_recording_wait_for (job->recording, enough, cancellable, error))
    return FALSE;

  const guint length = clew_recording_get_length (job->recording);

  if (handout->first_step == CLEW_HANDOUT_LAST_STEP)
    handout->first_step = length;
  if (handout->first_step > length)
    return refuse (error, _ ("There is no step %u: the last is %u."), handout->first_step, length);
  handout->last_step = MIN (handout->last_step, length);
  if (handout->last_step - handout->first_step >= most)
    return refuse (error,
                   ngettext ("That is too many pages. Choose at most %u step of this maze.",
                             "That is too many pages. Choose at most %u steps of this maze.", most),
                   most);
  return TRUE;
}

static void
draw_page (gconstpointer data, cairo_t *cr, guint page, ClewPaper paper)
{
  const ClewHandoutJob *job = data;

  job->draw (job, cr, page, paper);
  if (job->progress != NULL)
    job->progress (page + 1, job->n_pages, job->user_data);
}

static GBytes *
export_recorded (ClewHandoutJob *job, GCancellable *cancellable, GError **error)
{
  ClewHandout *handout = &job->handout;
  const gboolean is_exercise = handout->kind == CLEW_HANDOUT_EXERCISE;

  if (handout->kind != CLEW_HANDOUT_STEPS)
    handout->first_step = handout->last_step = CLEW_HANDOUT_LAST_STEP;
  handout->numbers |= is_exercise;
  if (!find_steps (job, cancellable, error))
    return NULL;

  if (handout->format == CLEW_EXPORT_PDF)
    {
      job->n_pages =
        is_exercise ? clew_exercise_count_pages (job) : clew_slides_count_pages (handout);
      job->draw = is_exercise ? clew_exercise_draw_page : clew_slides_draw_page;
      return clew_export_pages (is_exercise ? handout->paper : clew_slides_turn_paper (handout),
                                job->n_pages, draw_page, job, cancellable, error);
    }

  g_autoptr (ClewSnapshot) snapshot = clew_handout_take_snapshot (job, handout->first_step);
  ClewBoard board;
  const ClewScene scene = clew_handout_make_scene (handout, snapshot, &board);

  return clew_export_scene (&scene, handout->format, handout->paper, cancellable, error);
}

GBytes *
clew_handout_export (const ClewHandout *handout,
                     GCancellable *cancellable,
                     ClewProgressFunc progress,
                     gpointer user_data,
                     GError **error)
{
  if (!clew_handout_check (handout, error))
    return NULL;

  /* This needs no recording, and so takes a maze of any size. */
  if (handout->kind == CLEW_HANDOUT_RESULT && !handout->numbers)
    {
      g_autoptr (ClewMarks) marks =
        clew_marks_new_searched (handout->maze, handout->solver, &handout->options);

      return clew_export (handout->maze, marks, handout->format, handout->paper, cancellable,
                          error);
    }

  g_autoptr (ClewRecording) recording =
    clew_recording_new (handout->maze, handout->solver, &handout->options, error);
  ClewHandoutJob job = { *handout, recording, .progress = progress, .user_data = user_data };

  return recording != NULL ? export_recorded (&job, cancellable, error) : NULL;
}
