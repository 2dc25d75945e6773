/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Seeded random numbers: SplitMix64. Maze codes depend on the sequence, so it never changes. */

#pragma once

#include <glib.h>

typedef struct
{
  guint64 state; /* any value is a seed */
} ClewRandom;

guint64 clew_random_next (ClewRandom *random);

/* From 0 to @limit - 1. */
guint32 clew_random_below (ClewRandom *random, guint32 limit);
gboolean clew_random_chance (ClewRandom *random, guint percent);
