/* SPDX-License-Identifier: GPL-3.0-or-later */

/* clew-cli scenario: checks a solver against the known answers of a Moving AI scenario. */

#include "clew-command.h"
#include "clew-error.h"
#include "clew-io.h"
#include "clew-json.h"
#include "clew-lines.h"
#include "clew-options.h"
#include "clew-paths.h"
#include "clew-scenario.h"
#include "clew-terminal.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_LISTED_MISMATCHES 20

typedef struct
{
  int line;
  double expected;
  double cost; /* NAN for no path */
} Mismatch;

typedef struct
{
  GFile *file;
  const ClewSolver *solver;
  const char *map_name;
  ClewMaze *map;
  ClewWorkspace *workspace;
  guint n_matches;
  guint n_skipped;
  GArray *mismatches;
  guint64 expanded;
  double seconds;
} Trial;

static void
trial_clear (Trial *trial)
{
  g_clear_pointer (&trial->workspace, clew_workspace_free);
  g_clear_pointer (&trial->map, clew_maze_unref);
  g_array_unref (trial->mismatches);
  g_object_unref (trial->file);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Trial, trial_clear)

static gboolean
load_map (Trial *trial, const ClewScenarioRow *row, GError **error)
{
  if (trial->map == NULL || row->map != trial->map_name)
    {
      g_autoptr (GFile) file = clew_scenario_locate_map (trial->file, row);
      g_autoptr (ClewMazeFile) opened = clew_path_protect (g_file_peek_path (file), error)
                                          ? clew_maze_file_open (file, NULL, error)
                                          : NULL;

      g_clear_pointer (&trial->workspace, clew_workspace_free);
      g_clear_pointer (&trial->map, clew_maze_unref);
      trial->map_name = row->map;
      trial->map = opened != NULL ? g_steal_pointer (&opened->maze) : NULL;
      if (trial->map == NULL)
        return FALSE;
      trial->workspace = clew_workspace_new (trial->map);
    }
  if (row->width == trial->map->width && row->height == trial->map->height)
    return TRUE;

  g_autofree char *name = clew_io_name (trial->file);

  clew_line_fail (row->line, error, _ ("The row is for a map of %d × %d, but “%s” is %d × %d."),
                  row->width, row->height, row->map, trial->map->width, trial->map->height);
  clew_io_blame_reading (error, name);
  return FALSE;
}

static gboolean
run_row (Trial *trial, const ClewScenarioRow *row, GError **error)
{
  if (!load_map (trial, row, error))
    return FALSE;

  const ClewMaze *map = trial->map;
  const ClewQuery query = {
    .maze = map,
    .from = clew_maze_cell (map, row->start_x, row->start_y),
    .to = clew_maze_cell (map, row->goal_x, row->goal_y),
    .options.diagonal = trial->solver->takes_diagonals,
    .workspace = trial->workspace,
  };

  if (clew_maze_terrain (map, query.from) == CLEW_TERRAIN_SOLID ||
      clew_maze_terrain (map, query.to) == CLEW_TERRAIN_SOLID)
    {
      trial->n_skipped++;
      return TRUE;
    }

  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (ClewSolution) solution = clew_solve (trial->solver, &query, NULL, error);

  if (solution == NULL)
    return FALSE;

  const gboolean found = solution->outcome == CLEW_SEARCH_FOUND;
  const Mismatch result = { row->line, row->length, found ? solution->cost : NAN };

  trial->seconds += g_timer_elapsed (timer, NULL);
  trial->expanded += solution->expanded;
  if (found ? fabs (result.cost - row->length) <= CLEW_SCENARIO_TOLERANCE : row->length == 0)
    trial->n_matches++;
  else
    g_array_append_val (trial->mismatches, result);
  return TRUE;
}

static void
print_json (const Trial *trial, guint n_rows, GString *out)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_string_member (object, "solver", trial->solver->id);
  json_object_set_int_member (object, "rows", n_rows);
  json_object_set_int_member (object, "matches", trial->n_matches);
  json_object_set_int_member (object, "mismatches", trial->mismatches->len);
  json_object_set_int_member (object, "skipped", trial->n_skipped);
  json_object_set_int_member (object, "expanded", trial->expanded);
  json_object_set_double_member (object, "seconds", trial->seconds);

  JsonArray *rows = clew_json_add_array (object, "mismatched_rows");

  for (guint i = 0; i < trial->mismatches->len; i++)
    {
      const Mismatch mismatch = g_array_index (trial->mismatches, Mismatch, i);
      JsonObject *row = json_object_new ();

      json_object_set_int_member (row, "line", mismatch.line);
      json_object_set_double_member (row, "expected", mismatch.expected);
      if (isnan (mismatch.cost))
        json_object_set_null_member (row, "cost");
      else
        json_object_set_double_member (row, "cost", mismatch.cost);
      json_array_add_object_element (rows, row);
    }
  clew_print_json (out, object);
}

static void
print_text (const Trial *trial, GString *out)
{
  for (guint i = 0; i < MIN (trial->mismatches->len, MAX_LISTED_MISMATCHES); i++)
    {
      const Mismatch mismatch = g_array_index (trial->mismatches, Mismatch, i);

      if (isnan (mismatch.cost))
        g_string_append_printf (out, _ ("Line %d: expected %.2f, found no path\n"), mismatch.line,
                                mismatch.expected);
      else
        g_string_append_printf (out, _ ("Line %d: expected %.2f, found %.2f\n"), mismatch.line,
                                mismatch.expected, mismatch.cost);
    }
  if (trial->mismatches->len > MAX_LISTED_MISMATCHES)
    g_string_append_printf (out, "%s\n", _ ("There are more, which --json lists."));

  g_string_append_printf (out,
                          _ ("Matches: %u\nMismatches: %u\nSkipped, with an end on a wall: %u\n"),
                          trial->n_matches, trial->mismatches->len, trial->n_skipped);
  g_string_append_printf (out, _ ("Cells expanded: %.0f\nTime: %.3f s\n"), (double) trial->expanded,
                          trial->seconds);
}

static int
by_map (gconstpointer a, gconstpointer b)
{
  return strcmp (((const ClewScenarioRow *) a)->map, ((const ClewScenarioRow *) b)->map);
}

static ClewExit
run (GOptionContext *context, GStrv *args, GString *out, GError **error)
{
  g_autofree char *solver_id = NULL;
  gboolean json = FALSE;
  const GOptionEntry entries[] = {
    { "solver", 0, 0, G_OPTION_ARG_STRING, &solver_id, _ ("How to search (default: astar)"),
      _ ("ID") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, _ ("Print one JSON object") },
    G_OPTION_ENTRY_NULL,
  };
  const ClewSolver *solver = &clew_solvers[CLEW_SOLVER_ASTAR];

  if (!clew_options_parse (context, entries, args, 1, error) ||
      !clew_option_solver (solver_id, &solver, error))
    return CLEW_EXIT_ERROR;

  g_auto (Trial) trial = { g_file_new_for_path ((*args)[0]), solver,
                           .mismatches = g_array_new (FALSE, FALSE, sizeof (Mismatch)) };
  g_autoptr (ClewScenario) scenario = clew_scenario_open (trial.file, NULL, error);

  if (scenario == NULL || !clew_path_protect (g_file_peek_path (trial.file), error))
    return CLEW_EXIT_ERROR;
  if (!solver->takes_diagonals)
    clew_say (_ ("%s makes no diagonal moves, so it can only match on a map that allows none."),
              _ (solver->name));

  /* So that each map is read once. The sort is stable. */
  g_array_sort (scenario->rows, by_map);
  for (guint i = 0; i < scenario->rows->len; i++)
    {
      clew_show_progress (i, scenario->rows->len, NULL);
      if (!run_row (&trial, clew_scenario_get_row (scenario, i), error))
        return CLEW_EXIT_ERROR;
    }

  if (trial.n_skipped == scenario->rows->len)
    {
      g_autofree char *name = clew_io_name (trial.file);

      g_set_error (
        error, CLEW_ERROR, CLEW_ERROR_INVALID,
        _ (
          "Nothing in “%s” could be checked: every row has an end on a wall. Is the right map beside it?"),
        name);
      return CLEW_EXIT_ERROR;
    }

  if (json)
    print_json (&trial, scenario->rows->len, out);
  else
    print_text (&trial, out);
  return trial.mismatches->len == 0 ? CLEW_EXIT_OK : CLEW_EXIT_NO;
}

const ClewCommand clew_scenario_command = {
  .id = "scenario",
  .operands = N_ ("FILE"),
  .summary = N_ ("Check a solver against a Moving AI scenario"),
  .example = "arena.map.scen --solver jps",
  .run = run,
};
