/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A player of Chase or Arcade that acts only through the rules, and sees the hunters late, as
 * people do. */

#pragma once

#include "arcade/clew-arcade.h"

#define BOT_REACTION_TICKS (200 / CLEW_TICK_MS)

typedef enum
{
  BOT_CAREFUL,
  BOT_HEEDLESS, /* takes the quickest route as if there were no hunters */
  BOT_TAPPING,  /* the same, at two taps a second */
} BotStyle;

/* Zeroed but for its style, it is ready to play. */
typedef struct
{
  BotStyle style;
  guint32 resting_until[CLEW_MAX_SEATS];
  ClewWalker sightings[BOT_REACTION_TICKS + 1][CLEW_N_HUNTERS]; /* a ring, by round_ticks */
} Bot;

/* Starts a round that waits, takes each mouse's step if one is due, and lets one tick pass. */
void bot_play_tick (Bot *bot, ClewGame *game);

/* Plays until it is caught or has cleared @max_rounds. */
ClewGame *
bot_play_run (BotStyle style, guint64 seed, const ClewChaseTuning *tuning, guint max_rounds);
