/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The stored form of Classic, in parts, for a mode that is built on it. */

#pragma once

#include "classic/clew-classic.h"
#include "clew-mode-json.h"

/* One letter for each step from @from along @route, beginning with its cell @first. */
char *
clew_classic_spell_route (const ClewMaze *maze, ClewCell from, const GArray *route, guint first);

/* Appends the cells that the letters under @key lead through, after @cell. */
void clew_classic_read_route (ClewFields fields,
                              const char *key,
                              const ClewMaze *maze,
                              ClewCell cell,
                              GArray *route);

ClewClassicTuning clew_classic_read_tuning (ClewFields rules);

/* NULL on a fault. */
ClewLevel *clew_classic_read_level (ClewFields fields);

ClewGame *clew_classic_read_setup (ClewFields rules,
                                   ClewFields level_fields,
                                   ClewGame *(*new_game) (ClewLevel *, const ClewClassicTuning *) );

/* As in ClewModeJson. */
void clew_classic_write_json (const ClewGame *game,
                              JsonObject *rules,
                              JsonObject *level,
                              JsonObject *state);
void clew_classic_read_state (ClewFields state, ClewGame *game);
