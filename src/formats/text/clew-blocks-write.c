/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writes a maze as a grid of symbols. */

#include "clew-codecs.h"
#include "clew-tiles.h"

static void
mark (const ClewMaze *tiles, ClewCell tile, char letter, GString *text)
{
  if (tile != CLEW_NO_CELL && clew_maze_terrain (tiles, tile) != CLEW_TERRAIN_SOLID)
    text->str[tile + clew_maze_y (tiles, tile)] = letter;
}

static GString *
draw (const ClewMaze *tiles, const char *letters)
{
  GString *text = g_string_new (NULL);

  clew_tiles_append_rows (tiles, letters, text);
  for (guint i = 0; i < tiles->goals->len; i++)
    mark (tiles, clew_route_get (tiles->goals, i), 'G', text);
  mark (tiles, tiles->start, 'S', text);
  return text;
}

GBytes *
clew_blocks_write (const ClewMaze *maze, GError **error)
{
  g_autoptr (ClewMaze) tiles = clew_maze_to_tiles (maze, error);

  return tiles != NULL ? g_string_free_to_bytes (draw (tiles, "...#")) : NULL;
}

static GBytes *
draw_csv (const ClewMaze *tiles, const char *letters)
{
  g_autoptr (GString) packed = draw (tiles, letters);
  GString *text = g_string_sized_new (2 * packed->len);

  for (const char *letter = packed->str; *letter != '\0'; letter++)
    if (*letter != '\n')
      {
        g_string_append_c (text, *letter);
        g_string_append_c (text, letter[1] == '\n' ? '\n' : ',');
      }
  return g_string_free_to_bytes (text);
}

static gboolean
has_same_walls (const ClewMaze *a, const ClewMaze *b)
{
  if (a->width != b->width || a->height != b->height)
    return FALSE;
  for (ClewCell cell = 0; cell < clew_maze_n_cells (a); cell++)
    if ((clew_maze_terrain (a, cell) == CLEW_TERRAIN_SOLID) !=
        (clew_maze_terrain (b, cell) == CLEW_TERRAIN_SOLID))
      return FALSE;
  return TRUE;
}

GBytes *
clew_csv_write (const ClewMaze *maze, GError **error)
{
  g_autoptr (ClewMaze) tiles = clew_maze_to_tiles (maze, error);

  if (tiles == NULL)
    return NULL;

  g_autoptr (GBytes) digits = draw_csv (tiles, "0001");
  g_autoptr (ClewMazeFile) reopened = clew_maze_file_open_bytes (digits, "", NULL, NULL);

  /* Without an outer wall, nothing may show which digit is the wall. */
  if (reopened == NULL || !has_same_walls (tiles, reopened->maze))
    return draw_csv (tiles, "...#");
  return g_steal_pointer (&digits);
}
