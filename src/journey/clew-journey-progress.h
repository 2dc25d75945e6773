/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How far a player has come on the journey. It follows from their scores, which are ClewScore. */

#pragma once

#include "clew-journey.h"
#include "outwit/clew-outwit.h"

const char *clew_journey_level_get_table (const ClewJourneyLevel *level);

/* NULL unless @table, which may be NULL, is a level's. */
const ClewJourneyLevel *clew_journey_find_for_table (const char *table);

/* From 1, within its chapter. */
guint clew_journey_level_get_number (const ClewJourneyLevel *level);

/* 0 if it has not been won. */
guint clew_journey_get_stars (const GArray *scores, const ClewJourneyLevel *level);

/* The first that is not yet won, counting on from the one won last, so that a level can be left for
 * later. Once all are won, the same for three stars. NULL once there is nothing left to earn. */
const ClewJourneyLevel *clew_journey_find_next (const GArray *scores);

/* Whether its algorithm has been named: by winning its last level, or most of the others. */
gboolean clew_journey_knows_chapter (const GArray *scores, ClewChapterId chapter);
gboolean clew_journey_has_finished (const GArray *scores, ClewChapterId chapter);

/* Its last level. */
const ClewJourneyLevel *clew_journey_get_finale (ClewChapterId chapter);
