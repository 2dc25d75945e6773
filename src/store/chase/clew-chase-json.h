/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The parts of a stored run of Chase that a variant builds on. */

#pragma once

#include "chase/clew-chase.h"
#include "clew-mode-json.h"

/* A guint in a struct of rules. A table of them ends with a zeroed one. */
typedef struct
{
  const char *key;
  glong offset;
  guint min;
  guint max;
} ClewStoredRule;

void clew_stored_rules_write (const ClewStoredRule *table, gconstpointer values, JsonObject *rules);
void clew_stored_rules_read (const ClewStoredRule *table, ClewFields rules, gpointer values);

/* These two are as in ClewModeJson. */
void clew_chase_write_json (const ClewGame *game,
                            JsonObject *rules,
                            JsonObject *level,
                            JsonObject *state);
void clew_chase_check_state (ClewFields state, ClewGame *game);

/* Returns the arenas, or NULL on a fault. */
GArray *
clew_chase_read_setup (ClewFields rules, ClewFields level, ClewChaseTuning *tuning, guint64 *seed);

/* Checks that @state has each member of @replayed, with the same value. */
void clew_fields_check_members (ClewFields state, JsonObject *replayed);
