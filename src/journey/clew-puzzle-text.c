/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-puzzle-text.h"

#include "clew-maze-text.h"

GString *
clew_puzzle_write_text (const ClewPuzzle *puzzle)
{
  const ClewMaze *maze = puzzle->maze;
  GString *drawing = clew_maze_write_text (maze);

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    {
      char *inside = drawing->str + clew_maze_text_offset (maze, cell);

      for (guint i = 0; i < 3 && clew_puzzle_is_mud (puzzle, cell); i++)
        if (inside[i] == ' ')
          inside[i] = ':';
    }

  /* A cat stands beside the cheese or another cat, as far as there is room in the cell. */
  for (guint cat = 0; cat < puzzle->n_cats; cat++)
    {
      char *inside = drawing->str + clew_maze_text_offset (maze, puzzle->cats[cat].start);

      inside[!g_ascii_isalnum (inside[1]) ? 1 : !g_ascii_isalnum (inside[2]) ? 2 : 0] = '1' + cat;
    }
  return drawing;
}
