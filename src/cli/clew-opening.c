/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-opening.h"

#include "clew-options.h"
#include "clew-paths.h"

#include <glib/gi18n.h>

void
clew_open_flags_add (ClewOpenFlags *flags, GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "from", 0, 0, G_OPTION_ARG_STRING, &flags->from,
      _ ("Start here, counting from 0,0 at the top left"), "X,Y" },
    { "to", 0, 0, G_OPTION_ARG_STRING, &flags->to, _ ("End here, in place of the nearest goal"),
      "X,Y" },
    /* As bytes, since the file is UTF-8 whatever the locale. */
    { "wall", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &flags->walls,
      /* Translators: leave dark and light in English. */
      _ ("A symbol that is a wall in the file; dark or light for a picture"), _ ("SYMBOL") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, NULL);
}

void
clew_open_flags_clear (ClewOpenFlags *flags)
{
  g_strfreev (flags->walls);
  g_free (flags->from);
  g_free (flags->to);
}

static gboolean
move_end (ClewMazeFile *opened, ClewEnds end, const char *option, const char *text, GError **error)
{
  if (text == NULL)
    return TRUE;

  const ClewMaze *maze = opened->maze;
  g_auto (GStrv) parts = g_strsplit (text, ",", -1);
  guint64 x;
  guint64 y;

  if (g_strv_length (parts) != 2 ||
      !g_ascii_string_to_unsigned (g_strstrip (parts[0]), 10, 0, maze->width - 1, &x, NULL) ||
      !g_ascii_string_to_unsigned (g_strstrip (parts[1]), 10, 0, maze->height - 1, &y, NULL))
    return clew_options_fail (error,
                              _ ("%s takes a cell of the maze, from 0,0 to %d,%d, not “%s”."),
                              option, maze->width - 1, maze->height - 1, text);

  if (!clew_maze_has_cell (maze, x, y))
    return clew_options_fail (error, _ ("%s names no cell: ring %d has the places 0 to %d."),
                              option, (int) y, clew_ring_length (y) - 1);
  if (clew_maze_terrain (maze, clew_maze_cell (maze, x, y)) == CLEW_TERRAIN_SOLID)
    return clew_options_fail (error, _ ("A route cannot start or end at %d,%d, which is a wall."),
                              (int) x, (int) y);

  clew_maze_file_move_end (opened, end, clew_maze_cell (maze, x, y));
  return TRUE;
}

ClewMazeFile *
clew_open_flags_open (const ClewOpenFlags *flags, const char *path, GError **error)
{
  const ClewHints hints = { flags->walls, flags->from != NULL, flags->to != NULL };

  for (GStrv wall = flags->walls; wall != NULL && *wall != NULL; wall++)
    if (!g_utf8_validate (*wall, -1, NULL))
      {
        clew_options_fail (error, _ ("--wall takes a symbol in UTF-8."));
        return NULL;
      }

  g_autoptr (ClewMazeFile) opened = clew_path_open_with_hints (path, &hints, error);

  if (opened == NULL || !move_end (opened, CLEW_END_START, "--from", flags->from, error) ||
      !move_end (opened, CLEW_END_GOAL, "--to", flags->to, error))
    return NULL;
  return g_steal_pointer (&opened);
}
