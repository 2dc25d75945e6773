/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-replay.h"

ClewReplay *
clew_replay_new (const ClewGame *game, GArray *log)
{
  ClewReplay *replay = g_new0 (ClewReplay, 1);

  replay->game = clew_game_new_rewound (game);
  replay->log = g_array_ref (log);
  return replay;
}

void
clew_replay_free (ClewReplay *replay)
{
  g_clear_pointer (&replay->game, clew_game_free);
  g_array_unref (replay->log);
  g_free (replay);
}

gboolean
clew_replay_seek (ClewReplay *replay, guint32 tick)
{
  if (tick < replay->game->ticks)
    {
      g_autoptr (ClewGame) later = replay->game;

      replay->game = clew_game_new_rewound (later);
      replay->next = 0;
    }

  ClewGame *game = replay->game;

  for (; replay->next < replay->log->len; replay->next++)
    {
      const ClewAction action = g_array_index (replay->log, ClewAction, replay->next);

      if (action.tick > tick)
        break;
      clew_game_advance (game, action.tick - game->ticks);
      if (game->ticks != action.tick || !clew_game_act_for (game, action.seat, action.kind))
        return FALSE;
    }
  clew_game_advance (game, tick - game->ticks);
  return TRUE;
}
