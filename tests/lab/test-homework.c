/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-lab.h"
#include "clew-mouse-show.h"
#include "clew-test.h"

#include <glib/gstdio.h>

#define WAIT_MICROSECONDS 1000

static ClewMaze *
new_square (void)
{
  return test_maze_from_drawing ("+---+---+\n"
                                 "|     G |\n"
                                 "+   +   +\n"
                                 "| S     |\n"
                                 "+---+---+\n");
}

static void
settle (ClewLab *lab)
{
  for (clew_lab_advance (lab, 0); clew_lab_is_busy (lab); clew_lab_advance (lab, 0))
    g_usleep (WAIT_MICROSECONDS);
}

static void
run (ClewLab *lab, const char *command)
{
  g_autoptr (ClewHomework) homework = clew_homework_new_program (command, NULL, NULL);

  clew_lab_enter_homework (lab, 0, (ClewEntrant){ &clew_solvers[CLEW_SOLVER_BFS] }, homework);
  clew_lab_run_homework (lab, 1);
}

static void
test_runs_only_when_told (void)
{
  g_autoptr (ClewLab) lab = clew_lab_new (1);
  g_autoptr (ClewMaze) maze = new_square ();
  const ClewLane *lane = &lab->race->lanes[0];

  clew_lab_set_maze (lab, maze, NULL);
  run (lab, "printf 'visit 0 1\\nvisit 0 0\\nvisit 1 0\\n'");
  settle (lab);
  g_assert_cmpuint (clew_lane_get_fault (lane)->step, ==, 3);
  g_assert_cmpuint (clew_route_get (clew_lane_get_fault (lane)->right, 0), ==, 3);
  clew_lab_seek (lab, 2);
  settle (lab);
  g_assert_null (clew_lane_get_fault (lane));
  clew_lab_set_playing (lab, TRUE);
  clew_lab_advance (lab, 100);
  g_assert_false (lab->playing);
  g_assert_cmpuint (lab->race->step, ==, 3);

  g_autoptr (ClewLabSetup) setup = clew_lab_dup_setup (lab);
  g_autoptr (GBytes) saved = clew_lab_setup_print (setup);

  g_assert_null (g_strstr_len (g_bytes_get_data (saved, NULL), g_bytes_get_size (saved), "printf"));
  clew_lab_set_maze (lab, maze, NULL);
  g_assert_null (lane->marking);
  g_assert_cmpstr (lane->refusal, ==, "Press F5 to check printf on this maze.");
  clew_lab_set_up (lab, setup);
  g_assert_null (lane->homework);

  run (lab, "./no-such-program");
  settle (lab);
  g_assert_nonnull (strstr (lane->refusal, "no-such-program"));
}

static void
test_a_hang_stalls_no_other_lane (void)
{
  g_autoptr (ClewLab) lab = clew_lab_new (1);
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "pid", NULL);
  g_autofree char *command =
    g_strdup_printf ("sh -c 'cd %s; echo $$ > new; mv new pid; exec sleep 600'", folder);
  g_autofree char *pid = NULL;

  run (lab, command);
  while (!clew_recording_get_moment (lab->race->lanes[1].recording).is_last ||
         !g_file_get_contents (path, &pid, NULL, NULL))
    {
      clew_lab_advance (lab, 0);
      g_usleep (WAIT_MICROSECONDS);
    }
  g_assert_true (lab->race->lanes[0].is_running);

  g_autofree char *process = g_build_filename ("/proc", g_strchomp (pid), NULL);

  clew_lab_remove_lane (lab, 0);
  while (g_file_test (process, G_FILE_TEST_EXISTS))
    g_usleep (WAIT_MICROSECONDS);
  g_assert_cmpint (g_remove (path) + g_rmdir (folder), ==, 0);
}

static void
test_commands (void)
{
  g_autofree char *command = clew_homework_suggest_command ("it's $mine.py");
  g_autoptr (ClewHomework) homework = clew_homework_new_program (command, NULL, NULL);

  g_assert_cmpstrv (homework->argv, ((const char *[]){ "python3", "./it's $mine.py", NULL }));
  g_assert_cmpstr (homework->name, ==, "it's $mine.py");
  g_assert_null (clew_homework_new_program (" ", NULL, NULL));
  g_assert_null (clew_homework_new_program ("a 'b", NULL, NULL));
}

static void
test_a_mouse_pauses_at_its_wrong_wall (void)
{
  g_autoptr (ClewMaze) maze = new_square ();
  g_autoptr (ClewMouseShow) show = clew_mouse_show_new (maze);
  g_autoptr (ClewHomework) homework = clew_homework_new_program (
    "printf 'moveForward\\nsetWall 0 1 e\\nturnRight\\nmoveForward'", NULL, NULL);

  clew_mouse_show_run (show, homework);
  for (; show->mouse == NULL; g_usleep (WAIT_MICROSECONDS))
    clew_mouse_show_advance (show, 0);
  g_assert_null (clew_mouse_show_get_wrong_wall (show));
  clew_mouse_show_advance (show, 100);
  g_assert_cmpuint (show->step, ==, 1);
  g_assert_cmpint (clew_mouse_show_get_wrong_wall (show)->side, ==, CLEW_EAST);
  clew_mouse_show_set_playing (show, TRUE);
  clew_mouse_show_advance (show, 100);
  g_assert_cmpuint (show->step, ==, 3);
  g_assert_false (clew_mouse_show_is_busy (show));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/homework/runs-only-when-told", test_runs_only_when_told);
  g_test_add_func ("/homework/a-hang-stalls-no-other-lane", test_a_hang_stalls_no_other_lane);
  g_test_add_func ("/homework/commands", test_commands);
  g_test_add_func ("/homework/a-mouse-pauses-at-its-wrong-wall",
                   test_a_mouse_pauses_at_its_wrong_wall);
  return g_test_run ();
}
