/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Who takes the seats of a duel, and what its players can ask for. */

#pragma once

#include "clew-session.h"

/* The player's setting for each seat: a profile's id, a solver's, or anything else for nobody's. */
extern const char *const clew_duel_seat_keys[CLEW_MAX_SEATS];

/* Takes a handicap between two rounds. */
void clew_duel_session_even_out (ClewSession *session, guint seat, guint action);

/* "Ada against Ben, 2 : 1". */
char *clew_format_tally (const char *first, const char *second, const guint wins[CLEW_MAX_SEATS]);
