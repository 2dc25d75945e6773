/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "search-test.h"

static ClewMaze *
new_tile_map (ClewRandom *random, int width, int height)
{
  ClewMaze *maze = clew_maze_new (width, height);
  const guint solid = clew_random_below (random, 40);
  const guint water = clew_random_chance (random, 25) ? clew_random_below (random, 100) : 0;

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    if (cell > 0 && clew_random_chance (random, solid))
      clew_maze_set_terrain (maze, cell, CLEW_TERRAIN_SOLID);
    else if (clew_random_chance (random, water))
      clew_maze_set_terrain (maze, cell, CLEW_TERRAIN_WATER);
  clew_maze_connect_tiles (maze);
  return maze;
}

static ClewMaze *
new_grid (ClewRandom *random, int width, int height)
{
  const guint kind = clew_random_below (random, 3);

  if (kind == 0)
    return new_tile_map (random, width, height);

  ClewMaze *maze = clew_maze_new (width, height);

  if (kind == 1 && MIN (width, height) >= CLEW_RECIPE_MIN_SIDE)
    {
      clew_generators[CLEW_GENERATOR_BACKTRACKER].carve (maze, random, NULL);
      clew_add_loops (maze, 20 * clew_random_below (random, 3), random, NULL);
    }
  else
    {
      clew_add_loops (maze, 50 + 5 * clew_random_below (random, 11), random, NULL);
    }
  return maze;
}

static ClewCell
pick_walkable (const ClewMaze *maze, ClewRandom *random)
{
  ClewCell cell;

  do
    cell = clew_random_below (random, clew_maze_n_cells (maze));
  while (clew_maze_terrain (maze, cell) == CLEW_TERRAIN_SOLID);
  return cell;
}

ClewMaze *
test_varied_maze (ClewRandom *random, int max_side)
{
  static const guint goal_counts[] = { 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 5, 24 };
  const int width = 1 + clew_random_below (random, max_side);
  const int height = 1 + clew_random_below (random, max_side);
  const guint rough = clew_random_chance (random, 40) ? 35 : 0;
  ClewMaze *maze = new_grid (random, width, height);

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    if (clew_maze_terrain (maze, cell) == CLEW_TERRAIN_FLOOR && clew_random_chance (random, rough))
      clew_maze_set_terrain (maze, cell, CLEW_TERRAIN_ROUGH);

  maze->start = pick_walkable (maze, random);
  for (guint n = goal_counts[clew_random_below (random, G_N_ELEMENTS (goal_counts))]; n > 0; n--)
    clew_maze_add_goal (maze, pick_walkable (maze, random));
  return maze;
}

ClewSolverOptions
test_varied_options (ClewRandom *random, const ClewSolver *solver)
{
  static const double weights[] = { 0, 0, 1, 0.5, 1.5, CLEW_MAX_WEIGHT };
  ClewSolverOptions options = { .diagonal =
                                  solver->takes_diagonals && clew_random_chance (random, 50) };

  if (clew_random_chance (random, 50))
    {
      options.heuristic = &clew_heuristics[clew_random_below (random, CLEW_N_HEURISTICS)];
      options.weight = weights[clew_random_below (random, G_N_ELEMENTS (weights))];
    }
  return options;
}

double
test_move_cost (const ClewMaze *maze, ClewCell from, ClewCell to, gboolean diagonal)
{
  const int dx = clew_maze_x (maze, to) - clew_maze_x (maze, from);
  const int dy = clew_maze_y (maze, to) - clew_maze_y (maze, from);
  const ClewDirection across = dx > 0 ? CLEW_EAST : CLEW_WEST;
  const ClewDirection down = dy > 0 ? CLEW_SOUTH : CLEW_NORTH;
  const double entry = clew_maze_terrain (maze, to) == CLEW_TERRAIN_ROUGH ? 3 : 1;

  if (abs (dx) + abs (dy) == 1)
    return clew_maze_is_open (maze, from, dx != 0 ? across : down) ? entry : INFINITY;
  if (diagonal && abs (dx) == 1 && abs (dy) == 1 && clew_maze_is_open (maze, from, across) &&
      clew_maze_is_open (maze, from + dx, down) && clew_maze_is_open (maze, from, down) &&
      clew_maze_is_open (maze, to - dx, across))
    return sqrt (2) * entry;
  return INFINITY;
}

/* Passes each improvement on to the neighbours until none is left. */
double *
test_costs_from (const ClewMaze *maze, ClewCell from, gboolean diagonal)
{
  double *costs = g_new0 (double, clew_maze_n_cells (maze));
  g_autoptr (GArray) improved = clew_route_new ();

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    costs[cell] = cell == from ? 0 : INFINITY;
  g_array_append_val (improved, from);

  for (guint i = 0; i < improved->len; i++)
    {
      const ClewCell cell = clew_route_get (improved, i);
      const int x = clew_maze_x (maze, cell);
      const int y = clew_maze_y (maze, cell);

      for (int ny = MAX (0, y - 1); ny <= MIN (maze->height - 1, y + 1); ny++)
        for (int nx = MAX (0, x - 1); nx <= MIN (maze->width - 1, x + 1); nx++)
          {
            const ClewCell next = clew_maze_cell (maze, nx, ny);
            const double cost = costs[cell] + test_move_cost (maze, cell, next, diagonal);

            if (cost < costs[next] - 1e-9)
              {
                costs[next] = cost;
                g_array_append_val (improved, next);
              }
          }
    }
  return costs;
}

static double
measure (const char *id, double dx, double dy)
{
  if (g_str_equal (id, "manhattan") || g_str_equal (id, "steps"))
    return dx + dy;
  if (g_str_equal (id, "euclidean"))
    return hypot (dx, dy);
  if (g_str_equal (id, "squared-euclidean"))
    return dx * dx + dy * dy;
  return fabs (dx - dy) + sqrt (2) * fmin (dx, dy);
}

double
test_guess (const ClewMaze *maze, const ClewSolverOptions *options, ClewCell from, ClewCell to)
{
  const char *usual = options->diagonal ? "octile" : "manhattan";
  const guint n_goals = to != CLEW_NO_CELL ? 1 : maze->goals->len;
  double nearest = n_goals > 0 ? INFINITY : 0;

  for (guint i = 0; i < n_goals; i++)
    {
      const ClewCell goal = to != CLEW_NO_CELL ? to : clew_route_get (maze->goals, i);

      nearest = fmin (nearest, measure (options->heuristic != NULL ? options->heuristic->id : usual,
                                        abs (clew_maze_x (maze, from) - clew_maze_x (maze, goal)),
                                        abs (clew_maze_y (maze, from) - clew_maze_y (maze, goal))));
    }
  return options->weight > 0 ? options->weight * nearest : nearest;
}

static gboolean
keep_frame (const ClewEvent *events, guint n_events, gpointer all)
{
  g_array_append_vals (all, events, n_events);
  return TRUE;
}

GArray *
test_trace (const ClewSolver *solver, const ClewQuery *query)
{
  GArray *events = g_array_new (FALSE, FALSE, sizeof (ClewEvent));
  ClewTrace trace = { .deliver = keep_frame, .user_data = events };

  clew_solution_free (clew_solve (solver, query, &trace, NULL));
  return events;
}
