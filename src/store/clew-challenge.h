/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds that another player has beaten one's best, in a table whose runs can be raced. */

#pragma once

#include "clew-store.h"

typedef struct
{
  ClewProfile *rival; /* belongs to the store; NULL if nobody has */
  ClewScore theirs;
  ClewScore own;
} ClewChallenge;

/* The latest that @player has not dismissed. One dated after @now would hide all others. */
ClewChallenge clew_challenge_find (ClewStore *store, ClewProfile *player, gint64 now);

/* Dismisses every earlier one too. */
void clew_challenge_dismiss (ClewProfile *player, const ClewChallenge *challenge);
