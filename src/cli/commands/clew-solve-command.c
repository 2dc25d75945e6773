/* SPDX-License-Identifier: GPL-3.0-or-later */

/* clew-cli solve: a route through a maze file. */

#include "clew-command.h"
#include "clew-maze-text.h"
#include "clew-opening.h"
#include "clew-options.h"
#include "clew-terminal.h"

#include <glib/gi18n.h>

/* The widest drawing that fits a wide terminal. */
#define MAX_DRAWN_SIDE 40

typedef struct
{
  const ClewSolver *solver;
  ClewQuery query;
  const ClewSolution *solution;
  double seconds;
} Report;

static void
print_json_number (GString *out, const char *key, gboolean known, double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (out, ",\"%s\":%s", key,
                          known ? g_ascii_dtostr (text, sizeof text, value) : "null");
}

/* Not through json-glib, whose tree for a route of millions of cells would outweigh the maze. */
static void
print_json (const Report *report, GString *out)
{
  const ClewMaze *maze = report->query.maze;
  const ClewSolution *solution = report->solution;
  const gboolean found = solution->outcome == CLEW_SEARCH_FOUND;

  g_string_append_printf (out, "{\"solver\":\"%s\",\"found\":%s,\"gave_up\":%s", report->solver->id,
                          found ? "true" : "false",
                          solution->outcome == CLEW_SEARCH_GAVE_UP ? "true" : "false");
  print_json_number (out, "cost", found, solution->cost);
  print_json_number (out, "steps", found, solution->route->len - 1.0);
  print_json_number (out, "expanded", TRUE, solution->expanded);
  print_json_number (out, "peak_frontier", TRUE, solution->peak_frontier);
  print_json_number (out, "seconds", TRUE, report->seconds);

  g_string_append (out, ",\"path\":[");
  for (guint i = 0; i < solution->route->len; i++)
    g_string_append_printf (out, "%s[%d,%d]", i > 0 ? "," : "",
                            clew_maze_x (maze, clew_route_get (solution->route, i)),
                            clew_maze_y (maze, clew_route_get (solution->route, i)));
  g_string_append (out, "]}\n");
}

static void
print_drawing (const ClewMaze *maze, const GArray *route, GString *out)
{
  g_autoptr (ClewMaze) marked = clew_maze_copy (maze);

  marked->start = clew_route_get (route, 0);
  clew_maze_clear_goals (marked);
  clew_maze_add_goal (marked, clew_route_get (route, route->len - 1));

  g_autoptr (GString) drawing = clew_maze_write_text (marked);

  for (guint i = 1; i + 1 < route->len; i++)
    g_string_overwrite (drawing, clew_maze_text_offset (maze, clew_route_get (route, i)), " . ");
  g_string_append_printf (out, "%s\n", drawing->str);
}

static void
print_text (const Report *report, GString *out)
{
  const ClewMaze *maze = report->query.maze;
  const ClewSolution *solution = report->solution;
  const char *guarantee;

  if (solution->outcome == CLEW_SEARCH_FOUND)
    {
      if (clew_maze_is_square (maze) && MAX (maze->width, maze->height) <= MAX_DRAWN_SIDE)
        print_drawing (maze, solution->route, out);
      clew_solver_guarantees_best (report->solver, &report->query, &guarantee);
      /* Translators: an algorithm, and a sentence that says whether the route is the best. */
      g_string_append_printf (out, _ ("%s found a route. %s\n"), _ (report->solver->name),
                              guarantee);
      g_string_append_printf (out, _ ("Steps: %u\nCost: %.10g\n"), solution->route->len - 1,
                              solution->cost);
    }
  else
    {
      g_string_append_printf (out, "%s\n",
                              solution->reason != NULL ? solution->reason : _ ("No path"));
    }
  g_string_append_printf (out, _ ("Cells expanded: %u\nTime: %.3f ms\n"), solution->expanded,
                          1000 * report->seconds);
}

static ClewExit
run (GOptionContext *context, GStrv *args, GString *out, GError **error)
{
  g_auto (ClewOpenFlags) open_flags = { 0 };
  g_auto (ClewSearchFlags) flags = { 0 };
  g_autofree char *solver = NULL;
  gboolean json = FALSE;
  const GOptionEntry entries[] = {
    { "solver", 0, 0, G_OPTION_ARG_STRING, &solver, _ ("How to search (default: astar)"),
      _ ("ID") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, _ ("Print one JSON object") },
    G_OPTION_ENTRY_NULL,
  };
  Report report = { &clew_solvers[CLEW_SOLVER_ASTAR] };
  ClewSolverOptions options = { 0 };

  clew_search_flags_add (&flags, context);
  clew_open_flags_add (&open_flags, context);
  if (!clew_options_parse (context, entries, args, 1, error) ||
      !clew_option_solver (solver, &report.solver, error) ||
      !clew_search_flags_read (&flags, &options, error))
    return CLEW_EXIT_ERROR;

  g_autoptr (ClewMazeFile) opened = clew_open_flags_open (&open_flags, (*args)[0], error);

  if (opened == NULL)
    return CLEW_EXIT_ERROR;

  report.query = clew_query_for_maze (opened->maze);
  report.query.options = options;
  if (opened->note != NULL)
    clew_say ("%s", opened->note);
  clew_show_busy ();

  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (ClewSolution) solution = clew_solve (report.solver, &report.query, NULL, error);

  if (solution == NULL)
    return CLEW_EXIT_ERROR;

  report.solution = solution;
  report.seconds = g_timer_elapsed (timer, NULL);
  if (json && solution->reason != NULL)
    clew_say ("%s", solution->reason);
  if (json)
    print_json (&report, out);
  else
    print_text (&report, out);
  return solution->outcome == CLEW_SEARCH_FOUND ? CLEW_EXIT_OK : CLEW_EXIT_NO;
}

const ClewCommand clew_solve_command = {
  .id = "solve",
  .operands = N_ ("FILE"),
  .summary = N_ ("Find a route through a maze file"),
  .example = "maze.txt --solver astar --from 0,0 --to 9,4 --json",
  .run = run,
};
