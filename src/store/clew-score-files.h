/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gathers a player's results from every file that holds some.
 *
 * Their home is scores.json. While that cannot be read, new results go to a spare file beside it.
 */

#pragma once

#include "clew-scores.h"

#define CLEW_SCORES_FILE "scores.json"

/* A name for a spare file that no other has. */
char *clew_score_files_name_spare (void);

/* All the results in a profile's @folder. Moves them home if it can. Blocks. */
GArray *clew_score_files_gather (const char *folder, GPtrArray *problems);

/* Adds the runs of @more that @scores lacks, and returns whether there were any. Of two results for
 * one run, that in @scores counts, unless it is open and the other is further on. */
gboolean clew_scores_merge (GArray *scores, const GArray *more);
