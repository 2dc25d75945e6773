/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The part of a stored game that differs from mode to mode. */

#pragma once

#include "clew-game.h"
#include "clew-json.h"

#define CLEW_MAX_RULE_TICKS 100000

typedef struct
{
  const char *id; /* stored, so it never changes */
  void (*write) (const ClewGame *game, JsonObject *rules, JsonObject *level, JsonObject *state);
  /* The game before its first move, or NULL on a fault. */
  ClewGame *(*read_setup) (ClewFields rules, ClewFields level);
  /* Checks the stored state against @game, which has been played up to it. */
  void (*read_state) (ClewFields state, ClewGame *game);
} ClewModeJson;

extern const ClewModeJson clew_classic_json;
extern const ClewModeJson clew_energy_json;
extern const ClewModeJson clew_chase_json;

/* Indexed by ClewDirection and ClewActionKind. */
extern const char clew_action_letters[CLEW_N_ACTIONS + 1];
