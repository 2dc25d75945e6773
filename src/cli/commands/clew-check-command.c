/* SPDX-License-Identifier: GPL-3.0-or-later */

/* clew-cli check: a student's search of one maze. */

#include "clew-command.h"
#include "clew-io.h"
#include "clew-opening.h"
#include "clew-paths.h"
#include "clew-student.h"
#include "clew-terminal.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

static gboolean
read_log (ClewAttempt *attempt, const char *path, GError **error)
{
  const gboolean is_piped = g_str_equal (path, "-");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *name = clew_io_name (file);

  if (!clew_path_protect (path, error))
    return FALSE;

  g_autoptr (GInputStream) log = is_piped ? g_unix_input_stream_new (STDIN_FILENO, FALSE)
                                          : G_INPUT_STREAM (g_file_read (file, NULL, error));

  if (log != NULL && clew_attempt_read_log (attempt, log, NULL, error))
    return TRUE;

  clew_io_blame_reading (error, is_piped ? _ ("standard input") : name);
  return FALSE;
}

static gboolean
check_source (const char *maze,
              const char *log,
              const ClewProgramFlags *flags,
              ClewProgram *program,
              GError **error)
{
  if (log == NULL)
    return clew_program_flags_read (flags, program, error);
  if (flags->command != NULL)
    return clew_options_fail (error, _ ("Choose either --log or a command."));
  if (g_str_equal (maze, "-") && g_str_equal (log, "-"))
    return clew_options_fail (error, _ ("The maze and the log cannot both be standard input."));
  return clew_layout_flags_check (&flags->layout, error);
}

static ClewExit
run (GOptionContext *context, GStrv *args, GString *out, GError **error)
{
  g_auto (ClewOpenFlags) open_flags = { 0 };
  g_auto (ClewRuleFlags) rule = { 0 };
  g_auto (ClewProgramFlags) flags = { 0 };
  g_autofree char *log = NULL;
  const GOptionEntry entries[] = {
    { "log", 0, 0, G_OPTION_ARG_FILENAME, &log, _ ("Judge what a program printed, and run nothing"),
      _ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };
  ClewProgram program = { .seconds = CLEW_ATTEMPT_USUAL_SECONDS };
  ClewSolverOptions options = { 0 };
  const ClewSolver *solver;

  clew_rule_flags_add (&rule, context);
  clew_program_flags_add (&flags, context, *args);
  clew_open_flags_add (&open_flags, context);
  if (!clew_options_parse (context, entries, args, 1, error) ||
      !clew_rule_flags_read (&rule, &solver, &options, error) ||
      !check_source ((*args)[0], log, &flags, &program, error))
    return CLEW_EXIT_ERROR;

  g_autoptr (ClewMazeFile) opened = clew_open_flags_open (&open_flags, (*args)[0], error);
  g_autoptr (ClewAttempt) attempt =
    opened != NULL ? clew_attempt_new (opened->maze, solver, options.heuristic, error) : NULL;

  if (attempt == NULL)
    return CLEW_EXIT_ERROR;
  if (opened->note != NULL)
    clew_say ("%s", opened->note);
  if (log != NULL ? !read_log (attempt, log, error)
                  : !clew_attempt_run (attempt, &program, NULL, error))
    return CLEW_EXIT_ERROR;

  g_autofree char *subject = log != NULL ? g_strdup (log) : g_strjoinv (" ", flags.command);
  ClewReport report = { subject, .n_mazes = 1 };

  clew_report_add (&report, attempt);
  clew_report_print (&report, flags.layout, out);
  return attempt->fault == NULL ? CLEW_EXIT_OK : CLEW_EXIT_NO;
}

const ClewCommand clew_check_command = {
  .id = "check",
  .operands = N_ ("MAZE [-- COMMAND…]"),
  .summary = N_ ("Judge your own search program on one maze"),
  .example = "maze.txt --as bfs -- python3 search.py",
  .run = run,
};
