/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-options.h"

#include <glib/gi18n.h>

gboolean
clew_options_fail (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (
    error, g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
clew_options_parse_up_to (GOptionContext *context,
                          const GOptionEntry *entries,
                          GStrv *args,
                          guint n_files,
                          GError **error)
{
  g_auto (GStrv) files = NULL;
  const GOptionEntry operands[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, NULL);
  g_option_context_add_main_entries (context, operands, NULL);
  if (!g_option_context_parse_strv (context, args, error))
    return FALSE;

  if (files != NULL && g_strv_length (files) > n_files)
    return clew_options_fail (error, _ ("Unexpected argument “%s”."), files[n_files]);

  g_strfreev (*args);
  *args = g_steal_pointer (&files);
  return TRUE;
}

gboolean
clew_options_parse (GOptionContext *context,
                    const GOptionEntry *entries,
                    GStrv *args,
                    guint n_files,
                    GError **error)
{
  if (!clew_options_parse_up_to (context, entries, args, n_files, error))
    return FALSE;
  return (*args != NULL ? g_strv_length (*args) : 0) == n_files ||
         clew_options_fail (error, _ ("The name of a file is missing."));
}

gboolean
clew_options_require (const char *option, const char *text, GError **error)
{
  return text != NULL || clew_options_fail (error, _ ("The option %s is required."), option);
}

gboolean
clew_option_number (const char *option,
                    const char *text,
                    guint min,
                    guint max,
                    guint *number,
                    GError **error)
{
  guint64 value = *number;

  if (text != NULL && !g_ascii_string_to_unsigned (text, 10, min, max, &value, NULL))
    return clew_options_fail (error, _ ("%s takes a whole number from %u to %u, not “%s”."), option,
                              min, max, text);

  *number = value;
  return TRUE;
}

gboolean
clew_option_solver (const char *text, const ClewSolver **solver, GError **error)
{
  if (text != NULL)
    *solver = clew_solver_find (text);
  return text == NULL || *solver != NULL ||
         clew_options_fail (error, _ ("There is no solver “%s”. “clew-cli list” names them."),
                            text);
}

gboolean
clew_option_heuristic (const char *text, ClewSolverOptions *options, GError **error)
{
  if (text != NULL)
    options->heuristic = clew_heuristic_find (text);
  return text == NULL || options->heuristic != NULL ||
         clew_options_fail (error, _ ("There is no heuristic “%s”. “clew-cli list” names them."),
                            text);
}

gboolean
clew_option_paper (const char *text, ClewPaper *paper, GError **error)
{
  if (text == NULL)
    return TRUE;
  if (g_ascii_strcasecmp (text, "a4") == 0)
    *paper = CLEW_PAPER_A4;
  else if (g_ascii_strcasecmp (text, "letter") == 0)
    *paper = CLEW_PAPER_LETTER;
  else
    /* Translators: leave the two values in English. */
    return clew_options_fail (error, _ ("--paper takes a4 or letter, not “%s”."), text);
  return TRUE;
}

void
clew_search_flags_add (ClewSearchFlags *flags, GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "heuristic", 0, 0, G_OPTION_ARG_STRING, &flags->heuristic,
      _ ("The guess (default: manhattan; octile with diagonals; steps in other shapes)"),
      _ ("ID") },
    { "weight", 0, 0, G_OPTION_ARG_STRING, &flags->weight, _ ("Multiply the heuristic by this"),
      _ ("N") },
    { "diagonal", 0, 0, G_OPTION_ARG_NONE, &flags->diagonal,
      _ ("Allow diagonal moves that cut no corner") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, NULL);
}

gboolean
clew_search_flags_read (const ClewSearchFlags *flags, ClewSolverOptions *options, GError **error)
{
  char *end;

  options->diagonal = flags->diagonal;
  options->weight = g_ascii_strtod (flags->weight != NULL ? flags->weight : "1", &end);
  if (*end != '\0' || !(options->weight > 0 && options->weight <= CLEW_MAX_WEIGHT))
    return clew_options_fail (
      error,
      /* Translators: leave the decimal point as it is. */
      _ ("--weight takes a number above 0 and up to %d, such as 1.5, not “%s”."), CLEW_MAX_WEIGHT,
      flags->weight);
  return clew_option_heuristic (flags->heuristic, options, error);
}

void
clew_search_flags_clear (ClewSearchFlags *flags)
{
  g_free (flags->heuristic);
  g_free (flags->weight);
}

void
clew_layout_flags_add (ClewLayoutFlags *flags, GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &flags->json, _ ("Print one JSON object") },
    { "csv", 0, 0, G_OPTION_ARG_NONE, &flags->csv, _ ("Print CSV") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, NULL);
}

gboolean
clew_layout_flags_check (const ClewLayoutFlags *flags, GError **error)
{
  return !(flags->json && flags->csv) ||
         clew_options_fail (error, _ ("Choose either --json or --csv."));
}
