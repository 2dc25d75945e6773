/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-sequel.h"

/* A date in the future comes from a wrong clock, and so from before the clock was put right. */
static gboolean
is_no_older (gint64 time, gint64 other, gint64 now)
{
  return (time > now) == (other > now) ? time >= other : other > now;
}

ClewSequel
clew_sequel_find (ClewProfile *player, gint64 now)
{
  ClewSave *save = clew_shelf_get_autosave (clew_profile_get_shelf (player), NULL);
  const ClewScore *score = clew_find_latest_score (clew_profile_get_scores (player), NULL);

  if (save != NULL && (score == NULL || is_no_older (clew_save_get_time (save), score->time, now)))
    return (ClewSequel){ clew_save_get_summary (save)->mode, save };
  if (score == NULL)
    return (ClewSequel){ NULL };

  const ClewTable table = clew_table_from_id (score->table);

  /* A day's puzzle or a level, once won, is done with. */
  return (ClewSequel){ table.kind->mode, NULL,
                       table.kind->n_variants > 0 ? table : (ClewTable){ NULL } };
}
