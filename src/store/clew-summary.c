/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-summary.h"

#include "clew-game-json.h"
#include "clew-maze-json.h"

ClewSummary
clew_summary_of (const ClewGame *game)
{
  return (ClewSummary){
    .mode = game->mode,
    .run_id = game->run_id,
    .table = game->table,
    .ranking = game->ranking,
    .shape = game->maze->shape,
    .width = game->maze->width,
    .height = game->maze->height,
    .ticks = game->ticks,
    .n_actions = game->log->len,
    .steps = game->steps,
    .cell = game->mouse.cell,
  };
}

gboolean
clew_summary_suffices (const ClewSummary *summary)
{
  /* The run of a day's puzzle is named after its table. */
  return summary->width * summary->height > CLEW_SUMMARY_ABOVE_CELLS && summary->table == NULL &&
         summary->ranking != CLEW_RANKED && g_uuid_string_is_valid (summary->run_id);
}

void
clew_summary_write_json (const ClewSummary *summary, JsonObject *object)
{
  json_object_set_string_member (object, "mode", summary->mode->id);
  json_object_set_string_member (object, "run", summary->run_id);
  json_object_set_string_member (object, "ranking", clew_ranking_ids[summary->ranking]);
  clew_json_set_shape (object, summary->shape);
  json_object_set_int_member (object, "width", summary->width);
  json_object_set_int_member (object, "height", summary->height);
  json_object_set_int_member (object, "ticks", summary->ticks);
  json_object_set_int_member (object, "actions", summary->n_actions);
  json_object_set_int_member (object, "steps", summary->steps);
  json_object_set_int_member (object, "cell", summary->cell);
}

ClewSummary
clew_summary_read_json (ClewFields fields)
{
  ClewSummary summary = { clew_mode_find (clew_fields_string (fields, "mode")) };

  clew_fields_check (fields, "mode", summary.mode != NULL);
  summary.run_id = clew_fields_id (fields, "run");
  summary.ranking = clew_fields_choice (fields, "ranking", clew_ranking_ids);
  summary.shape = clew_fields_shape (fields);
  summary.width = clew_fields_int (fields, "width", 1, CLEW_MAZE_MAX_SIDE);
  summary.height = clew_fields_int (fields, "height", 1, CLEW_MAZE_MAX_SIDE);
  summary.ticks = clew_fields_int (fields, "ticks", 0, CLEW_MAX_TICKS);
  summary.n_actions = clew_fields_int (fields, "actions", 0, G_MAXINT32);
  summary.steps = clew_fields_int (fields, "steps", 0, G_MAXINT32);
  summary.cell = clew_fields_int (fields, "cell", 0, G_MAXINT32);
  clew_fields_check (fields, "run", clew_summary_suffices (&summary));
  return summary;
}
