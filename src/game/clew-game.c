/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-game.h"

gpointer
clew_game_alloc (const ClewRules *rules, ClewMode mode)
{
  ClewGame *game = g_malloc0 (rules->size);

  game->rules = rules;
  game->mode = mode;
  game->log = g_array_new (FALSE, FALSE, sizeof (ClewAction));
  return game;
}

ClewGame *
clew_game_copy (const ClewGame *game)
{
  ClewGame *copy = g_memdup2 (game, game->rules->size);

  copy->run_id = g_strdup (game->run_id);
  copy->table = g_strdup (game->table);
  copy->maze = clew_maze_ref (game->maze);
  copy->log = g_array_copy (game->log);
  game->rules->unshare (copy);
  return copy;
}

ClewGame *
clew_game_new_rewound (const ClewGame *game)
{
  ClewGame *rewound = game->rules->new_rewound (game);

  clew_game_set_run (rewound, game->run_id, game->table, game->ranking);
  return rewound;
}

ClewGame *
clew_game_new_retry (const ClewGame *game, ClewRanking why)
{
  ClewGame *retry = game->rules->new_rewound (game);

  clew_game_set_run (retry, NULL, NULL, why);
  return retry;
}

void
clew_game_free (ClewGame *game)
{
  game->rules->clear (game);
  g_free (game->run_id);
  g_free (game->table);
  clew_maze_unref (game->maze);
  g_array_unref (game->log);
  g_free (game);
}

void
clew_game_set_run (ClewGame *game, const char *run_id, const char *table, ClewRanking ranking)
{
  g_free (game->run_id);
  g_free (game->table);
  game->run_id = run_id != NULL ? g_strdup (run_id) : g_uuid_string_random ();
  game->table = g_strdup (table);
  game->ranking = ranking;
}

void
clew_game_unrank (ClewGame *game, ClewRanking why)
{
  if (game->ranking == CLEW_RANKED)
    game->ranking = why;
}

void
clew_game_advance (ClewGame *game, guint ticks)
{
  if (game->outcome == CLEW_OUTCOME_OPEN)
    game->rules->advance (game, ticks);
}

gboolean
clew_game_allows (const ClewGame *game, guint kind)
{
  return game->outcome == CLEW_OUTCOME_OPEN && game->rules->allows (game, kind);
}

gboolean
clew_game_act (ClewGame *game, guint kind)
{
  const ClewAction action = { game->ticks, kind };

  if (!clew_game_allows (game, kind))
    return FALSE;

  g_array_append_val (game->log, action);
  game->steps += kind < CLEW_N_DIRECTIONS;
  game->rules->act (game, kind);
  return TRUE;
}

gboolean
clew_game_is_under_way (const ClewGame *game)
{
  return game->log->len > 0 && game->outcome == CLEW_OUTCOME_OPEN;
}

ClewWalker
clew_walker_at (const ClewMaze *maze, ClewCell cell)
{
  const ClewDirection way_out = MAX (g_bit_nth_lsf (clew_maze_sides (maze, cell), -1), 0);

  return (ClewWalker){ cell, cell, way_out, way_out, 1, 0 };
}

void
clew_walker_step (ClewWalker *walker, const ClewMaze *maze, ClewDirection direction, guint ticks)
{
  *walker = (ClewWalker){
    .cell = clew_maze_neighbour (maze, walker->cell, direction),
    .previous = walker->cell,
    .heading = direction,
    .previous_heading = walker->heading,
    .step_ticks = ticks,
    .ticks_left = ticks,
  };
}
