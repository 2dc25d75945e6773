/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "chase/clew-chase-text.h"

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

const char *
clew_chase_word_wait (const ClewChase *chase)
{
  return chase->round_ticks == 0 ? _ ("Move to begin") : _ ("Move to go on");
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
