/* SPDX-License-Identifier: GPL-3.0-or-later */

/* clew-cli worksheet: pages of mazes to print. */

#include "clew-command.h"
#include "clew-options.h"
#include "clew-paths.h"
#include "clew-recipe-flags.h"
#include "clew-terminal.h"
#include "export/clew-worksheet.h"

#include <glib/gi18n.h>

static ClewExit
run (GOptionContext *context, GStrv *args, GString *out, GError **error)
{
  g_auto (ClewRecipeFlags) flags = { 0 };
  g_autofree char *mazes = NULL;
  g_autofree char *per_page = NULL;
  g_autofree char *title = NULL;
  g_autofree char *paper_name = NULL;
  g_autofree char *output = NULL;
  ClewWorksheet worksheet = { { .seed = g_random_int () }, CLEW_WORKSHEET_USUAL_MAZES, TRUE };
  const GOptionEntry entries[] = {
    { "mazes", 0, 0, G_OPTION_ARG_STRING, &mazes, _ ("How many mazes, each with the next seed"),
      _ ("N") },
    { "per-page", 0, 0, G_OPTION_ARG_STRING, &per_page,
      _ ("How many mazes on a page (default: as many as a pencil allows)"), _ ("N") },
    { "rising", 0, 0, G_OPTION_ARG_NONE, &worksheet.rises,
      _ ("Begin with small mazes, and rise to the size") },
    /* As bytes, which are UTF-8 whatever the locale. */
    { "title", 0, 0, G_OPTION_ARG_FILENAME, &title, _ ("The heading of each page"), _ ("TEXT") },
    { "no-name-line", 0, 0, G_OPTION_ARG_NONE, &worksheet.lacks_name_line,
      _ ("Leave out the line for name and date") },
    { "no-answers", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &worksheet.answer_key,
      _ ("Leave out the answer key") },
    { "paper", 0, 0, G_OPTION_ARG_STRING, &paper_name, _ ("The paper of a PDF (default: a4)"),
      "a4|letter" },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, _ ("Write the PDF to this file"),
      _ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };
  ClewPaper paper = CLEW_PAPER_A4;

  clew_recipe_flags_add (&flags, context);
  if (!clew_options_parse (context, entries, args, 0, error) ||
      !clew_recipe_flags_read (&flags, CLEW_WORKSHEET_MAX_SIDE, &worksheet.first, error) ||
      !clew_option_number ("--mazes", mazes, 1, CLEW_WORKSHEET_MAX_MAZES, &worksheet.n_mazes,
                           error) ||
      !clew_option_number ("--per-page", per_page, 1, CLEW_WORKSHEET_MAX_PER_PAGE,
                           &worksheet.per_page, error) ||
      (title != NULL && !clew_worksheet_set_title (&worksheet, title, error)) ||
      !clew_option_paper (paper_name, &paper, error) ||
      !clew_options_require ("--output", output, error))
    return CLEW_EXIT_ERROR;

  if (!clew_path_is_stream (output) && clew_export_format_for_name (output) != CLEW_EXPORT_PDF)
    {
      clew_options_fail (error, _ ("“%s” should end in .pdf."), output);
      return CLEW_EXIT_ERROR;
    }

  clew_show_busy ();

  g_autoptr (GBytes) bytes = clew_worksheet_to_pdf (&worksheet, paper, NULL, error);

  return clew_path_write (output, bytes, out, error) ? CLEW_EXIT_OK : CLEW_EXIT_ERROR;
}

const ClewCommand clew_worksheet_command = {
  .id = "worksheet",
  .summary = N_ ("Make a PDF of mazes, with their codes and an answer key"),
  .example = "--shape hexagon --size 15x15 --mazes 6 --rising --output class.pdf",
  .run = run,
};
