/* SPDX-License-Identifier: GPL-3.0-or-later */

/* clew-cli trace: a search, a visit at a time. */

#include "clew-command.h"
#include "clew-narration.h"
#include "clew-opening.h"
#include "clew-options.h"
#include "clew-paths.h"
#include "clew-terminal.h"
#include "clew-transcript.h"

#include <glib/gi18n.h>

/* A NULL @step gives the headings. */
static void
add_row (GPtrArray *cells, const ClewSolver *solver, const ClewSnapshot *step)
{
  const ClewQuantities quantities = clew_solver_get_quantities (solver);

  g_ptr_array_add (cells, step != NULL ? clew_format_number (step->moment.step)
                                       : g_strdup (C_ ("column", "Step")));
  g_ptr_array_add (cells, step != NULL ? clew_format_cell (step->maze, step->taken.cell)
                                       : g_strdup (C_ ("column", "Cell")));
  g_ptr_array_add (cells, step != NULL ? clew_format_cell (step->maze, step->taken.parent)
                                       : g_strdup (C_ ("column", "Parent")));
  for (ClewQuantity quantity = 0; quantity < CLEW_N_QUANTITIES; quantity++)
    if (quantities >> quantity & 1)
      g_ptr_array_add (cells, step != NULL ? clew_format_number (step->taken.figures[quantity])
                                           : g_strdup (clew_quantity_get_name (quantity)));
  g_ptr_array_add (cells, step != NULL ? clew_snapshot_name_changes (step, FALSE)
                                       : g_strdup (C_ ("column", "Added")));
  if (solver->lowest_cost)
    g_ptr_array_add (cells, step != NULL ? clew_snapshot_name_changes (step, TRUE)
                                         : g_strdup (C_ ("column", "Lowered")));
}

static void
print_text (ClewRecording *recording, const ClewSolver *solver, GString *out)
{
  GPtrArray *cells = g_ptr_array_new_with_free_func (g_free);
  ClewSnapshot *step;

  add_row (cells, solver, NULL);

  const guint n_columns = cells->len;

  while ((step = clew_snapshot_new_next_visit (recording)) != NULL)
    {
      add_row (cells, solver, step);
      clew_snapshot_unref (step);
    }
  clew_print_table (out, cells, n_columns);

  g_autoptr (ClewSnapshot) end = clew_snapshot_new (recording, &(ClewScope){ 0 });
  g_autofree char *outcome = clew_snapshot_tell (end);

  g_string_append_printf (out, "%s\n", outcome);
}

static ClewExit
run (GOptionContext *context, GStrv *args, GString *out, GError **error)
{
  g_auto (ClewOpenFlags) open_flags = { 0 };
  g_auto (ClewSearchFlags) flags = { 0 };
  g_autofree char *solver_id = NULL;
  ClewLayoutFlags layout = { 0 };
  const GOptionEntry entries[] = {
    { "solver", 0, 0, G_OPTION_ARG_STRING, &solver_id, _ ("How to search (default: astar)"),
      _ ("ID") },
    G_OPTION_ENTRY_NULL,
  };
  const ClewSolver *solver = &clew_solvers[CLEW_SOLVER_ASTAR];
  ClewSolverOptions options = { 0 };

  clew_search_flags_add (&flags, context);
  clew_layout_flags_add (&layout, context);
  clew_open_flags_add (&open_flags, context);
  if (!clew_options_parse (context, entries, args, 1, error) ||
      !clew_option_solver (solver_id, &solver, error) ||
      !clew_search_flags_read (&flags, &options, error) ||
      !clew_layout_flags_check (&layout, error))
    return CLEW_EXIT_ERROR;

  g_autoptr (ClewMazeFile) opened = clew_open_flags_open (&open_flags, (*args)[0], error);
  g_autoptr (ClewRecording) recording =
    opened != NULL ? clew_recording_new (opened->maze, solver, &options, error) : NULL;

  if (recording == NULL)
    return CLEW_EXIT_ERROR;
  if (opened->note != NULL)
    clew_say ("%s", opened->note);

  clew_recording_wait (recording);
  if (layout.json || layout.csv)
    clew_transcript_write (recording, layout.json ? CLEW_TRANSCRIPT_JSON : CLEW_TRANSCRIPT_CSV,
                           NULL, out);
  else
    print_text (recording, solver, out);
  return clew_recording_get_solution (recording)->outcome == CLEW_SEARCH_FOUND ? CLEW_EXIT_OK
                                                                               : CLEW_EXIT_NO;
}

const ClewCommand clew_trace_command = {
  .id = "trace",
  .operands = N_ ("MAZE"),
  .summary = N_ ("List each visit of a search, with its figures"),
  .example = "maze.txt --solver astar --json",
  .run = run,
};
