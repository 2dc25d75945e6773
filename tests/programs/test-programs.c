/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-exam.h"
#include "clew-micromouse.h"
#include "clew-test.h"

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

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/mouse-film/winds-both-ways", test_winds_both_ways);
  g_test_add_func ("/exam/grows", test_exam_grows);
  return g_test_run ();
}
