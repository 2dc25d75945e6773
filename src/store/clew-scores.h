/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One player's results: the contents of scores.json. */

#pragma once

#include "clew-file.h"
#include "clew-tables.h"

/* Its value is a GArray of ClewScore, oldest first. Bad rows are reported and left out. */
extern const ClewFileFormat clew_scores_format;

GArray *clew_scores_new (void);

/* NULL if the run has none. */
ClewScore *clew_scores_find (const GArray *scores, const char *run_id);
