/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-lab.h"
#include "clew-test.h"

#define REACH 0.4

static ClewLab *
lab_with (const char *drawing)
{
  g_autoptr (ClewMaze) maze = test_maze_from_drawing (drawing);
  ClewLab *lab = clew_lab_new (1);

  clew_lab_set_maze (lab, maze, "drawn");
  return lab;
}

static void
assert_shows (const ClewLab *lab, const char *drawing)
{
  g_autoptr (ClewMaze) expected = test_maze_from_drawing (drawing);

  test_assert_same_maze (lab->race->maze, expected);
}

static const char *
stroke (ClewLab *lab, ClewTool tool, double x, double y, double to_x, double to_y)
{
  lab->tool = tool;
  clew_lab_press (lab, x, y, REACH);
  clew_lab_drag (lab, (x + to_x) / 2, (y + to_y) / 2);
  clew_lab_drag (lab, to_x, to_y);
  return clew_lab_release (lab);
}

static const char OPEN[] = "o---o---o---o\n"
                           "| S         |\n"
                           "o   o   o   o\n"
                           "|         G |\n"
                           "o---o---o---o\n";
static const char WALLED[] = "o---o---o---o\n"
                             "| S         |\n"
                             "o   o---o---o\n"
                             "|         G |\n"
                             "o---o---o---o\n";

static void
test_a_shaky_stroke_is_one_straight_wall (void)
{
  g_autoptr (ClewLab) lab = lab_with (OPEN);

  stroke (lab, CLEW_TOOL_WALL, 1.1, 0.8, 3.4, 1.3);
  assert_shows (lab, WALLED);
  clew_lab_move_in_history (lab, -1);
  assert_shows (lab, OPEN);
  clew_lab_move_in_history (lab, 1);
  assert_shows (lab, WALLED);

  stroke (lab, CLEW_TOOL_ERASE, 1.3, 1.05, 2.7, 0.95);
  assert_shows (lab, OPEN);
}

static void
test_keys_do_the_same (void)
{
  g_autoptr (ClewLab) lab = lab_with (OPEN);

  clew_lab_move_selection (lab, CLEW_EAST);
  for (int x = 1; x <= 2; x++)
    {
      clew_lab_move_selection (lab, CLEW_EAST);
      g_assert_null (clew_lab_apply (lab, CLEW_SOUTH));
    }
  assert_shows (lab, WALLED);
  g_assert_nonnull (clew_lab_apply (lab, CLEW_NO_DIRECTION));
}

static void
test_ends_are_dragged_and_never_buried (void)
{
  g_autoptr (ClewLab) lab = lab_with (OPEN);

  g_assert_null (stroke (lab, CLEW_TOOL_SOLID, 1.5, 1.5, 1.5, 1.5));
  g_assert_null (stroke (lab, CLEW_TOOL_ROUGH, 2.5, 1.5, 2.5, 0.5));
  g_assert_nonnull (stroke (lab, CLEW_TOOL_START, 1.5, 1.5, 1.5, 1.5));
  g_assert_nonnull (stroke (lab, CLEW_TOOL_SOLID, 0.05, 0.05, 0.05, 0.05));
  assert_shows (lab, "o---o---o---o\n"
                     "| S       G |\n"
                     "o   o---o   o\n"
                     "|   | # |   |\n"
                     "o---o---o---o\n");
}

static void
assert_sound (const ClewMaze *maze)
{
  g_assert_cmpint (clew_maze_terrain (maze, maze->start), !=, CLEW_TERRAIN_SOLID);
  g_assert_cmpuint (maze->goals->len, ==, 1);
  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
      if (clew_maze_is_open (maze, cell, side))
        {
          const ClewCell next = clew_maze_neighbour (maze, cell, side);

          g_assert_true (clew_maze_has_neighbour (maze, cell, side));
          g_assert_true (clew_maze_is_open (maze, next, clew_direction_opposite (side)));
          g_assert_true (
            clew_terrains_join (clew_maze_terrain (maze, cell), clew_maze_terrain (maze, next)));
        }
}

static double
random_position (ClewRandom *random)
{
  return clew_random_below (random, 700) / 100.0 - 1;
}

static void
test_any_strokes_keep_it_sound_and_can_be_undone (void)
{
  const ClewRecipe recipe = { .width = 5, .height = 5, .loop_percent = 30 };
  g_autoptr (ClewMaze) first = clew_recipe_build (&recipe, NULL);
  g_autoptr (ClewMaze) untouched = clew_maze_copy (first);
  g_autoptr (GPtrArray) before = g_ptr_array_new_with_free_func ((GDestroyNotify) clew_maze_unref);
  g_autoptr (ClewLab) lab = clew_lab_new (1);
  ClewRandom random = { 1 };

  clew_lab_set_maze (lab, first, "first");
  while (before->len < CLEW_HISTORY_MAX_STEPS / 2)
    {
      g_autoptr (ClewMaze) previous = clew_maze_ref (lab->race->maze);
      const ClewTool tool = clew_random_below (&random, CLEW_N_TOOLS);
      double ends[4];

      for (guint i = 0; i < G_N_ELEMENTS (ends); i++)
        ends[i] = random_position (&random);
      stroke (lab, tool, ends[0], ends[1], ends[2], ends[3]);
      assert_sound (lab->race->maze);
      if (lab->race->maze != previous)
        g_ptr_array_add (before, clew_maze_copy (previous));
    }

  for (guint i = before->len; i-- > 0;)
    {
      clew_lab_move_in_history (lab, -1);
      test_assert_same_maze (lab->race->maze, before->pdata[i]);
    }
  test_assert_same_maze (first, untouched);
}

static void
test_history_forgets_the_oldest_and_the_undone (void)
{
  g_autoptr (ClewMaze) maze = clew_maze_new (2, 2);
  g_autoptr (ClewHistory) history = clew_history_new (maze, "oldest");
  guint n_undone = 0;

  for (guint i = 0; i < 2 * CLEW_HISTORY_MAX_STEPS; i++)
    clew_history_push (history, maze, "later");
  for (; clew_history_can_move (history, -1); n_undone++)
    clew_history_move (history, -1);
  g_assert_cmpuint (n_undone, >=, CLEW_HISTORY_MAX_STEPS - 1);
  g_assert_cmpstr (clew_history_get_name (history), ==, "later");

  clew_history_push (history, maze, "another way");
  g_assert_false (clew_history_can_move (history, 1));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/editing/a-shaky-stroke-is-one-straight-wall",
                   test_a_shaky_stroke_is_one_straight_wall);
  g_test_add_func ("/editing/keys-do-the-same", test_keys_do_the_same);
  g_test_add_func ("/editing/ends-are-dragged-and-never-buried",
                   test_ends_are_dragged_and_never_buried);
  g_test_add_func ("/editing/any-strokes", test_any_strokes_keep_it_sound_and_can_be_undone);
  g_test_add_func ("/editing/history-forgets", test_history_forgets_the_oldest_and_the_undone);
  return g_test_run ();
}
