/* SPDX-License-Identifier: GPL-3.0-or-later */

/* clew-cli export: a maze file as a drawing. */

#include "clew-command.h"
#include "clew-options.h"
#include "clew-paths.h"
#include "clew-terminal.h"

#include <glib/gi18n.h>

static ClewExit
run (GOptionContext *context, GStrv *args, GString *out, GError **error)
{
  g_autofree char *search = NULL;
  g_autofree char *paper_name = NULL;
  gboolean solution = FALSE;
  const GOptionEntry entries[] = {
    { "solution", 0, 0, G_OPTION_ARG_NONE, &solution, _ ("Draw the best route") },
    { "search", 0, 0, G_OPTION_ARG_STRING, &search,
      _ ("Draw what this solver visits, and its route"), _ ("ID") },
    { "paper", 0, 0, G_OPTION_ARG_STRING, &paper_name, _ ("The paper of a PDF (default: a4)"),
      "a4|letter" },
    G_OPTION_ENTRY_NULL,
  };
  const ClewSolver *solver = NULL;
  ClewPaper paper = CLEW_PAPER_A4;

  if (!clew_options_parse (context, entries, args, 2, error) ||
      !clew_option_solver (search, &solver, error) ||
      !clew_option_paper (paper_name, &paper, error) ||
      (solution && solver != NULL &&
       !clew_options_fail (error, _ ("Choose either --solution or --search."))))
    return CLEW_EXIT_ERROR;

  const char *path = (*args)[1];
  const ClewExportFormat format = clew_export_format_for_name (path);

  if (format == CLEW_N_EXPORT_FORMATS)
    {
      clew_options_fail (error, _ ("“%s” should end in .svg, .pdf or .png."), path);
      return CLEW_EXIT_ERROR;
    }

  g_autoptr (ClewMazeFile) opened = clew_path_open ((*args)[0], error);

  if (opened == NULL)
    return CLEW_EXIT_ERROR;

  ClewMaze *maze = opened->maze;
  const ClewQuery query = clew_query_for_maze (maze);

  if (solver != NULL && !clew_solver_check (solver, &query, error))
    return CLEW_EXIT_ERROR;

  g_autoptr (ClewMarks) marks = solver != NULL ? clew_marks_new_solved (maze, solver)
                                : solution     ? clew_marks_new_answer (maze)
                                               : NULL;
  g_autoptr (GBytes) bytes = clew_export (maze, marks, format, paper, NULL, error);

  if (opened->note != NULL)
    clew_say ("%s", opened->note);
  if (marks != NULL && marks->giving_up != NULL)
    clew_say ("%s", marks->giving_up);
  if (marks != NULL && marks->route->len == 0)
    clew_say ("%s", _ ("No route was found, so none is drawn."));
  return clew_path_write (path, bytes, out, error) ? CLEW_EXIT_OK : CLEW_EXIT_ERROR;
}

const ClewCommand clew_export_command = {
  .id = "export",
  .operands = N_ ("IN OUT"),
  .summary = N_ ("Draw a maze file as SVG, PDF or PNG"),
  .example = "maze.txt maze.svg --search astar",
  .run = run,
};
