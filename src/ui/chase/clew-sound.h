/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The game's sounds, which data/sounds/synthesize.py makes during the build.
 * Where they cannot be played, these functions do nothing and say nothing. */

#pragma once

#include "chase/clew-chase.h"

typedef enum
{
  CLEW_SOUND_KEY,
  CLEW_SOUND_CHOCOLATE,
  CLEW_SOUND_GHOST_ENDING,
  CLEW_SOUND_CATCH,
  CLEW_SOUND_WIN,
  CLEW_SOUND_ORB,
  CLEW_SOUND_GOAL,
  CLEW_N_SOUNDS,
} ClewSound;

/* Starts loading the sounds, unless it has already. Call it before a game begins. */
void clew_sound_prepare (void);

/* Silent until the sounds have loaded. */
void clew_sound_play (ClewSound sound);

/* Plays a sound for each thing that has happened between two tallies of one run. */
void clew_sound_play_news (const ClewChaseTally *before, const ClewChaseTally *now);

/* Closes the sounds, for when the application ends or is muted. */
void clew_sound_release (void);
