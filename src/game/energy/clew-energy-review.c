/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A look back at a game of Energy. */

#include "energy/clew-energy-game.h"

#include <glib/gi18n.h>

static ClewPanel
review_walk (const ClewGame *game, const char *title)
{
  const guint steps = game->steps;

  return (ClewPanel){ clew_classic_mark_walk (game), title,
                      game->outcome == CLEW_OUTCOME_WON
                        ? g_strdup_printf (ngettext ("%'u step", "%'u steps", steps), steps)
                        : g_strdup_printf (
                            ngettext ("Ran dry after %'u step", "Ran dry after %'u steps", steps),
                            steps) };
}

static ClewPanel
review_route (const ClewGame *game, const GArray *route, const char *title)
{
  g_autoptr (ClewGame) walked = clew_classic_follow (clew_game_new_rewound (game), route);

  return review_walk (walked, title);
}

ClewReview *
clew_energy_review (const ClewGame *game)
{
  const ClewLevel *level = clew_game_as_energy (game)->classic.level;
  g_autoptr (GArray) shortest = clew_level_find_shortest_route (level);
  ClewReview *review = g_new0 (ClewReview, 1);

  review->setting = clew_game_new_rewound (game);
  review->panels[0] = review_walk (game, NULL);
  /* After a loss the best plan is kept back, for those who would rather try again. */
  if (game->outcome != CLEW_OUTCOME_LOST)
    review->panels[1] = review_route (game, level->plan, _ ("Best Plan"));
  review->panels[2] = review_route (game, shortest, _ ("BFS"));
  return review;
}
