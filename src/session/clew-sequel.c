/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-sequel.h"

ClewSequel
clew_sequel_find (ClewProfile *player)
{
  ClewSave *save = clew_shelf_get_autosave (clew_profile_get_shelf (player), NULL);
  const ClewScore *score = clew_find_latest_score (clew_profile_get_scores (player), NULL);

  if (save != NULL && (score == NULL || clew_save_get_time (save) >= score->time))
    return (ClewSequel){ clew_save_get_game (save)->mode, save };
  if (score == NULL)
    return (ClewSequel){ NULL };

  const ClewTable table = clew_table_from_id (score->table);

  /* A day's puzzle or a level, once won, is done with. */
  return (ClewSequel){ table.kind->mode, NULL,
                       table.kind->n_variants > 0 ? table : (ClewTable){ NULL } };
}
