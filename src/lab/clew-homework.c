/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-homework.h"

#include "clew-error.h"
#include "clew-io.h"

#include <glib/gi18n.h>

/* In "python3 -u search.py 3", that is "search.py". */
static char *
name_command (GStrv argv)
{
  for (guint i = 1; argv[i] != NULL; i++)
    if (argv[i][0] != '-' && strchr (argv[i], '.') != NULL && strchr (argv[0], '/') == NULL)
      return g_filename_display_basename (argv[i]);
  return g_filename_display_basename (argv[0]);
}

ClewHomework *
clew_homework_new_program (const char *command, const char *folder, GError **error)
{
  GStrv argv;

  if (!g_shell_parse_argv (command, NULL, &argv, NULL))
    {
      g_set_error_literal (
        error, CLEW_ERROR, CLEW_ERROR_INVALID,
        _ ("Give a command, such as “python3 search.py”, with any quotation marks in pairs."));
      return NULL;
    }

  ClewHomework *homework = g_atomic_rc_box_new (ClewHomework);

  *homework = (ClewHomework){ name_command (argv), g_strdup (command), argv, g_strdup (folder) };
  return homework;
}

ClewHomework *
clew_homework_new_log (GFile *log)
{
  g_autofree char *name = clew_io_name (log);
  ClewHomework *homework = g_atomic_rc_box_new (ClewHomework);

  *homework = (ClewHomework){ g_filename_display_basename (name), .log = g_object_ref (log) };
  return homework;
}

ClewHomework *
clew_homework_ref (ClewHomework *homework)
{
  return g_atomic_rc_box_acquire (homework);
}

static void
clear_homework (gpointer data)
{
  ClewHomework *homework = data;

  g_free (homework->name);
  g_free (homework->command);
  g_strfreev (homework->argv);
  g_free (homework->folder);
  g_clear_object (&homework->log);
}

void
clew_homework_unref (ClewHomework *homework)
{
  g_atomic_rc_box_release_full (homework, clear_homework);
}

char *
clew_homework_suggest_command (const char *name)
{
  g_autofree char *path = g_strconcat ("./", name, NULL);
  const gboolean is_plain =
    name[strspn (name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "._-")] == '\0';
  g_autofree char *word = is_plain ? g_strdup (path) : g_shell_quote (path);

  return g_strconcat (g_str_has_suffix (name, ".py") ? "python3 " : "", word, NULL);
}

ClewProgram
clew_homework_get_program (const ClewHomework *homework, double seconds)
{
  return (ClewProgram){ (const char *const *) homework->argv, homework->folder, seconds };
}

static gboolean
read_log (ClewMarking *marking, GCancellable *cancellable)
{
  g_autoptr (GFileInputStream) log =
    g_file_read (marking->homework->log, cancellable, &marking->error);

  if (log != NULL &&
      clew_attempt_read_log (marking->attempt, G_INPUT_STREAM (log), cancellable, &marking->error))
    return TRUE;

  clew_io_blame_reading (&marking->error, marking->homework->name);
  return FALSE;
}

static void
mark (gpointer job, GCancellable *cancellable)
{
  ClewMarking *marking = job;
  const ClewProgram program =
    clew_homework_get_program (marking->homework, CLEW_ATTEMPT_USUAL_SECONDS);

  if (program.argv != NULL
        ? clew_attempt_run (marking->attempt, &program, cancellable, &marking->error)
        : read_log (marking, cancellable))
    marking->recording = clew_checker_record (marking->attempt->checker);
}

static void
marking_free (gpointer job)
{
  ClewMarking *marking = job;

  clew_homework_unref (marking->homework);
  clew_attempt_free (marking->attempt);
  g_clear_pointer (&marking->recording, clew_recording_free);
  g_clear_error (&marking->error);
  g_free (marking);
}

ClewErrand *
clew_homework_mark (ClewHomework *homework, ClewAttempt *attempt)
{
  const ClewMarking marking = { clew_homework_ref (homework), attempt };

  return clew_errand_start (mark, g_memdup2 (&marking, sizeof marking), marking_free);
}
