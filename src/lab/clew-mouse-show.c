/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-mouse-show.h"

#include <glib/gi18n.h>
#include <math.h>

#define USUAL_SPEED 10

typedef struct
{
  ClewHomework *homework;
  ClewMicromouse *mouse;
  GError *error;
} Run;

ClewMouseShow *
clew_mouse_show_new (ClewMaze *maze)
{
  ClewMouseShow *show = g_new0 (ClewMouseShow, 1);

  show->maze = clew_maze_ref (maze);
  show->speed = USUAL_SPEED;
  return show;
}

static void
drop_run (ClewMouseShow *show)
{
  g_clear_pointer (&show->running, clew_errand_free);
  g_free (show->refusal);
  *show = (ClewMouseShow){ show->maze, .speed = show->speed };
}

void
clew_mouse_show_free (ClewMouseShow *show)
{
  drop_run (show);
  clew_maze_unref (show->maze);
  g_free (show);
}

void
clew_mouse_show_set_maze (ClewMouseShow *show, ClewMaze *maze)
{
  drop_run (show);
  clew_maze_ref (maze);
  clew_maze_unref (show->maze);
  show->maze = maze;
}

static void
run_mouse (gpointer job, GCancellable *cancellable)
{
  Run *run = job;
  const ClewProgram program =
    clew_homework_get_program (run->homework, CLEW_MICROMOUSE_USUAL_SECONDS);

  clew_micromouse_run (run->mouse, &program, cancellable, &run->error);
}

static void
run_free (gpointer job)
{
  Run *run = job;

  clew_homework_unref (run->homework);
  clew_micromouse_free (run->mouse);
  g_clear_error (&run->error);
  g_free (run);
}

void
clew_mouse_show_run (ClewMouseShow *show, ClewHomework *homework)
{
  g_autoptr (GError) error = NULL;

  drop_run (show);
  if (!clew_micromouse_check_maze (show->maze, &error))
    {
      show->refusal = g_strdup (error->message);
      return;
    }
  if (MAX (show->maze->width, show->maze->height) > CLEW_MOUSE_SHOW_MAX_SIDE)
    {
      show->refusal = g_strdup_printf (
        _ (
          "A mouse can be watched in a maze of up to %d cells a side. “clew-cli mouse” takes any."),
        CLEW_MOUSE_SHOW_MAX_SIDE);
      return;
    }

  const Run run = { clew_homework_ref (homework), clew_micromouse_new (show->maze, TRUE) };

  show->running = clew_errand_start (run_mouse, g_memdup2 (&run, sizeof run), run_free);
}

void
clew_mouse_show_set_playing (ClewMouseShow *show, gboolean playing)
{
  if (playing && show->step == show->length)
    show->step = 0;
  show->playing = playing && show->length > 0;
  show->steps_due = 0;
}

void
clew_mouse_show_seek (ClewMouseShow *show, guint step)
{
  show->step = MIN (step, show->length);
  show->playing = FALSE;
}

static gboolean
is_waiting (const ClewMouseShow *show)
{
  return show->running != NULL && show->mouse == NULL && show->refusal == NULL;
}

static void
collect (ClewMouseShow *show)
{
  const Run *run = clew_errand_peek (show->running);

  if (run == NULL)
    return;
  if (run->error != NULL)
    {
      show->refusal = g_strdup (run->error->message);
      return;
    }

  show->mouse = run->mouse;
  show->length = clew_mouse_film_get_length (run->mouse->film);
  clew_mouse_show_set_playing (show, clew_mouse_show_get_wrong_wall (show) == NULL);
}

static void
play (ClewMouseShow *show, double seconds)
{
  const ClewWrongWall *wall = &show->mouse->wrong_wall;
  const guint stop =
    wall->cell != CLEW_NO_CELL && wall->step > show->step ? wall->step : show->length;

  show->steps_due = MIN (show->steps_due + seconds * show->speed, stop - show->step);
  show->step += (guint) show->steps_due;
  show->steps_due = fmod (show->steps_due, 1);
  show->playing = show->step < stop;
}

void
clew_mouse_show_advance (ClewMouseShow *show, double seconds)
{
  if (is_waiting (show))
    collect (show);
  else if (show->playing && seconds > 0)
    play (show, seconds);
  if (show->mouse != NULL)
    show->frame = clew_mouse_film_seek (show->mouse->film, show->step);
}

gboolean
clew_mouse_show_is_busy (const ClewMouseShow *show)
{
  return show->playing || is_waiting (show);
}

const ClewWrongWall *
clew_mouse_show_get_wrong_wall (const ClewMouseShow *show)
{
  const ClewWrongWall *wall = show->mouse != NULL ? &show->mouse->wrong_wall : NULL;

  return wall != NULL && wall->cell != CLEW_NO_CELL && wall->step <= show->step ? wall : NULL;
}

static void
tell_result (const ClewMicromouse *mouse, GString *text)
{
  if (mouse->reached_goal)
    g_string_append_printf (text,
                            ngettext ("It reached the goal after %'u cell.",
                                      "It reached the goal after %'u cells.", mouse->cells_to_goal),
                            mouse->cells_to_goal);
  else
    g_string_append (text, _ ("It never reached the goal."));
  g_string_append_printf (g_string_append_c (text, ' '),
                          _ ("Cells: %'u. Turns: %'.0f. Crashes: %'u. Score: %g."), mouse->cells,
                          mouse->total.turns, mouse->crashes, clew_micromouse_get_score (mouse));
  if (mouse->trouble != NULL)
    g_string_append_printf (text, " %s", mouse->trouble);
}

char *
clew_mouse_show_tell (const ClewMouseShow *show)
{
  if (show->refusal != NULL)
    return g_strdup (show->refusal);
  if (show->frame == NULL)
    return g_strdup (
      show->running != NULL
        ? _ ("Running…")
        : _ (
            "Run a mouse that was written for the mms simulator. The walls that it sets are drawn in yellow."));

  g_autofree char *wall = clew_mouse_show_get_wrong_wall (show) != NULL
                            ? clew_micromouse_tell_wrong_wall (show->mouse)
                            : NULL;
  GString *text = g_string_new (NULL);

  if (show->step == show->length)
    tell_result (show->mouse, text);
  else
    g_string_printf (text,
                     show->frame->has_crashed
                       ? _ ("The mouse crashes at %d,%d, counting from the bottom left.")
                       : _ ("The mouse is at %d,%d, counting from the bottom left."),
                     show->frame->pose.x / 2, show->frame->pose.y / 2);
  if (wall != NULL)
    g_string_append_printf (text, "\n%s", wall);
  return g_string_free (text, FALSE);
}
