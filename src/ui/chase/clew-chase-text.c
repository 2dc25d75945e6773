/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "chase/clew-chase-text.h"

#include "common/clew-text.h"

#include <glib/gi18n.h>

/* clang-format off */
const ClewHunterText clew_hunter_texts[CLEW_N_HUNTERS] = {
  [CLEW_HUNTER_DIJKSTRA] = {
    /* Translators: a cat, named after an algorithm. */
    .name = N_ ("Dijkstra"),
    .looks = N_ ("A round yellow cat in spectacles"),
    .strength = N_ ("Strength: never takes a wrong turn"),
    .weakness = N_ ("Weakness: slow, and looks everywhere"),
    .caught_you = N_ ("Caught by Dijkstra"),
    .method = N_ ("Dijkstra searches evenly in every direction, so its route is always the quickest."),
  },
  [CLEW_HUNTER_ASTAR] = {
    /* Translators: a cat, named after an algorithm, and said "A star". */
    .name = N_ ("A*"),
    .looks = N_ ("A sleek pink cat with tall ears and a star"),
    .strength = N_ ("Strength: the best route, with less looking"),
    .weakness = N_ ("Weakness: aims where you are, not where you are going"),
    .caught_you = N_ ("Caught by A*"),
    .method = N_ ("A* adds the way so far to a guess at the rest, and finds the quickest route with less searching."),
  },
  [CLEW_HUNTER_GREEDY] = {
    /* Translators: a cat, named after greedy best-first search. */
    .name = N_ ("Greedy"),
    .looks = N_ ("A scruffy orange tabby with its tongue out"),
    .strength = N_ ("Strength: the fastest paws"),
    .weakness = N_ ("Weakness: fooled by walls, mud and butterflies"),
    .caught_you = N_ ("Caught by Greedy"),
    .method = N_ ("Greedy always tries the cell that looks nearest to you, whatever it costs to get there."),
  },
};
/* clang-format on */

static void
append_item (GString *list, const char *item)
{
  /* Translators: between the items of a list. */
  if (list->len > 0)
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

  /* Translators: a distance and a direction, such as "3 cells left". */
  g_autofree char *offset =
    g_strdup_printf (ngettext ("%d cell %s", "%d cells %s", ABS (cells)), ABS (cells),
                     name_direction (cells > 0 ? forward : clew_direction_opposite (forward)));

  append_item (list, offset);
}

static void
append_bearing (GString *text, const ClewChase *chase, const char *name, ClewCell cell)
{
  const ClewMaze *maze = chase->game.maze;
  const ClewCell here = chase->game.mouse.cell;
  g_autoptr (GString) offsets = g_string_new (NULL);

  append_offset (offsets, clew_maze_x (maze, cell) - clew_maze_x (maze, here), CLEW_EAST);
  append_offset (offsets, clew_maze_y (maze, cell) - clew_maze_y (maze, here), CLEW_SOUTH);
  g_string_append_c (text, ' ');
  /* Translators: a thing and where it is, such as "Key: 3 cells left, 1 cell up." */
  g_string_append_printf (text, _ ("%s: %s."), name, cell == here ? _ ("here") : offsets->str);
}

static const ClewHunter *
nearest_hunter (const ClewChase *chase)
{
  const ClewGame *game = &chase->game;
  const ClewHunter *nearest = &chase->hunters[0];

  for (ClewHunterId id = 1; id < CLEW_N_HUNTERS; id++)
    if (clew_maze_manhattan (game->maze, game->mouse.cell, chase->hunters[id].walker.cell) <
        clew_maze_manhattan (game->maze, game->mouse.cell, nearest->walker.cell))
      nearest = &chase->hunters[id];
  return nearest;
}

char *
clew_describe_chase_surroundings (const ClewChase *chase)
{
  const ClewArena *arena = clew_chase_get_arena (chase);
  const ClewHunter *hunter = nearest_hunter (chase);
  const ClewCell here = chase->game.mouse.cell;
  g_autoptr (GString) ways = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
    if (clew_chase_can_pass (chase, here, side))
      append_item (ways, name_direction (side));
  g_string_printf (text, _ ("Column %d, row %d. Open: %s."), clew_maze_x (arena->maze, here) + 1,
                   clew_maze_y (arena->maze, here) + 1, ways->str);

  if (chase->ghost_ticks_left > 0)
    g_string_append_printf (text, " %s", _ ("Ghost mode."));
  if (clew_maze_terrain (arena->maze, here) == CLEW_TERRAIN_ROUGH)
    g_string_append_printf (text, " %s", _ ("In mud."));

  append_bearing (text, chase, _ (clew_hunter_texts[hunter->id].name), hunter->walker.cell);
  if (chase->has_key)
    append_bearing (text, chase, _ ("Exit"), clew_arena_get_exit (arena));
  else
    append_bearing (text, chase, _ ("Key"), arena->key);
  for (guint i = 0; i < chase->n_chocolates; i++)
    append_bearing (text, chase, _ ("Chocolate"), chase->chocolates[i]);
  return g_string_free (text, FALSE);
}

char *
clew_describe_chase_progress (const ClewChase *chase)
{
  g_autofree char *round = clew_format_round (chase->round);
  g_autofree char *clock = clew_format_clock (chase->game.ticks);

  return g_strjoin (" · ", round, clock, NULL);
}

char *
clew_format_round (guint round)
{
  return g_strdup_printf (_ ("Round %u"), round);
}

char *
clew_format_rounds_cleared (guint rounds)
{
  return g_strdup_printf (ngettext ("%u round cleared", "%u rounds cleared", rounds), rounds);
}
