/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A game as a JSON object: its set-up, its log, and the state that they add up to.
 * Saves and replays both hold one. See docs/storage.md. */

#pragma once

#include "clew-game.h"
#include "clew-json.h"

/* As stored, indexed by ClewRanking. NULL-terminated. */
extern const char *const clew_ranking_ids[];

void clew_game_write_json (const ClewGame *game, JsonObject *object);

/* Plays the log through the rules, and refuses a game whose stored state differs. NULL on a fault.
 */
ClewGame *clew_game_read_json (ClewFields fields);

/* Run ids end up in file names, so only letters, digits and hyphens are accepted. */
const char *clew_fields_id (ClewFields fields, const char *key);
