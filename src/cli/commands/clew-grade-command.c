/* SPDX-License-Identifier: GPL-3.0-or-later */

/* clew-cli grade: a student's search of the mazes that show up the classic mistakes. */

#include "clew-command.h"
#include "clew-exam.h"
#include "clew-paths.h"
#include "clew-student.h"
#include "clew-terminal.h"

#include <glib/gi18n.h>

static ClewExit
run (GOptionContext *context, GStrv *args, GString *out, GError **error)
{
  g_auto (ClewRuleFlags) rule = { 0 };
  g_auto (ClewProgramFlags) flags = { 0 };
  g_autofree char *maze_path = NULL;
  const GOptionEntry entries[] = {
    { "save-maze", 0, 0, G_OPTION_ARG_FILENAME, &maze_path,
      _ ("Save the maze that shows a fault, to open in the Lab"), _ ("FILE.clew") },
    G_OPTION_ENTRY_NULL,
  };
  ClewProgram program = { .seconds = CLEW_ATTEMPT_USUAL_SECONDS };
  ClewSolverOptions options = { 0 };
  const ClewSolver *solver;

  clew_rule_flags_add (&rule, context);
  clew_program_flags_add (&flags, context, *args);
  if (!clew_options_parse (context, entries, args, 0, error) ||
      !clew_rule_flags_read (&rule, &solver, &options, error) ||
      !clew_program_flags_read (&flags, &program, error))
    return CLEW_EXIT_ERROR;

  const ClewFormat *format =
    maze_path != NULL ? clew_path_choose_format (maze_path, NULL, error) : NULL;
  g_autofree char *subject = g_strjoinv (" ", flags.command);
  g_autoptr (ClewAttempt) attempt = NULL;
  ClewReport report = { subject, .n_mazes = clew_exam_count_mazes () };

  if (maze_path != NULL && format == NULL)
    return CLEW_EXIT_ERROR;

  do
    {
      g_autoptr (ClewMaze) maze = clew_exam_build_maze (report.n_passed);

      clew_show_progress (report.n_passed, report.n_mazes, NULL);
      g_clear_pointer (&attempt, clew_attempt_free);
      attempt = clew_attempt_new (maze, solver, options.heuristic, error);
      if (attempt == NULL || !clew_attempt_run (attempt, &program, NULL, error))
        return CLEW_EXIT_ERROR;
      clew_report_add (&report, attempt);
    }
  while (attempt->fault == NULL && report.n_passed < report.n_mazes);

  clew_report_print (&report, flags.layout, out);
  if (attempt->fault == NULL)
    return CLEW_EXIT_OK;
  return format == NULL || clew_path_save (maze_path, attempt->maze, format, out, error)
           ? CLEW_EXIT_NO
           : CLEW_EXIT_ERROR;
}

const ClewCommand clew_grade_command = {
  .id = "grade",
  .operands = N_ ("-- COMMAND…"),
  .summary = N_ ("Judge your own search program on mazes that find mistakes"),
  .example = "--as bfs -- python3 search.py",
  .run = run,
};
