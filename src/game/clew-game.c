/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-game.h"

#include "clew-tables.h"

gpointer
clew_game_alloc (const ClewMode *mode)
{
  ClewGame *game = g_malloc0 (mode->size);

  game->mode = mode;
  game->n_seats = 1;
  game->log = g_array_new (FALSE, FALSE, sizeof (ClewAction));
  return game;
}

ClewGame *
clew_game_copy (const ClewGame *game)
{
  ClewGame *copy = g_memdup2 (game, game->mode->size);

  copy->run_id = g_strdup (game->run_id);
  copy->table = g_strdup (game->table);
  copy->maze = clew_maze_ref (game->maze);
  copy->log = g_array_copy (game->log);
  if (game->mode->unshare != NULL)
    game->mode->unshare (copy);
  return copy;
}

ClewGame *
clew_game_new_rewound (const ClewGame *game)
{
  ClewGame *rewound = game->mode->new_rewound (game);

  clew_game_set_run (rewound, game->run_id, game->table, game->ranking);
  return rewound;
}

ClewGame *
clew_game_new_retry (const ClewGame *game, ClewRanking why)
{
  ClewGame *retry = game->mode->new_rewound (game);

  /* It is still that day's puzzle, for the streak. */
  clew_game_set_run (
    retry, NULL,
    clew_table_kind_is_daily (clew_table_from_id (game->table).kind) ? game->table : NULL, why);
  return retry;
}

void
clew_game_free (ClewGame *game)
{
  if (game->mode->clear != NULL)
    game->mode->clear (game);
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

gboolean
clew_game_is_unranked (const ClewGame *game)
{
  return game->ranking != CLEW_RANKED && game->mode->tables != NULL;
}

void
clew_game_unrank (ClewGame *game, ClewRanking why)
{
  if (game->ranking == CLEW_RANKED)
    game->ranking = why;
}

/* Follows every change that the rules make to an open game. */
static void
settle (ClewGame *game)
{
  for (guint seat = 0; seat < game->n_seats && game->ticks == CLEW_MAX_TICKS; seat++)
    {
      if (game->outcome == CLEW_OUTCOME_OPEN)
        game->mode->advance (game, game->mice[seat].ticks_left);
      game->ticks = CLEW_MAX_TICKS;
    }
  if (game->outcome != CLEW_OUTCOME_OPEN)
    game->news |= game->outcome == CLEW_OUTCOME_WON ? CLEW_NEWS_WON : CLEW_NEWS_LOST;
}

void
clew_game_advance (ClewGame *game, guint ticks)
{
  if (game->outcome != CLEW_OUTCOME_OPEN)
    return;

  game->mode->advance (game, MIN (ticks, CLEW_MAX_TICKS - game->ticks));
  settle (game);
}

gboolean
clew_game_allows (const ClewGame *game, guint seat, guint kind)
{
  return game->outcome == CLEW_OUTCOME_OPEN && seat < game->n_seats &&
         kind < strlen (game->mode->actions) && game->mode->allows (game, seat, kind);
}

gboolean
clew_game_act_for (ClewGame *game, guint seat, guint kind)
{
  if (!clew_game_allows (game, seat, kind))
    return FALSE;

  const ClewAction action = { game->ticks, kind, seat };

  g_array_append_val (game->log, action);
  if (kind < clew_maze_n_sides (game->maze))
    {
      game->steps++;
      game->news |= CLEW_NEWS_STEPPED;
    }
  game->mode->act (game, seat, kind);
  settle (game);
  return TRUE;
}

gboolean
clew_game_act (ClewGame *game, guint kind)
{
  return clew_game_act_for (game, 0, kind);
}

ClewNews
clew_game_take_news (ClewGame *game)
{
  const ClewNews news = game->news;

  game->news = 0;
  return news;
}

gboolean
clew_game_is_waiting (const ClewGame *game)
{
  return game->mode->start_action != 0 && clew_game_allows (game, 0, game->mode->start_action);
}

gboolean
clew_game_can_pass (const ClewGame *game, ClewCell cell, ClewDirection side)
{
  return game->mode->can_pass != NULL ? game->mode->can_pass (game, cell, side)
                                      : clew_maze_is_open (game->maze, cell, side);
}

gboolean
clew_game_is_landmark (const ClewGame *game, ClewCell cell)
{
  return clew_maze_is_goal (game->maze, cell) ||
         (game->mode->is_landmark != NULL && game->mode->is_landmark (game, cell));
}

gboolean
clew_game_hides_maze (const ClewGame *game)
{
  return game->mode->is_known != NULL && game->outcome == CLEW_OUTCOME_OPEN;
}

gboolean
clew_game_is_known (const ClewGame *game, ClewCell cell)
{
  return !clew_game_hides_maze (game) || game->mode->is_known (game, cell);
}

guint
clew_game_find_steered_seat (const ClewGame *game, guint seat)
{
  return game->mode->takes_input == NULL || game->mode->takes_input (game, seat)
           ? seat
           : game->n_seats - 1 - seat;
}

const char *
clew_game_get_code (const ClewGame *game)
{
  return game->mode->get_code != NULL && !clew_game_hides_maze (game) ? game->mode->get_code (game)
                                                                      : NULL;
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

  return (ClewWalker){ cell, cell, way_out, way_out, 1, 0, cell };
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
    .earlier = walker->previous,
  };
}
