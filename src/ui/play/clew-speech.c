/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play/clew-speech.h"

#include <glib/gi18n.h>

static void
append_item (GString *list, const char *item)
{
  if (list->len > 0)
    /* Translators: between the items of a list. */
    g_string_append (list, _ (", "));
  g_string_append (list, item);
}

const char *
clew_name_direction (ClewDirection direction)
{
  static const char *const names[CLEW_N_DIRECTIONS] = { NC_ ("direction", "up"),
                                                        NC_ ("direction", "right"),
                                                        NC_ ("direction", "down"),
                                                        NC_ ("direction", "left") };

  return g_dpgettext2 (NULL, "direction", names[direction]);
}

static void
append_offset (GString *list, int cells, ClewDirection forward)
{
  if (cells == 0)
    return;

  g_autofree char *offset =
    /* Translators: a distance and a direction, such as "3 cells left". */
    g_strdup_printf (ngettext ("%d cell %s", "%d cells %s", ABS (cells)), ABS (cells),
                     clew_name_direction (cells > 0 ? forward : clew_direction_opposite (forward)));

  append_item (list, offset);
}

char *
clew_describe_way (const ClewMaze *maze, ClewCell from, ClewCell to)
{
  GString *offsets = g_string_new (from == to ? _ ("here") : NULL);

  append_offset (offsets, clew_maze_x (maze, to) - clew_maze_x (maze, from), CLEW_EAST);
  append_offset (offsets, clew_maze_y (maze, to) - clew_maze_y (maze, from), CLEW_SOUTH);
  return g_string_free (offsets, FALSE);
}

void
clew_speak_of_cheese (const ClewGame *game, GString *text)
{
  g_autofree char *way =
    clew_describe_way (game->maze, game->mouse.cell, clew_route_get (game->maze->goals, 0));

  g_string_append_c (text, ' ');
  /* Translators: %s is where it is, such as "3 cells left, 1 cell up". */
  g_string_append_printf (text, _ ("Cheese: %s."), way);
}

char *
clew_describe_surroundings (const ClewGame *game, ClewCell here)
{
  g_autoptr (GString) ways = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
    if (clew_game_can_pass (game, here, side))
      append_item (ways, clew_name_direction (side));
  /* Translators: %s is a list of the directions in which there is no wall. */
  g_string_printf (text, _ ("Column %d, row %d. Open: %s."), clew_maze_x (game->maze, here) + 1,
                   clew_maze_y (game->maze, here) + 1, ways->str);
  return g_string_free (text, FALSE);
}
