/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The daily puzzle of Outwit: the same for a date on every machine and in every version. */

#pragma once

#include "outwit/clew-puzzle.h"

/* It teaches, and is tidy. @date is any valid one, in UTC. This blocks, and fails only if it is
 * cancelled. */
ClewPuzzle *clew_puzzle_new_daily (const GDate *date, GCancellable *cancellable, GError **error);

/* From YYYY-MM-DD, and nothing else. FALSE if there is no such day. */
gboolean clew_puzzle_parse_date (const char *text, GDate *date);
