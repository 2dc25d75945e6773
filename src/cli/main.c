/* SPDX-License-Identifier: GPL-3.0-or-later */

/* clew-cli: finds the command, runs it, and turns its result into output and an exit status. */

#include "clew-command.h"
#include "clew-config.h"
#include "clew-options.h"
#include "clew-output.h"
#include "clew-terminal.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

#define PROGRAM "clew-cli"

static const ClewCommand *const COMMANDS[] = {
  &clew_generate_command, &clew_solve_command,  &clew_compare_command,   &clew_list_command,
  &clew_convert_command,  &clew_export_command, &clew_worksheet_command, &clew_scenario_command,
  &clew_plan_command,     &clew_outwit_command, &clew_trace_command,     &clew_starter_command,
  &clew_check_command,    &clew_grade_command,  &clew_mouse_command,
};

static const ClewCommand *
find_command (const char *id)
{
  for (guint i = 0; i < G_N_ELEMENTS (COMMANDS); i++)
    if (g_strcmp0 (COMMANDS[i]->id, id) == 0)
      return COMMANDS[i];
  return NULL;
}

static char *
describe_commands (void)
{
  GString *text = g_string_new (_ ("Commands:"));

  for (guint i = 0; i < G_N_ELEMENTS (COMMANDS); i++)
    g_string_append_printf (text, "\n  %-10s %s", COMMANDS[i]->id, _ (COMMANDS[i]->summary));
  return g_string_free (text, FALSE);
}

static void
set_example (GOptionContext *context, const ClewCommand *command)
{
  g_autofree char *text =
    g_strdup_printf ("%s\n  " PROGRAM " %s %s\n", _ ("Example:"), command->id, command->example);

  g_option_context_set_description (context, text);
}

static ClewExit
run_command (const ClewCommand *command, char **argv, GString *out, GError **error)
{
  g_autoptr (GOptionContext) context =
    g_option_context_new (command->operands != NULL ? _ (command->operands) : NULL);
  g_auto (GStrv) args = g_strdupv (argv);

  g_option_context_set_summary (context, _ (command->summary));
  set_example (context, command);
  return command->run (context, &args, out, error);
}

static ClewExit
run_without_command (char **argv, GString *out, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (_ ("COMMAND"));
  g_autofree char *commands = describe_commands ();
  g_auto (GStrv) args = g_strdupv (argv);
  gboolean version = FALSE;
  const GOptionEntry entries[] = {
    { "version", 0, 0, G_OPTION_ARG_NONE, &version, _ ("Print the version") },
    G_OPTION_ENTRY_NULL,
  };

  if (args[1] != NULL && args[1][0] != '-')
    {
      clew_options_fail (error, _ ("There is no command “%s”."), args[1]);
      return CLEW_EXIT_ERROR;
    }

  g_option_context_set_summary (context, commands);
  set_example (context, COMMANDS[0]);
  if (!clew_options_parse (context, entries, &args, 0, error))
    return CLEW_EXIT_ERROR;

  if (version)
    g_string_append (out, PROGRAM " " CLEW_VERSION "\n");
  else
    clew_options_fail (error, "%s\n%s", _ ("A command is required."), commands);
  return version ? CLEW_EXIT_OK : CLEW_EXIT_ERROR;
}

/* Not g_print(), which would hide a full disk and convert JSON to the locale's encoding. */
static gboolean
write_output (const GString *out, GError **error)
{
  if (fwrite (out->str, 1, out->len, stdout) == out->len && fflush (stdout) == 0)
    return TRUE;

  const int code = errno;

  clearerr (stdout);
  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code),
               _ ("Could not write the output: %s"), g_strerror (code));
  return FALSE;
}

static ClewExit
report (const GError *error)
{
  clew_say ("%s: %s", g_get_prgname (), error->message);
  if (error->domain == G_OPTION_ERROR)
    clew_say (_ ("Try “%s --help”."), g_get_prgname ());
  return CLEW_EXIT_ERROR;
}

int
main (int argc, char **argv)
{
  const ClewCommand *command = argc > 1 ? find_command (argv[1]) : NULL;
  g_autofree char *name = g_strjoin (" ", PROGRAM, command != NULL ? command->id : NULL, NULL);
  g_autoptr (GString) out = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, CLEW_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_set_prgname (name);
  clew_output_check_at_exit ();

  const ClewExit status = command != NULL ? run_command (command, argv + 1, out, &error)
                                          : run_without_command (argv, out, &error);

  clew_clear_progress ();
  return status != CLEW_EXIT_ERROR && write_output (out, &error) ? status : report (error);
}
