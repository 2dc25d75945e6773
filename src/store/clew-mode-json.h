/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The part of a stored game that differs from mode to mode. */

#pragma once

#include "clew-game.h"
#include "clew-json.h"

#define CLEW_MAX_RULE_TICKS 100000

typedef struct
{
  const ClewMode *mode;
  void (*write) (const ClewGame *game, JsonObject *rules, JsonObject *level, JsonObject *state);
  /* The game before its first move, or NULL on a fault. */
  ClewGame *(*read_setup) (ClewFields rules, ClewFields level);
  /* Checks the stored state against @game, which has been played up to it. */
  void (*read_state) (ClewFields state, ClewGame *game);
} ClewModeJson;

/* One for each mode, NULL-terminated. */
extern const ClewModeJson *const clew_mode_jsons[];
