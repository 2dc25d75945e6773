/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The levels that come with Outwit. Their boards are in data/outwit/, and are compiled in. */

#pragma once

#include "outwit/clew-chapters.h"

typedef struct
{
  const char *id; /* kept in profiles, so it stands for this board for ever */
  ClewChapterId chapter;
  guint par;
  const char *name; /* see clew_journey_level_get_name() */
} ClewJourneyLevel;

/* In the order of play, and so chapter by chapter. */
extern const ClewJourneyLevel clew_journey_levels[];
extern const guint clew_journey_n_levels;

/* NULL if no level has this @id. */
const ClewJourneyLevel *clew_journey_find (const char *id);

/* The first level of @chapter. The others follow it. */
const ClewJourneyLevel *clew_journey_get_chapter (ClewChapterId chapter, guint *n_levels);

/* Translated. */
const char *clew_journey_level_get_name (const ClewJourneyLevel *level);

/* Touches no disk, and cannot fail. */
ClewPuzzle *clew_journey_level_load (const ClewJourneyLevel *level);
