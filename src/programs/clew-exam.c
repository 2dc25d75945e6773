/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-exam.h"

#include "clew-recipe.h"

/* ':' is rough ground. */
static const char *const DRAWINGS[] = {
  /* A corridor. */
  "+---+---+---+\n"
  "| S       G |\n"
  "+---+---+---+\n",

  /* The start is the goal. */
  "+---+---+---+\n"
  "|    GS     |\n"
  "+---+---+---+\n",

  /* A loop, and a goal that cannot be reached. */
  "+---+---+---+\n"
  "| S     | G |\n"
  "+   +   +   +\n"
  "|       |   |\n"
  "+---+---+---+\n",

  /* A start with no way out. */
  "+---+---+---+\n"
  "| G     | S |\n"
  "+   +   +---+\n"
  "|           |\n"
  "+---+---+---+\n",

  /* A goal on rough ground is seen long before it is taken. */
  "+---+---+---+\n"
  "| G:   :    |\n"
  "+   +   +   +\n"
  "|         S |\n"
  "+---+---+---+\n",

  /* A move costs what it enters, and not what it leaves. */
  "+---+---+---+\n"
  "|  :      S |\n"
  "+   +   +   +\n"
  "| G:        |\n"
  "+---+---+---+\n",

  /* A guess that counts for too much. */
  "+---+---+---+\n"
  "| S    :  G:|\n"
  "+   +---+   +\n"
  "|   |       |\n"
  "+---+---+---+\n",

  /* Two goals, of which the second is the nearer. */
  "+---+---+---+---+---+---+---+\n"
  "| G           S       G     |\n"
  "+---+---+---+---+---+---+---+\n",

  /* Two goals, of which the further is the cheaper. */
  "+---+---+---+---+\n"
  "| G:   :  S     |\n"
  "+   +---+   +---+\n"
  "| G             |\n"
  "+---+---+---+---+\n",

  /* In each of the next four, A* lowers a waiting cell's g under some way of breaking ties. */
  "+---+---+---+\n"
  "| G         |\n"
  "+   +---+---+\n"
  "|   |  :  S |\n"
  "+   +   +   +\n"
  "|      :    |\n"
  "+---+---+---+\n",

  "+---+---+---+\n"
  "|  :      S |\n"
  "+   +   +   +\n"
  "|          :|\n"
  "+   +   +   +\n"
  "|  :      G:|\n"
  "+---+---+---+\n",

  "+---+---+---+---+\n"
  "|     S         |\n"
  "+   +---+   +   +\n"
  "|  :            |\n"
  "+---+   +---+   +\n"
  "| G        :    |\n"
  "+---+---+---+---+\n",

  "+---+---+---+---+\n"
  "|           |   |\n"
  "+   +   +   +   +\n"
  "|  :   :|     G:|\n"
  "+   +   +---+   +\n"
  "| S |  :|  :|  :|\n"
  "+---+---+---+---+\n",

  /* Two goals, of which one is walled off. */
  "+---+---+---+---+\n"
  "| G |      :    |\n"
  "+---+   +   +   +\n"
  "| S    :|       |\n"
  "+   +   +---+   +\n"
  "|             G |\n"
  "+---+---+---+---+\n",
};

/* Then larger ones, for mistakes that nobody has thought of. */
static const ClewRecipe RECIPES[] = {
  { .width = 4, .height = 4, .loop_percent = CLEW_EMPTY_GRID, .seed = 1 },
  { .width = 5, .height = 4, .loop_percent = 50, .rough_percent = 30, .seed = 2 },
  { .width = 5, .height = 5, .seed = 3 },
  { .width = 6, .height = 5, .loop_percent = 70, .rough_percent = 30, .seed = 4 },
  { .width = 6, .height = 6, .loop_percent = 30, .rough_percent = 20, .seed = 5 },
  { .width = 7, .height = 7, .loop_percent = 50, .rough_percent = 30, .seed = 6 },
  { .width = 9, .height = 7, .loop_percent = 20, .seed = 7 },
  { .width = 9, .height = 9, .loop_percent = 40, .rough_percent = 25, .seed = 8 },
};

static ClewMaze *
build_from_drawing (const char *drawing)
{
  g_auto (GStrv) lines = g_strsplit (drawing, "\n", -1);
  ClewMaze *maze = clew_maze_new ((int) strlen (lines[0]) / 4, (int) g_strv_length (lines) / 2 - 1);

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    {
      const int column = 4 * clew_maze_x (maze, cell) + 1;
      const char *inside = &lines[2 * clew_maze_y (maze, cell) + 1][column];

      if (inside[3] == ' ')
        clew_maze_carve (maze, cell, CLEW_EAST);
      if (lines[2 * clew_maze_y (maze, cell) + 2][column] == ' ')
        clew_maze_carve (maze, cell, CLEW_SOUTH);
      if (memchr (inside, 'S', 3) != NULL)
        maze->start = cell;
      if (memchr (inside, 'G', 3) != NULL)
        clew_maze_add_goal (maze, cell);
      if (memchr (inside, ':', 3) != NULL)
        clew_maze_set_terrain (maze, cell, CLEW_TERRAIN_ROUGH);
    }
  return maze;
}

guint
clew_exam_count_mazes (void)
{
  return G_N_ELEMENTS (DRAWINGS) + G_N_ELEMENTS (RECIPES);
}

ClewMaze *
clew_exam_build_maze (guint index)
{
  if (index < G_N_ELEMENTS (DRAWINGS))
    return build_from_drawing (DRAWINGS[index]);
  return clew_recipe_build (&RECIPES[index - G_N_ELEMENTS (DRAWINGS)], NULL);
}
