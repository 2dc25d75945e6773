/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Who is ranked. One rule: a run that was rewound, or whose answer was shown or taken out of the
 * game, is unranked, in every save of it. Tell the player first whenever a run is at stake.
 *
 * A day's puzzle is one run for each player, whose id is its table's. */

#pragma once

#include "clew-standings.h"

/* Whether the run can still get on the leaderboard, by a save or by a first try today. */
gboolean clew_ranking_is_at_stake (ClewProfile *player, const char *run_id, gint64 now);
void clew_ranking_forfeit (ClewProfile *player, const char *run_id, ClewRanking why, gint64 now);

/* Whether taking up @save would go back in its run. */
gboolean clew_ranking_is_rewind (ClewProfile *player, ClewSave *save);

/* Marks the saves that @game has left behind, and spends the first try at its day's puzzle. */
void clew_ranking_note_progress (ClewProfile *player, const ClewGame *game, gint64 now);

/* For a new game of a daily table. */
ClewRanking clew_ranking_for_day (ClewProfile *player, const char *table);

/* Why a run is unranked, and beforehand, why it would be. */
const char *clew_explain_ranking (ClewRanking ranking);
const char *clew_warn_of_ranking (ClewRanking ranking);

char *clew_describe_placing (ClewPlacing placing);

/* Of the @saves of one run, which must not be empty. */
ClewSave *clew_ranking_find_furthest (const GPtrArray *saves);

/* Whether the two games are at the same moment of one run. */
gboolean clew_games_are_level (const ClewSummary *a, const ClewSummary *b);
