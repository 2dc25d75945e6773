/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-journey-progress.h"

/* Someone who is stuck on the hardest still learns what they have been outwitting. */
#define LEVELS_TO_SPARE 2

static ClewTable
table_of (const ClewJourneyLevel *level)
{
  return (ClewTable){ &clew_outwit_level_tables, g_quark_from_static_string (level->id) };
}

const char *
clew_journey_level_get_table (const ClewJourneyLevel *level)
{
  return clew_table_get_id (table_of (level));
}

const ClewJourneyLevel *
clew_journey_find_for_table (const char *table)
{
  const char *prefix = clew_outwit_level_tables.prefix;

  return table != NULL && g_str_has_prefix (table, prefix)
           ? clew_journey_find (table + strlen (prefix))
           : NULL;
}

guint
clew_journey_level_get_number (const ClewJourneyLevel *level)
{
  guint n_levels;

  return level - clew_journey_get_chapter (level->chapter, &n_levels) + 1;
}

guint
clew_journey_get_stars (const GArray *scores, const ClewJourneyLevel *level)
{
  const char *table = clew_journey_level_get_table (level);
  guint stars = 0;

  for (guint i = 0; i < scores->len; i++)
    if (g_array_index (scores, ClewScore, i).table == table)
      stars = MAX (stars, clew_outwit_mode.rate (&g_array_index (scores, ClewScore, i)));
  return stars;
}

static const ClewJourneyLevel *
find_short_of (const GArray *scores, guint first, guint stars)
{
  for (guint i = 0; i < clew_journey_n_levels; i++)
    {
      const ClewJourneyLevel *level = &clew_journey_levels[(first + i) % clew_journey_n_levels];

      if (clew_journey_get_stars (scores, level) < stars)
        return level;
    }
  return NULL;
}

const ClewJourneyLevel *
clew_journey_find_next (const GArray *scores)
{
  const ClewJourneyLevel *latest = NULL;

  for (guint i = scores->len; i > 0 && latest == NULL; i--)
    latest = clew_journey_find_for_table (g_array_index (scores, ClewScore, i - 1).table);

  const guint first = latest != NULL ? latest - clew_journey_levels + 1 : 0;
  const ClewJourneyLevel *unwon = find_short_of (scores, first, 1);

  return unwon != NULL ? unwon : find_short_of (scores, first, CLEW_MAX_STARS);
}

const ClewJourneyLevel *
clew_journey_get_finale (ClewChapterId chapter)
{
  guint n_levels;
  const ClewJourneyLevel *first = clew_journey_get_chapter (chapter, &n_levels);

  return first + n_levels - 1;
}

static guint
count_unwon (const GArray *scores, ClewChapterId chapter)
{
  guint n_levels;
  const ClewJourneyLevel *levels = clew_journey_get_chapter (chapter, &n_levels);
  guint n_unwon = 0;

  for (guint i = 0; i < n_levels; i++)
    n_unwon += clew_journey_get_stars (scores, &levels[i]) == 0;
  return n_unwon;
}

gboolean
clew_journey_knows_chapter (const GArray *scores, ClewChapterId chapter)
{
  return count_unwon (scores, chapter) <= LEVELS_TO_SPARE ||
         clew_journey_get_stars (scores, clew_journey_get_finale (chapter)) > 0;
}

gboolean
clew_journey_has_finished (const GArray *scores, ClewChapterId chapter)
{
  return count_unwon (scores, chapter) == 0;
}
