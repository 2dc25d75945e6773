/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays a log of actions through the rules again. */

#pragma once

#include "clew-game.h"

typedef struct
{
  ClewGame *game;
  GArray *log; /* of ClewAction */
  guint next;
} ClewReplay;

/* Starts from the beginning of @game's run. */
ClewReplay *clew_replay_new (const ClewGame *game, GArray *log);
void clew_replay_free (ClewReplay *replay);

/* Moves to the end of @tick, forward or back. FALSE if the log breaks the rules on the way. */
gboolean clew_replay_seek (ClewReplay *replay, guint32 tick);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewReplay, clew_replay_free)
