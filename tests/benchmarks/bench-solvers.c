/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Clew's solvers against Boost.Graph's, query by query in turn, on maps from CLEW_TEST_DATA. */

#include "boost-graph.h"
#include "clew-maze-file.h"
#include "clew-moves.h"
#include "clew-scenario.h"
#include "clew-solver.h"

#include <math.h>
#include <time.h>

#define N_QUERIES 300
#define N_ROUNDS 3
#define EXIT_SKIPPED 77

typedef struct
{
  const char *name;
  ClewSolverId solver;
  gboolean diagonal;
  double target;
  const char *only_map; /* to which the target applies; or NULL */
} Contest;

static BoostGraph *
new_graph (const ClewMaze *map, gboolean diagonal)
{
  g_autoptr (GArray) edges = g_array_new (FALSE, FALSE, sizeof (BoostEdge));

  for (ClewCell cell = 0; cell < clew_maze_n_cells (map); cell++)
    for (ClewMoveSet moves = clew_maze_open_moves (map, cell, diagonal); moves != 0;)
      {
        const ClewMove move = clew_moves_take (&moves);
        const BoostEdge edge = { cell, cell + clew_move_offset (map, move),
                                 clew_move_is_diagonal (move) ? G_SQRT2 : 1 };

        g_array_append_val (edges, edge);
      }
  return boost_graph_new (&g_array_index (edges, BoostEdge, 0), edges->len, map->width,
                          map->height);
}

static double
now_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static void
hold (const Contest *contest, const char *name, ClewMaze *map, const ClewScenario *scenario)
{
  BoostGraph *graph = new_graph (map, contest->diagonal);
  g_autoptr (ClewWorkspace) workspace = clew_workspace_new (map);
  double clew_ms = 0;
  double boost_ms = 0;

  for (guint i = 0; i < N_ROUNDS * N_QUERIES; i++)
    {
      const ClewScenarioRow *row =
        clew_scenario_get_row (scenario, i % N_QUERIES * scenario->rows->len / N_QUERIES);
      const ClewQuery query = { map,
                                clew_maze_cell (map, row->start_x, row->start_y),
                                clew_maze_cell (map, row->goal_x, row->goal_y),
                                { .diagonal = contest->diagonal },
                                workspace };
      const double began = now_ms ();
      g_autoptr (ClewSolution) ours =
        clew_solve (&clew_solvers[contest->solver], &query, NULL, NULL);
      const double between = now_ms ();
      const double theirs = contest->solver == CLEW_SOLVER_BFS
                              ? boost_graph_bfs (graph, query.from, query.to)
                              : boost_graph_astar (graph, query.from, query.to, contest->diagonal);

      boost_ms += now_ms () - between;
      clew_ms += between - began;
      g_assert_cmpfloat_with_epsilon (ours->cost, theirs, 1e-6);
      if (contest->diagonal)
        g_assert_cmpfloat_with_epsilon (theirs, row->length, CLEW_SCENARIO_TOLERANCE);
    }
  boost_graph_free (graph);

  g_print ("%-15s %-22s %8.3f %8.3f %7.1f", name, contest->name, clew_ms / N_ROUNDS / N_QUERIES,
           boost_ms / N_ROUNDS / N_QUERIES, boost_ms / clew_ms);
  if (contest->only_map == NULL || g_str_equal (contest->only_map, name))
    g_print ("  target %g: %s", contest->target,
             boost_ms >= contest->target * clew_ms ? "met" : "MISSED");
  g_print ("\n");
}

int
main (void)
{
  static const char *const MAPS[] = { "maze512-1-0", "random512-10-0", "AR0011SR" };
  static const Contest CONTESTS[] = {
    { "BFS, four directions", CLEW_SOLVER_BFS, FALSE, 2 },
    { "A*, four directions", CLEW_SOLVER_ASTAR, FALSE, 4 },
    { "A*, eight directions", CLEW_SOLVER_ASTAR, TRUE, 2 },
    { "JPS against A*", CLEW_SOLVER_JPS, TRUE, 50, "AR0011SR" },
  };

  if (g_getenv ("CLEW_TEST_DATA") == NULL)
    return EXIT_SKIPPED;

  g_print ("%-38s %8s %8s %7s\n", "ms a query", "Clew", "Boost", "ratio");
  for (guint i = 0; i < G_N_ELEMENTS (MAPS); i++)
    {
      g_autofree char *path =
        g_strdup_printf ("%s/movingai/%s.map.scen", g_getenv ("CLEW_TEST_DATA"), MAPS[i]);
      g_autoptr (GFile) file = g_file_new_for_path (path);
      g_autoptr (GError) error = NULL;
      g_autoptr (ClewScenario) scenario = clew_scenario_open (file, NULL, &error);
      g_autoptr (GFile) map_file =
        scenario != NULL ? clew_scenario_locate_map (file, clew_scenario_get_row (scenario, 0))
                         : NULL;
      g_autoptr (ClewMazeFile) map =
        map_file != NULL ? clew_maze_file_open (map_file, NULL, &error) : NULL;

      g_assert_no_error (error);
      for (guint j = 0; j < G_N_ELEMENTS (CONTESTS) && map != NULL; j++)
        hold (&CONTESTS[j], MAPS[i], map->maze, scenario);
    }
  return 0;
}
