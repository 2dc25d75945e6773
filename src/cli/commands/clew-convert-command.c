/* SPDX-License-Identifier: GPL-3.0-or-later */

/* clew-cli convert: a maze file in another format. */

#include "clew-command.h"
#include "clew-graph.h"
#include "clew-opening.h"
#include "clew-options.h"
#include "clew-paths.h"
#include "clew-terminal.h"

#include <glib/gi18n.h>

static ClewExit
run (GOptionContext *context, GStrv *args, GString *out, GError **error)
{
  g_auto (ClewOpenFlags) open_flags = { 0 };
  g_autofree char *format_id = NULL;
  const GOptionEntry entries[] = {
    { "format", 0, 0, G_OPTION_ARG_STRING, &format_id,
      _ ("Write in this format, whatever the extension"), _ ("ID") },
    G_OPTION_ENTRY_NULL,
  };

  clew_open_flags_add (&open_flags, context);
  if (!clew_options_parse (context, entries, args, 2, error))
    return CLEW_EXIT_ERROR;

  const ClewFormat *format = clew_path_choose_format ((*args)[1], format_id, error);
  g_autoptr (ClewMazeFile) opened =
    format != NULL ? clew_open_flags_open (&open_flags, (*args)[0], error) : NULL;

  if (opened == NULL)
    return CLEW_EXIT_ERROR;

  /* A program needs a start and a goal, even if the file has none. */
  const gboolean is_graph = format == &clew_graph_format;
  g_autoptr (ClewMaze) maze =
    is_graph ? clew_maze_ref (opened->maze) : clew_maze_file_dup_original (opened);

  if (is_graph && opened->note != NULL)
    clew_say ("%s", opened->note);

  /* Ends that were chosen are not written, so they need no word. */
  if (!is_graph && opened->guesses != NULL)
    clew_say ("%s", opened->guesses);
  if (!is_graph && opened->end_guesses != NULL)
    clew_say ("%s", opened->end_guesses);
  format = clew_path_suit_format ((*args)[1], format_id, format, maze);
  return clew_path_save ((*args)[1], maze, format, out, error) ? CLEW_EXIT_OK : CLEW_EXIT_ERROR;
}

const ClewCommand clew_convert_command = {
  .id = "convert",
  .operands = N_ ("IN OUT"),
  .summary = N_ ("Write a maze file in another format"),
  .example = "maze.png maze.txt",
  .run = run,
};
