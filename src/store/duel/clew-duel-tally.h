/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The matches won between each two names. They belong to no profile. */

#pragma once

#include "duel/clew-duel.h"

/* Counts the win of an ended @duel, if it has a winner, and gives the matches that each seat has
 * now won against the other. */
void clew_duel_tally_add (const ClewDuel *duel, guint wins[CLEW_MAX_SEATS]);

/* The same for the two who met last. FALSE if nobody has. */
gboolean clew_duel_tally_get_latest (ClewDuelist who[CLEW_MAX_SEATS], guint wins[CLEW_MAX_SEATS]);
