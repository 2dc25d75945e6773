/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-exam.h"
#include "clew-micromouse.h"
#include "clew-test.h"

#define N_CANCELLED_RUNS 200

static void
obey (ClewMicromouse *mouse, const char *script)
{
  g_auto (GStrv) lines = g_strsplit (script, ";", -1);
  g_autoptr (GString) replies = g_string_new (NULL);

  for (char **line = lines; *line != NULL; line++)
    g_assert_true (clew_micromouse_obey (mouse, *line, replies));
}

static void
test_winds_both_ways (void)
{
  g_autoptr (ClewMaze) maze = test_maze_from_drawing ("+---+---+\n"
                                                      "|     G |\n"
                                                      "+   +---+\n"
                                                      "| S |   |\n"
                                                      "+---+---+\n");
  g_autoptr (ClewMicromouse) mouse = clew_micromouse_new (maze, TRUE);
  static const guint STEPS[] = { 2, 0, 1, 0, 2, 1 };
  static const char *const TEXTS[] = { "a b", "0123456789", "" };

  obey (
    mouse,
    "setText 0 0 a b;setWall 0 0 e;setColor 0 0 G;setColor 0 0 ?;moveForward;"
    "setText 0 0 0123456789ab;clearWall 1 0 w;setWall 1 1 w;moveForward;clearAllText;clearAllColor");
  g_assert_cmpuint (clew_mouse_film_get_length (mouse->film), ==, 2);
  g_assert_cmpuint (mouse->wrong_wall.cell, ==, 1);
  g_assert_cmpuint (mouse->wrong_wall.step, ==, 1);
  for (guint i = 0; i < G_N_ELEMENTS (STEPS); i++)
    {
      const guint step = STEPS[i];
      const ClewMouseFrame *frame = clew_mouse_film_seek (mouse->film, step);

      g_assert_cmpint (frame->pose.y, ==, step == 0 ? 1 : 3);
      g_assert_cmpint (frame->has_crashed, ==, step == 2);
      g_assert_cmpstr (frame->notes[2].text, ==, TEXTS[step]);
      g_assert_cmpint ((guchar) frame->notes[2].colour, ==, step < 2 ? 'G' : 0);
      g_assert_cmpuint (frame->notes[3].walls, ==, step == 0 ? 1 << CLEW_WEST : 0);
      g_assert_cmpuint (frame->notes[0].walls, ==, step > 0 ? 1 << CLEW_EAST : 0);
    }
}

static void
test_exam_grows (void)
{
  guint size = 0;

  for (guint i = 0; i < clew_exam_count_mazes (); i++)
    {
      g_autoptr (ClewMaze) maze = clew_exam_build_maze (i);

      g_assert_cmpuint (clew_maze_n_cells (maze), >=, size);
      size = clew_maze_n_cells (maze);
    }
}

static gboolean
report_line (const char *line, gpointer lines)
{
  g_async_queue_push (lines, GINT_TO_POINTER (TRUE));
  return TRUE;
}

typedef struct
{
  GAsyncQueue *lines;
  GCancellable *cancellable;
} Sleeper;

static gpointer
run_sleeper (gpointer data)
{
  const Sleeper *sleeper = data;
  const char *const argv[] = { "sh", "-c", "echo asleep; exec sleep 600", NULL };
  const ClewProgram program = { argv, NULL, CLEW_PROGRAM_MAX_SECONDS };
  g_auto (ClewListener) listener = { report_line, sleeper->lines, 100, 100 };
  g_autoptr (GString) input = g_string_new (NULL);
  g_autofree char *trouble = NULL;
  GError *error = NULL;

  clew_program_run (&program, input, TRUE, &listener, &trouble, sleeper->cancellable, &error);
  return error;
}

/* The worker may finish before g_cancellable_cancel() has returned. */
static void
test_cancelled_from_another_thread (void)
{
  for (guint i = 0; i < N_CANCELLED_RUNS; i++)
    {
      g_autoptr (GAsyncQueue) lines = g_async_queue_new ();
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      Sleeper sleeper = { lines, cancellable };
      GThread *worker = g_thread_new ("sleeper", run_sleeper, &sleeper);

      g_async_queue_pop (lines);
      g_cancellable_cancel (cancellable);

      g_autoptr (GError) error = g_thread_join (worker);

      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/mouse-film/winds-both-ways", test_winds_both_ways);
  g_test_add_func ("/exam/grows", test_exam_grows);
  g_test_add_func ("/program/cancelled-from-another-thread", test_cancelled_from_another_thread);
  return g_test_run ();
}
