/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "classic/clew-classic.h"
#include "clew-code.h"
#include "clew-distances.h"
#include "clew-maze-file.h"
#include "clew-playback.h"
#include "clew-steering.h"
#include "duel/clew-duel.h"
#include "session-test.h"

#include <math.h>

static guint
cost_of_move (const ClewMaze *maze, ClewCell from, ClewCell to)
{
  return (clew_maze_terrain (maze, to) == CLEW_TERRAIN_ROUGH ? 3 : 1) +
         (maze->shape == CLEW_SHAPE_WEAVE && clew_maze_manhattan (maze, from, to) == 2);
}

/* Dijkstra's algorithm, with a search of all cells in place of a heap. */
static guint
find_lowest (const ClewMaze *maze, ClewCell from, ClewCell to, gboolean by_cost)
{
  const guint n_cells = clew_maze_n_cells (maze);
  g_autofree guint *costs = memset (g_new (guint, n_cells), 0xff, n_cells * sizeof (guint));
  g_autofree gboolean *done = g_new0 (gboolean, n_cells);

  costs[from] = 0;
  for (ClewCell cell = from; cell != to;)
    {
      done[cell] = TRUE;
      for (ClewDirection side = 0; side < CLEW_MAX_SIDES; side++)
        if (clew_maze_is_open (maze, cell, side))
          {
            const ClewCell next = clew_maze_neighbour (maze, cell, side);

            costs[next] =
              MIN (costs[next], costs[cell] + (by_cost ? cost_of_move (maze, cell, next) : 1));
          }
      cell = to;
      for (ClewCell other = 0; other < n_cells; other++)
        if (!done[other] && costs[other] < costs[cell])
          cell = other;
    }
  return costs[to];
}

static ClewCell
pick_floor (const ClewMaze *maze, ClewRandom *random)
{
  ClewCell cell;

  do
    cell = clew_random_below (random, clew_maze_n_cells (maze));
  while (clew_maze_is_solid (maze, cell));
  return cell;
}

static ClewMaze *
new_maze (ClewRandom *random)
{
  ClewRecipe recipe = test_random_shaped_recipe (random);

  recipe.loop_percent =
    clew_random_chance (random, 25) ? 0 : clew_random_below (random, CLEW_EMPTY_GRID + 1);
  recipe.rough_percent = clew_random_chance (random, 50) ? 30 : 0;
  return clew_recipe_build (&recipe, NULL);
}

static void
check_solver (const ClewSolver *solver, const ClewQuery *query, guint lowest, guint fewest)
{
  g_autoptr (ClewSolution) solution = clew_solve (solver, query, NULL, NULL);
  guint cost = 0;

  if (solution == NULL)
    {
      g_assert_cmpstr (solver->id, ==, "jps");
      return;
    }
  if (solution->outcome == CLEW_SEARCH_GAVE_UP && solver->giving_up != NULL)
    return;

  const GArray *route = solution->route;

  g_assert_cmpint (solution->outcome, ==, CLEW_SEARCH_FOUND);
  g_assert_cmpuint (clew_route_get (route, 0), ==, query->from);
  g_assert_cmpuint (clew_route_get (route, route->len - 1), ==, query->to);
  test_assert_walkable (query->maze, route);
  for (guint i = 1; i < route->len; i++)
    cost += cost_of_move (query->maze, clew_route_get (route, i - 1), clew_route_get (route, i));
  g_assert_cmpfloat (solution->cost, ==, cost);
  if (clew_solver_guarantees_best (solver, query, NULL))
    g_assert_cmpuint (cost, ==, lowest);
  else if (solver->lowest_cost)
    g_assert_nonnull (query->options.heuristic);
  if (solver->fewest_steps && !solver->lowest_cost)
    g_assert_cmpuint (route->len - 1, ==, fewest);
}

static void
test_solvers_equal_dijkstra (void)
{
  ClewRandom random = { 5 };

  for (int round = 0; round < 400; round++)
    {
      g_autoptr (ClewMaze) maze = new_maze (&random);
      ClewQuery query = { maze, pick_floor (maze, &random) };

      query.to = pick_floor (maze, &random);
      if (round % 2 == 1)
        query.options.heuristic = &clew_heuristics[clew_random_below (&random, CLEW_N_HEURISTICS)];

      const guint lowest = find_lowest (maze, query.from, query.to, TRUE);
      const guint fewest = find_lowest (maze, query.from, query.to, FALSE);

      for (ClewSolverId id = 0; id < CLEW_N_SOLVERS; id++)
        check_solver (&clew_solvers[id], &query, lowest, fewest);
    }
}

static void
test_the_wall_follower_solves_perfect_mazes (void)
{
  ClewRandom random = { 6 };

  for (int round = 0; round < 200; round++)
    {
      const ClewRecipe recipe = test_random_shaped_recipe (&random);
      g_autoptr (ClewMaze) maze = clew_recipe_build (&recipe, NULL);
      g_autoptr (ClewMarks) marks =
        clew_marks_new_solved (maze, &clew_solvers[CLEW_SOLVER_WALL_FOLLOWER]);

      g_assert_cmpuint (marks->route->len, >, 1);
    }
}

static void
test_a_watched_carving_ends_in_the_maze (void)
{
  ClewRandom random = { 7 };

  for (int round = 0; round < 60; round++)
    {
      ClewRecipe recipe = test_random_shaped_recipe (&random);

      recipe.loop_percent = 10;

      g_autoptr (ClewMaze) maze = clew_recipe_build (&recipe, NULL);
      g_autoptr (ClewPlayback) playback = clew_playback_new_carving (&recipe);

      while (!clew_playback_is_finished (playback))
        clew_playback_advance (playback, INFINITY);
      g_assert_cmpmem (clew_playback_get_marks (playback)->maze->cells, clew_maze_n_cells (maze),
                       maze->cells, clew_maze_n_cells (maze));
    }
}

static void
pass (ClewSteering *steering, ClewGame *game, guint ticks)
{
  clew_steering_steer (steering, game);
  while (ticks-- > 0)
    clew_steering_tick (steering, game);
}

/* As fingers do it: the second key lands a little after the first. */
static void
tap (ClewSteering *steering, ClewGame *game, ClewBearing keys, gboolean swapped)
{
  const gboolean is_chord = keys.partner != CLEW_NO_DIRECTION;

  clew_steering_press (steering, is_chord && swapped ? keys.partner : keys.key);
  pass (steering, game, 4);
  if (is_chord)
    clew_steering_press (steering, swapped ? keys.key : keys.partner);
  pass (steering, game, 6);
  clew_steering_release (steering, keys.key);
  clew_steering_release (steering, keys.partner);
  pass (steering, game, 30);
}

static void
check_every_way (ClewMaze *maze, ClewCell cell, ClewRandom *random)
{
  maze->start = cell;

  g_autoptr (ClewLevel) level = clew_level_new (maze, NULL, NULL);

  for (ClewDirection side = 0; side < CLEW_MAX_SIDES && level != NULL; side++)
    if (clew_maze_is_open (maze, cell, side))
      {
        g_autoptr (ClewGame) game = clew_classic_new (level, &clew_classic_tuning);

        tap (&(ClewSteering){ 0 }, game, clew_bearing_for_side (maze, cell, side),
             clew_random_chance (random, 50));
        g_assert_cmpuint (game->steps, ==, 1);
        g_assert_cmpuint (game->mouse.cell, ==, clew_maze_neighbour (maze, cell, side));
      }
}

static void
test_the_arrows_reach_every_neighbour (void)
{
  ClewRandom random = { 8 };

  for (ClewShapeId shape = 0; shape < CLEW_N_SHAPES; shape++)
    for (guint loops = 0; loops <= CLEW_EMPTY_GRID; loops += 50)
      {
        const int side = shape == CLEW_SHAPE_CIRCLE ? 14 : 8;
        g_autoptr (ClewMaze) maze = clew_recipe_build (
          &(ClewRecipe){ .width = side, .height = side, .loop_percent = loops, .shape = shape },
          NULL);

        for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
          if (!clew_maze_is_solid (maze, cell))
            check_every_way (maze, cell, &random);
      }
}

/* Beyond the rings that the test above walks. */
static void
test_the_arrows_reach_every_neighbour_of_a_large_circle (void)
{
  g_autoptr (ClewMaze) maze = clew_recipe_build (
    &(ClewRecipe){
      .width = 50, .height = 50, .loop_percent = CLEW_EMPTY_GRID, .shape = CLEW_SHAPE_CIRCLE },
    NULL);

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    for (ClewDirection side = 0; side < CLEW_MAX_SIDES; side++)
      if (clew_maze_is_open (maze, cell, side))
        g_assert_cmpuint (clew_bearing_find_side (clew_bearing_for_side (maze, cell, side), maze,
                                                  cell, (ClewPoint){ 1, 0 }),
                          ==, side);
}

static ClewGame *
store_and_load (const ClewGame *game)
{
  ClewGame *loaded = test_store_and_load (game);

  g_assert_true (clew_maze_equal (loaded->maze, game->maze));
  g_assert_cmpuint (loaded->mouse.cell, ==, game->mouse.cell);
  return loaded;
}

static void
test_files_and_saves (void)
{
  ClewRandom random = { 9 };

  for (int round = 0; round < 150; round++)
    {
      g_autoptr (ClewMaze) maze = new_maze (&random);
      g_autoptr (GBytes) bytes = clew_maze_encode (maze, &clew_formats[CLEW_FORMAT_CLEW], NULL);
      g_autoptr (ClewMazeFile) opened = clew_maze_file_open_bytes (bytes, "maze", NULL, NULL);
      g_autoptr (ClewLevel) level = clew_level_new (opened->maze, NULL, NULL);
      g_autoptr (GArray) route = clew_level_find_shortest_route (level);

      g_assert_true (clew_maze_equal (opened->maze, maze));
      g_array_set_size (route, route->len / 2);

      g_autoptr (ClewGame) game =
        clew_classic_follow (clew_classic_new (level, &clew_classic_tuning), route);
      g_autoptr (GArray) hint = clew_classic_find_hint (clew_game_as_classic (game));

      g_assert_true (clew_classic_take_hint (clew_game_as_classic (game), hint));

      g_autoptr (ClewGame) loaded = store_and_load (game);

      g_assert_cmpuint (clew_game_as_classic (loaded)->hint->len, ==, hint->len);
    }
}

static void
test_duels_are_even (void)
{
  for (guint32 seed = 0; seed < 100; seed++)
    {
      const ClewSolver *solver = &clew_solvers[CLEW_SOLVER_DFS];
      g_autoptr (ClewGame) game = clew_duel_new (&(ClewDuelSetup){
        { { .solver = solver }, { .solver = solver } }, seed, seed % CLEW_N_SHAPES });
      const ClewCell cheese = clew_route_get (game->maze->goals, 0);

      g_assert_cmpuint (game->maze->shape, ==, seed % CLEW_N_SHAPES);
      g_assert_cmpfloat (clew_cell_centre (game->maze, game->mice[0].cell).x, <,
                         clew_cell_centre (game->maze, game->mice[1].cell).x);
      g_assert_cmpuint (find_lowest (game->maze, game->mice[0].cell, game->mice[1].cell, FALSE), ==,
                        2 * find_lowest (game->maze, game->mice[1].cell, cheese, FALSE));
      clew_game_set_run (game, NULL, NULL, CLEW_UNRANKED_OWN);
      clew_game_advance (game, 100000);
      g_assert_true (clew_game_as_duel (game)->round_is_over);
      clew_game_free (store_and_load (game));
    }
}

static void
test_a_shaped_game_is_unranked_and_resumes (Desk *desk, gconstpointer data)
{
  GSettings *settings = clew_profile_get_settings (desk_get_player (desk));

  g_settings_set_string (settings, "shape", "hexagon");
  g_settings_set_string (settings, "outline", "heart");
  g_settings_set_boolean (settings, "lantern", TRUE);

  const ClewGame *game =
    desk_open (desk, clew_session_new_preferred (&desk->host, &clew_classic_mode));
  g_autoptr (ClewMaze) maze = clew_maze_ref (game->maze);

  g_assert_true (maze->shape == CLEW_SHAPE_HEXAGON && maze->is_cut_out);
  g_assert_true (clew_game_is_unranked (game));
  g_assert_true (clew_session_act (
    desk->session,
    clew_distances_descend (clew_game_as_classic (game)->level->to_goal, maze, maze->start)));
  desk_restart (desk);
  game = desk_open (
    desk, clew_session_new_from_save (&desk->host, desk_get_autosave (desk, &clew_classic_mode)));
  g_assert_true (clew_maze_equal (game->maze, maze));
  g_assert_cmpuint (game->steps, ==, 1);
}

static const char *
find_fixture (const char *name)
{
  return g_test_get_filename (G_TEST_DIST, "fixtures", "shapes-v2", name, NULL);
}

static void
test_stored_codes (void)
{
  g_autofree char *table = NULL;

  g_assert_true (g_file_get_contents (find_fixture ("expected.tsv"), &table, NULL, NULL));

  g_auto (GStrv) lines = g_strsplit (g_strchomp (table), "\n", 0);

  for (char **line = lines + 1; *line != NULL; line++)
    {
      g_auto (GStrv) columns = g_strsplit (*line, "\t", 0);
      g_autoptr (GFile) file = g_file_new_for_path (find_fixture (columns[0]));
      g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);
      g_autoptr (ClewMazeFile) stored = clew_maze_file_open_bytes (bytes, *line, NULL, NULL);
      ClewRecipe recipe;

      g_assert_true (clew_code_parse (columns[3], &recipe, NULL));

      g_autoptr (ClewMaze) maze = clew_recipe_build (&recipe, NULL);
      g_autofree char *code = clew_code_format (&recipe);

      test_assert_same_maze (maze, stored->maze);
      g_assert_cmpstr (code, ==, columns[3]);
    }
}

static void
test_stored_saves (void)
{
  g_autoptr (ClewSave) classic = clew_file_peek (find_fixture ("classic.json"), &clew_save_format);
  g_autoptr (ClewSave) duel = clew_file_peek (find_fixture ("duel.json"), &clew_save_format);
  const ClewGame *walk = clew_save_get_game (classic);
  const ClewGame *race = clew_save_get_game (duel);

  g_assert_true (walk->maze->shape == CLEW_SHAPE_HEXAGON && walk->maze->is_cut_out);
  g_assert_cmpuint (walk->steps, ==, 6);
  g_assert_cmpuint (race->maze->shape, ==, CLEW_SHAPE_CIRCLE);
  g_assert_cmpuint (race->mice[1].cell, ==, clew_maze_cell (race->maze, 18, 7));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/shapes/solvers", test_solvers_equal_dijkstra);
  g_test_add_func ("/shapes/wall-follower", test_the_wall_follower_solves_perfect_mazes);
  g_test_add_func ("/shapes/carving", test_a_watched_carving_ends_in_the_maze);
  g_test_add_func ("/shapes/arrows", test_the_arrows_reach_every_neighbour);
  g_test_add_func ("/shapes/large-circle", test_the_arrows_reach_every_neighbour_of_a_large_circle);
  g_test_add_func ("/shapes/files-and-saves", test_files_and_saves);
  g_test_add_func ("/shapes/stored-codes", test_stored_codes);
  g_test_add_func ("/shapes/stored-saves", test_stored_saves);
  g_test_add_func ("/shapes/duels", test_duels_are_even);
  desk_add_test ("/shapes/session", test_a_shaped_game_is_unranked_and_resumes);
  return g_test_run ();
}
