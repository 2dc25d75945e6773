/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-lesson.h"

#include <glib/gi18n.h>

#define SOLVER(id) &clew_solvers[CLEW_SOLVER_##id]

/* The figures of two solutions, as words for an answer. */
typedef struct
{
  char *cells[2];
  char *steps[2];
} Figures;

static void
figures_clear (Figures *figures)
{
  for (guint i = 0; i < 2; i++)
    {
      g_free (figures->cells[i]);
      g_free (figures->steps[i]);
    }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Figures, figures_clear)

static Figures
figures_of (const ClewSolution *first, const ClewSolution *second)
{
  Figures figures;

  for (guint i = 0; i < 2; i++)
    {
      const ClewSolution *solution = i == 0 ? first : second;
      const guint steps = MAX (solution->route->len, 1) - 1;

      figures.cells[i] = g_strdup_printf (ngettext ("%'u cell", "%'u cells", solution->expanded),
                                          solution->expanded);
      figures.steps[i] = g_strdup_printf (ngettext ("%'u step", "%'u steps", steps), steps);
    }
  return figures;
}

static double
percent_saved (const ClewSolution *first, const ClewSolution *second)
{
  return 100 - 100.0 * second->expanded / first->expanded;
}

static char *
answer_stack_and_queue (const ClewSolution *dfs, const ClewSolution *bfs)
{
  g_auto (Figures) figures = figures_of (dfs, bfs);

  return g_strdup_printf (
    _ (
      /* Translators: in lessons, each %s is a figure like "40 steps" or "120 cells". */
      "A stack hands back the newest cell, so depth-first search plunges down one corridor: it expanded %s, and its route takes %s. A queue hands back the oldest, so breadth-first search spreads evenly: it expanded %s, and found the shortest route, of %s."),
    figures.cells[0], figures.steps[0], figures.cells[1], figures.steps[1]);
}

static char *
answer_perfect_maze (const ClewSolution *bfs, const ClewSolution *astar)
{
  g_auto (Figures) figures = figures_of (bfs, astar);

  return g_strdup_printf (
    _ (
      "Very little: %.0f%%. A* expanded %s, and breadth-first search %s. The only route winds for %s, so the distance to the goal says almost nothing about the way there."),
    percent_saved (bfs, astar), figures.cells[1], figures.cells[0], figures.steps[1]);
}

static char *
answer_loops (const ClewSolution *bfs, const ClewSolution *astar)
{
  g_auto (Figures) figures = figures_of (bfs, astar);

  return g_strdup_printf (
    _ (
      "Now it saves %.0f%%. A* expanded %s, and breadth-first search %s. With loops the shortest route is nearly direct, at %s, so the heuristic’s guess is close to the truth."),
    percent_saved (bfs, astar), figures.cells[1], figures.cells[0], figures.steps[1]);
}

static char *
answer_overestimate (const ClewSolution *fair, const ClewSolution *squared)
{
  g_auto (Figures) figures = figures_of (fair, squared);

  return g_strdup_printf (
    _ (
      "The shortest route. Squaring guesses far too high, so A* rushes at the goal: it expanded only %s instead of %s, but its route takes %s where %s would do. Only a heuristic that never overestimates keeps the guarantee."),
    figures.cells[1], figures.cells[0], figures.steps[1], figures.steps[0]);
}

static char *
answer_trap (const ClewSolution *greedy, const ClewSolution *astar)
{
  g_auto (Figures) figures = figures_of (greedy, astar);

  return g_strdup_printf (
    _ (
      "No. Greedy search asks only how near the goal looks, so it walks into the trap and keeps to the winding way through it: %s. A* also counts the steps already taken, and goes round the outside in %s."),
    figures.steps[0], figures.steps[1]);
}

static char *
answer_mud (const ClewSolution *bfs, const ClewSolution *dijkstra)
{
  g_auto (Figures) figures = figures_of (bfs, dijkstra);

  return g_strdup_printf (
    _ (
      "No. Breadth-first search counts only steps, so it wades straight through: %s, at a cost of %.0f. Dijkstra’s algorithm adds up costs, and goes round: %s, at a cost of only %.0f."),
    figures.steps[0], bfs->cost, figures.steps[1], dijkstra->cost);
}

static char *
answer_island (const ClewSolution *follower, const ClewSolution *tremaux)
{
  g_auto (Figures) figures = figures_of (follower, tremaux);

  return g_strdup_printf (
    _ (
      "No. The walls around this goal do not touch the outer wall, so the follower passed through %s and came back to where it began. Trémaux’s method marks the passages it has used, so it can let go of the wall: it found a route of %s."),
    figures.cells[0], figures.steps[1]);
}

static void
place_ends (ClewMaze *maze, int start_x, int goal_x, int y)
{
  maze->start = clew_maze_cell (maze, start_x, y);
  clew_maze_clear_goals (maze);
  clew_maze_add_goal (maze, clew_maze_cell (maze, goal_x, y));
}

static void
fill_box (ClewMaze *maze, int left, int top, int right, int bottom, ClewTerrain terrain)
{
  for (int y = top; y <= bottom; y++)
    for (int x = left; x <= right; x++)
      clew_maze_lay_tile (maze, clew_maze_cell (maze, x, y), terrain);
}

/* A tunnel that opens towards the start, and zigzags. */
static void
build_trap (ClewMaze *maze)
{
  place_ends (maze, 1, 23, 8);
  fill_box (maze, 6, 3, 20, 3, CLEW_TERRAIN_SOLID);
  fill_box (maze, 6, 13, 20, 13, CLEW_TERRAIN_SOLID);
  for (int baffle = 0; baffle < 4; baffle++)
    fill_box (maze, 11 + 3 * baffle, 4 + baffle % 2, 11 + 3 * baffle, 11 + baffle % 2,
              CLEW_TERRAIN_SOLID);
}

static void
pour_mud (ClewMaze *maze)
{
  place_ends (maze, 1, 23, 8);
  fill_box (maze, 5, 6, 19, 11, CLEW_TERRAIN_ROUGH);
  fill_box (maze, 7, 4, 17, 13, CLEW_TERRAIN_ROUGH);
}

/* Clears a ring of corridor around the middle, which cuts the walls inside it off from the rest. */
static void
dig_moat (ClewMaze *maze)
{
  const int near = 4;
  const int far = maze->width - 1 - near;

  for (int i = near; i < far; i++)
    {
      clew_maze_carve (maze, clew_maze_cell (maze, i, near), CLEW_EAST);
      clew_maze_carve (maze, clew_maze_cell (maze, i, far), CLEW_EAST);
      clew_maze_carve (maze, clew_maze_cell (maze, near, i), CLEW_SOUTH);
      clew_maze_carve (maze, clew_maze_cell (maze, far, i), CLEW_SOUTH);
    }
  place_ends (maze, 0, maze->width / 2, maze->height / 2);
}

const ClewLesson clew_lessons[CLEW_N_LESSONS] = {
  [CLEW_LESSON_STACK_AND_QUEUE] = {
    .title = N_ ("Stack Against Queue"),
    .question = N_ ("One search keeps its cells on a stack, the other in a queue. What difference does that make?"),
    .recipe = { .width = 17, .height = 17, .loop_percent = 12, .seed = 1 },
    .entrants = { { SOLVER (DFS) }, { SOLVER (BFS) } },
    .answer = answer_stack_and_queue,
  },
  [CLEW_LESSON_PERFECT_MAZE] = {
    .title = N_ ("A* in a Perfect Maze"),
    .question = N_ ("A* knows where the goal is. How much work does that save in a maze with only one route?"),
    .recipe = { .width = 100, .height = 100, .seed = 1 },
    .entrants = { { SOLVER (BFS) }, { SOLVER (ASTAR) } },
    .answer = answer_perfect_maze,
  },
  [CLEW_LESSON_LOOPS] = {
    .title = N_ ("A* with Loops"),
    .question = N_ ("Knock a quarter of the walls out of the same maze. How much does A* save now?"),
    .recipe = { .width = 100, .height = 100, .loop_percent = 25, .seed = 1 },
    .entrants = { { SOLVER (BFS) }, { SOLVER (ASTAR) } },
    .answer = answer_loops,
  },
  [CLEW_LESSON_OVERESTIMATE] = {
    .title = N_ ("Guessing Too High"),
    .question = N_ ("Leaving the square root out of the distance makes A* much faster. What is lost?"),
    .recipe = { .width = 40, .height = 40, .loop_percent = 25, .seed = 3 },
    .entrants = { { SOLVER (ASTAR), { &clew_heuristics[CLEW_HEURISTIC_EUCLIDEAN] } },
                  { SOLVER (ASTAR), { &clew_heuristics[CLEW_HEURISTIC_SQUARED_EUCLIDEAN] } } },
    .answer = answer_overestimate,
  },
  [CLEW_LESSON_TRAP] = {
    .title = N_ ("Greedy in a Trap"),
    .question = N_ ("Does always heading for the goal give the shortest route?"),
    .recipe = { .width = 25, .height = 17, .loop_percent = CLEW_EMPTY_GRID },
    .alter = build_trap,
    .entrants = { { SOLVER (GREEDY) }, { SOLVER (ASTAR) } },
    .answer = answer_trap,
  },
  [CLEW_LESSON_MUD] = {
    .title = N_ ("Stuck in the Mud"),
    .question = N_ ("A step onto rough ground costs three times as much. Is the shortest route still the cheapest?"),
    .recipe = { .width = 25, .height = 17, .loop_percent = CLEW_EMPTY_GRID },
    .alter = pour_mud,
    .entrants = { { SOLVER (BFS) }, { SOLVER (DIJKSTRA) } },
    .answer = answer_mud,
  },
  [CLEW_LESSON_ISLAND] = {
    .title = N_ ("The Island"),
    .question = N_ ("Does keeping one hand on the wall solve every maze?"),
    .recipe = { .width = 15, .height = 15, .seed = 1 },
    .alter = dig_moat,
    .entrants = { { SOLVER (WALL_FOLLOWER) }, { SOLVER (TREMAUX) } },
    .answer = answer_island,
  },
};

ClewMaze *
clew_lesson_new_maze (const ClewLesson *lesson)
{
  ClewMaze *maze = clew_recipe_build (&lesson->recipe, NULL);

  if (lesson->alter != NULL)
    lesson->alter (maze);
  return maze;
}

char *
clew_lesson_answer (const ClewLesson *lesson, const ClewRace *race)
{
  return lesson->answer (clew_race_judge (race, 0).solution, clew_race_judge (race, 1).solution);
}
