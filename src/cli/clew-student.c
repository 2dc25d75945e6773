/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-student.h"

#include <glib/gi18n.h>
#include <signal.h>

void
clew_program_flags_add (ClewProgramFlags *flags, GOptionContext *context, GStrv args)
{
  const GOptionEntry entries[] = {
    { "timeout", 0, 0, G_OPTION_ARG_STRING, &flags->timeout,
      _ ("How long the program may take on each maze"), _ ("SECONDS") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, NULL);
  clew_layout_flags_add (&flags->layout, context);
  while (*args != NULL && !g_str_equal (*args, "--"))
    args++;
  if (*args != NULL && args[1] != NULL)
    flags->command = g_strdupv (args + 1);
  for (; *args != NULL; args++)
    g_clear_pointer (args, g_free);
}

/* The program has a session of its own, so Ctrl+C does not reach it. */
static void
pass_signal_on (int number)
{
  clew_programs_end ();
  raise (number);
}

gboolean
clew_program_flags_read (const ClewProgramFlags *flags, ClewProgram *program, GError **error)
{
  static const int SIGNALS[] = { SIGHUP, SIGINT, SIGQUIT, SIGTERM };
  char *end = NULL;

  if (flags->command == NULL)
    return clew_options_fail (
      error, _ ("Give the command to run after “--”, as in: -- python3 search.py"));
  if (flags->timeout != NULL)
    program->seconds = g_ascii_strtod (flags->timeout, &end);
  if ((end != NULL && *end != '\0') ||
      !(program->seconds > 0 && program->seconds <= CLEW_PROGRAM_MAX_SECONDS))
    return clew_options_fail (
      error, _ ("--timeout takes a number of seconds above 0 and up to %d, not “%s”."),
      CLEW_PROGRAM_MAX_SECONDS, flags->timeout);

  program->argv = (const char *const *) flags->command;
  for (guint i = 0; i < G_N_ELEMENTS (SIGNALS); i++)
    {
      struct sigaction before;

      if (sigaction (SIGNALS[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
        sigaction (SIGNALS[i],
                   &(struct sigaction){ .sa_handler = pass_signal_on, .sa_flags = SA_RESETHAND },
                   NULL);
    }
  return clew_layout_flags_check (&flags->layout, error);
}

void
clew_program_flags_clear (ClewProgramFlags *flags)
{
  g_free (flags->timeout);
  g_strfreev (flags->command);
}

void
clew_rule_flags_add (ClewRuleFlags *flags, GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "as", 0, 0, G_OPTION_ARG_STRING, &flags->solver, _ ("The algorithm that it should be"),
      "bfs|dfs|dijkstra|astar|greedy" },
    { "heuristic", 0, 0, G_OPTION_ARG_STRING, &flags->heuristic,
      _ ("The guess (default: manhattan)"), _ ("ID") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, NULL);
}

gboolean
clew_rule_flags_read (const ClewRuleFlags *flags,
                      const ClewSolver **solver,
                      ClewSolverOptions *options,
                      GError **error)
{
  if (!clew_options_require ("--as", flags->solver, error))
    return FALSE;

  *solver = clew_solver_find (flags->solver);
  if (*solver == NULL || !clew_checker_knows (*solver))
    /* Translators: leave the five values in English. */
    return clew_options_fail (
      error, _ ("--as takes bfs, dfs, dijkstra, astar or greedy, not “%s”."), flags->solver);
  return clew_option_heuristic (flags->heuristic, options, error);
}

void
clew_rule_flags_clear (ClewRuleFlags *flags)
{
  g_free (flags->solver);
  g_free (flags->heuristic);
}
