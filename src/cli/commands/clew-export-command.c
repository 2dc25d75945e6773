/* SPDX-License-Identifier: GPL-3.0-or-later */

/* clew-cli export: a maze file as a drawing, slides, an exercise or a trace for Posthoc. */

#include "clew-command.h"
#include "clew-opening.h"
#include "clew-options.h"
#include "clew-paths.h"
#include "clew-terminal.h"
#include "clew-transcript.h"
#include "export/clew-handout.h"

#include <glib/gi18n.h>

static gboolean
read_step (const char *text, guint *step)
{
  guint64 value = 0;
  const gboolean is_number = g_ascii_string_to_unsigned (text, 10, 0, G_MAXINT32, &value, NULL);

  *step = value;
  return is_number;
}

static gboolean
read_steps (const char *text, ClewHandout *handout, GError **error)
{
  if (text == NULL)
    return TRUE;

  g_auto (GStrv) ends = g_strsplit (text, "-", 2);

  handout->kind = CLEW_HANDOUT_STEPS;
  handout->last_step = CLEW_HANDOUT_LAST_STEP;
  return g_str_equal (text, "all") ||
         (ends[0] != NULL && read_step (ends[0], &handout->first_step) &&
          read_step (ends[ends[1] != NULL], &handout->last_step)) ||
         /* Translators: leave "all" in English. */
         clew_options_fail (
           error, _ ("--steps takes all, a step such as 5, or a range such as 1-8, not “%s”."),
           text);
}

static gboolean
is_for_posthoc (const char *path)
{
  g_autofree char *lower = g_ascii_strdown (path, -1);

  return g_str_has_suffix (lower, "." CLEW_POSTHOC_EXTENSION);
}

static gboolean
check_choices (const ClewHandout *handout,
               const ClewSearchFlags *flags,
               gboolean solution,
               const char *path,
               GError **error)
{
  const gboolean teaches = handout->numbers || handout->kind != CLEW_HANDOUT_RESULT;
  const gboolean tunes = flags->heuristic != NULL || flags->weight != NULL || flags->diagonal;

  if (solution && handout->solver != NULL)
    return clew_options_fail (error, _ ("Choose either --solution or --search."));
  if (handout->per_page != 0 && handout->kind != CLEW_HANDOUT_STEPS)
    return clew_options_require ("--steps", NULL, error);
  if (handout->solver == NULL && (teaches || tunes || is_for_posthoc (path)))
    return clew_options_require ("--search", NULL, error);
  if (is_for_posthoc (path) && teaches)
    return clew_options_fail (error,
                              _ ("A trace for Posthoc is the whole search, and has no pages."));
  if (!is_for_posthoc (path) && handout->format == CLEW_N_EXPORT_FORMATS)
    return clew_options_fail (
      error, _ ("“%s” should end in .svg, .pdf or .png, or in .trace.json."), path);
  return TRUE;
}

static GBytes *
export_posthoc (const ClewHandout *handout, GError **error)
{
  g_autoptr (ClewRecording) recording =
    clew_recording_new (handout->maze, handout->solver, &handout->options, error);

  if (recording == NULL)
    return NULL;

  GString *text = g_string_new (NULL);

  clew_recording_wait (recording);
  clew_transcript_write (recording, CLEW_TRANSCRIPT_POSTHOC, NULL, text);
  return g_string_free_to_bytes (text);
}

static GBytes *
export_picture (const ClewHandout *handout, gboolean solution, GError **error)
{
  const ClewQuery query = { handout->maze, handout->maze->start, CLEW_NO_CELL, handout->options };

  if (handout->solver != NULL && !clew_solver_check (handout->solver, &query, error))
    return NULL;

  g_autoptr (ClewMarks) marks =
    handout->solver != NULL
      ? clew_marks_new_searched (handout->maze, handout->solver, &handout->options)
    : solution ? clew_marks_new_answer (handout->maze)
               : NULL;
  GBytes *bytes = clew_export (handout->maze, marks, handout->format, handout->paper, NULL, error);

  if (marks != NULL && marks->giving_up != NULL)
    clew_say ("%s", marks->giving_up);
  if (marks != NULL && marks->route->len == 0)
    clew_say ("%s", _ ("No route was found, so none is drawn."));
  return bytes;
}

static GBytes *
export_handout (const ClewHandout *handout, GError **error)
{
  clew_clear_progress ();
  return clew_handout_export (handout, NULL, clew_show_progress, NULL, error);
}

static ClewExit
run (GOptionContext *context, GStrv *args, GString *out, GError **error)
{
  g_auto (ClewSearchFlags) flags = { 0 };
  g_auto (ClewOpenFlags) open_flags = { 0 };
  g_autofree char *search = NULL;
  g_autofree char *paper = NULL;
  g_autofree char *steps = NULL;
  g_autofree char *per_page = NULL;
  gboolean solution = FALSE;
  gboolean exercise = FALSE;
  ClewHandout handout = { .paper = CLEW_PAPER_A4 };
  const GOptionEntry entries[] = {
    { "solution", 0, 0, G_OPTION_ARG_NONE, &solution, _ ("Draw the best route") },
    { "search", 0, 0, G_OPTION_ARG_STRING, &search,
      _ ("Draw what this solver visits, and its route"), _ ("ID") },
    { "numbers", 0, 0, G_OPTION_ARG_NONE, &handout.numbers,
      _ ("Write the solver’s figures in the cells") },
    { "steps", 0, 0, G_OPTION_ARG_STRING, &steps, _ ("Draw these steps, a slide for each"),
      _ ("all|N|FIRST-LAST") },
    { "per-page", 0, 0, G_OPTION_ARG_STRING, &per_page, _ ("How many slides go on a page"),
      _ ("N") },
    { "exercise", 0, 0, G_OPTION_ARG_NONE, &exercise,
      _ ("Set the search as an exercise, with a key") },
    { "paper", 0, 0, G_OPTION_ARG_STRING, &paper, _ ("The paper of a PDF (default: a4)"),
      "a4|letter" },
    G_OPTION_ENTRY_NULL,
  };

  clew_search_flags_add (&flags, context);
  clew_open_flags_add (&open_flags, context);
  if (!clew_options_parse (context, entries, args, 2, error) ||
      !clew_option_solver (search, &handout.solver, error) ||
      !clew_search_flags_read (&flags, &handout.options, error) ||
      !clew_option_paper (paper, &handout.paper, error) || !read_steps (steps, &handout, error) ||
      !clew_option_number ("--per-page", per_page, 1, CLEW_HANDOUT_MAX_PER_PAGE, &handout.per_page,
                           error) ||
      (exercise && steps != NULL &&
       !clew_options_fail (error, _ ("Choose either --steps or --exercise."))))
    return CLEW_EXIT_ERROR;

  const char *path = (*args)[1];

  handout.format = clew_export_format_for_name (path);
  if (exercise)
    handout.kind = CLEW_HANDOUT_EXERCISE;
  if (!check_choices (&handout, &flags, solution, path, error))
    return CLEW_EXIT_ERROR;

  g_autoptr (ClewMazeFile) opened = clew_open_flags_open (&open_flags, (*args)[0], error);

  if (opened == NULL)
    return CLEW_EXIT_ERROR;

  handout.maze = opened->maze;

  g_autoptr (GBytes) bytes = is_for_posthoc (path) ? export_posthoc (&handout, error)
                             : handout.numbers || handout.kind != CLEW_HANDOUT_RESULT
                               ? export_handout (&handout, error)
                               : export_picture (&handout, solution, error);

  if (opened->note != NULL)
    clew_say ("%s", opened->note);
  return clew_path_write (path, bytes, out, error) ? CLEW_EXIT_OK : CLEW_EXIT_ERROR;
}

const ClewCommand clew_export_command = {
  .id = "export",
  .operands = N_ ("IN OUT"),
  .summary = N_ ("Draw a maze, or make slides or an exercise of a search"),
  .example = "maze.txt slides.pdf --search astar --numbers --steps all",
  .run = run,
};
