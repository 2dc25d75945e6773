/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play/clew-speech.h"

#include "clew-bearing.h"

#include <glib/gi18n.h>
#include <math.h>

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
  return g_dpgettext2 (NULL, "direction",
                       clew_shapes[CLEW_SHAPE_SQUARE]->name_side ((ClewGridPoint){ 0 }, direction));
}

char *
clew_name_way (const ClewMaze *maze, ClewCell cell, ClewDirection side)
{
  const char *name = clew_maze_name_side (maze, cell, side);

  if (clew_maze_is_tunnel (maze, cell, side))
    /* Translators: %s is a direction. */
    return g_strdup_printf (_ ("%s through a tunnel"), name);
  if (maze->shape != CLEW_SHAPE_CIRCLE || cell == 0)
    return g_strdup (name);

  /* The name does not tell which keys lead there. */
  const ClewBearing keys = clew_bearing_for_side (maze, cell, side);

  if (keys.partner == CLEW_NO_DIRECTION)
    /* Translators: a way in a round maze, and the arrow key for it: "inward by down". */
    return g_strdup_printf (C_ ("way", "%s by %s"), name, clew_name_direction (keys.key));
  /* Translators: the same with two keys: "inward by down and left". */
  return g_strdup_printf (C_ ("way", "%s by %s and %s"), name, clew_name_direction (keys.key),
                          clew_name_direction (keys.partner));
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
  const ClewPoint here = clew_cell_centre (maze, from);
  const ClewPoint there = clew_cell_centre (maze, to);
  GString *offsets = g_string_new (from == to ? _ ("here") : NULL);

  append_offset (offsets, (int) round (there.x - here.x), CLEW_EAST);
  append_offset (offsets, (int) round (there.y - here.y), CLEW_SOUTH);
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

  for (ClewDirection side = 0; side < clew_maze_n_sides (game->maze); side++)
    if (clew_game_can_pass (game, here, side))
      {
        g_autofree char *way = clew_name_way (game->maze, here, side);

        append_item (ways, way);
      }
  g_string_printf (
    text,
    game->maze->shape == CLEW_SHAPE_CIRCLE
      /* Translators: in a round maze. %s is a list of the directions in which there is no wall. */
      ? _ ("Place %d of ring %d. Open: %s.")
      /* Translators: %s is a list of the directions in which there is no wall. */
      : _ ("Column %d, row %d. Open: %s."),
    clew_maze_x (game->maze, here) + 1, clew_maze_y (game->maze, here) + 1, ways->str);
  return g_string_free (text, FALSE);
}
