/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the window shows of Outwit. */

#include "outwit/clew-journey-map.h"
#include "outwit/clew-outwit-board.h"
#include "outwit/clew-outwit-result.h"
#include "outwit/clew-outwit-text.h"

#include <glib/gi18n.h>

static char *
name_setup (const ClewGame *game)
{
  const ClewJourneyLevel *level = clew_journey_find_for_table (game->table);
  const ClewTable table = clew_table_from_id (game->table);

  if (level != NULL)
    return clew_name_level (level);
  return clew_table_kind_is_daily (table.kind) ? clew_table_name_variant (table)
                                               : g_strdup (_ ("Your Own Level"));
}

static char *
describe_moment (const ClewGame *game)
{
  return clew_format_moves (clew_game_as_outwit (game)->n_moves);
}

static char *
describe_progress (const ClewGame *game)
{
  g_autofree char *setup = name_setup (game);
  g_autofree char *moves = describe_moment (game);

  return g_strjoin (" · ", setup, moves, NULL);
}

static char *
describe_record (const GArray *scores)
{
  guint n_won = 0;

  for (guint i = 0; i < clew_journey_n_levels; i++)
    n_won += clew_journey_get_stars (scores, &clew_journey_levels[i]) > 0;
  return n_won == 0 ? NULL
                    : g_strdup_printf (ngettext ("%u of %u level won", "%u of %u levels won",
                                                 clew_journey_n_levels),
                                       n_won, clew_journey_n_levels);
}

static char *
describe_next (const GArray *scores)
{
  const ClewJourneyLevel *next = clew_journey_find_next (scores);

  return clew_name_level (next != NULL ? next : clew_journey_levels);
}

static void
speak (const ClewGame *game, GString *text)
{
  clew_outwit_speak (clew_game_as_outwit (game), NULL, text);
}

const ClewModeScreens clew_outwit_screens = {
  .mode = &clew_outwit_mode,
  .flag_help = N_ ("Open the journey of Outwit"),
  .flag_opens_lobby = TRUE,
  .help = { N_ (
              "Reach the cheese, one step at a time. The cat takes two steps for each of yours, so running is no use: work out how it thinks. Space waits, and Z takes a move back."),
            N_ (
              "Point at a cell, or hold Shift with an arrow key, to see what the cat would do. Win in the fewest moves, with no hint, for three stars.") },
  .blurb = N_ ("Out-think a cat that is twice as fast"),
  .describe_record = describe_record,
  .describe_next = describe_next,
  .new_lobby = clew_journey_map_new,
  .new_board = clew_outwit_board_new,
  .press_key = clew_outwit_board_press_key,
  .new_result = clew_outwit_result_new,
  .name_setup = name_setup,
  .describe_progress = describe_progress,
  .describe_moment = describe_moment,
  .speak = speak,
  .cues = (const ClewCue[]){ { CLEW_NEWS_WON, "goal" }, { CLEW_NEWS_CAUGHT, "catch" }, { 0 } },
};
