/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What Continue leads to: the thing that a player did last. */

#pragma once

#include "clew-profile.h"

typedef struct
{
  const ClewMode *mode; /* NULL for someone who has not played */
  ClewSave *save;       /* the game that was left open, which belongs to the shelf; or NULL */
  ClewTable table;      /* otherwise, for another game of its kind; no kind leaves it to the mode */
} ClewSequel;

ClewSequel clew_sequel_find (ClewProfile *player, gint64 now);
