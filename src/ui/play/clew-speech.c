/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play/clew-speech.h"

#include "chase/clew-chase.h"
#include "clew-classic.h"

#include <glib/gi18n.h>

static void
append_item (GString *list, const char *item)
{
  if (list->len > 0)
    /* Translators: between the items of a list. */
    g_string_append (list, _ (", "));
  g_string_append (list, item);
}

static const char *
name_direction (ClewDirection direction)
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
                     name_direction (cells > 0 ? forward : clew_direction_opposite (forward)));

  append_item (list, offset);
}

static void
append_way_to_cheese (GString *text, const ClewGame *game)
{
  const ClewMaze *maze = game->maze;
  const ClewCell cell = clew_route_get (maze->goals, 0);
  const ClewCell here = game->mouse.cell;
  g_autoptr (GString) offsets = g_string_new (NULL);

  append_offset (offsets, clew_maze_x (maze, cell) - clew_maze_x (maze, here), CLEW_EAST);
  append_offset (offsets, clew_maze_y (maze, cell) - clew_maze_y (maze, here), CLEW_SOUTH);
  g_string_append_c (text, ' ');
  /* Translators: %s is where it is, such as "3 cells left, 1 cell up". */
  g_string_append_printf (text, _ ("Cheese: %s."), cell == here ? _ ("here") : offsets->str);
}

static void
append_classic (GString *text, const ClewClassic *classic)
{
  const ClewGame *game = &classic->game;

  if (classic->hint->len > 0)
    {
      const ClewDirection onward = clew_maze_direction_between (game->maze, game->mouse.cell,
                                                                clew_route_get (classic->hint, 0));

      g_string_append_c (text, ' ');
      /* Translators: %s is a direction. */
      g_string_append_printf (text, _ ("Hint: %s."), name_direction (onward));
    }
  if (game->mode == CLEW_MODE_ENERGY)
    {
      g_string_append_c (text, ' ');
      g_string_append_printf (text, _ ("Energy: %u."), classic->energy);
    }

  /* Where there is a choice to make; at every step it would only be in the way. */
  if (game->steps == 0 || clew_maze_is_junction (game->maze, game->mouse.cell))
    append_way_to_cheese (text, game);
}

char *
clew_describe_surroundings (const ClewGame *game)
{
  const ClewChase *chase = clew_game_as_chase (game);
  const ClewCell here = game->mouse.cell;
  g_autoptr (GString) ways = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
    if (chase != NULL ? clew_chase_can_pass (chase, here, side)
                      : clew_maze_is_open (game->maze, here, side))
      append_item (ways, name_direction (side));
  /* Translators: %s is a list of the directions in which there is no wall. */
  g_string_printf (text, _ ("Column %d, row %d. Open: %s."), clew_maze_x (game->maze, here) + 1,
                   clew_maze_y (game->maze, here) + 1, ways->str);

  /* Chase moves faster than anything more could be said. */
  if (chase == NULL)
    append_classic (text, clew_game_as_classic (game));
  return g_string_free (text, FALSE);
}
