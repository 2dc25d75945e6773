/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The parts of Classic's rules, for a mode whose struct begins with a ClewClassic. */

#pragma once

#include "classic/clew-classic.h"

#define CLEW_CLASSIC_ACTIONS CLEW_SIDE_LETTERS "H"

gpointer
clew_classic_alloc (const ClewMode *mode, ClewLevel *level, const ClewClassicTuning *tuning);

/* Lays the thread to @cell, next to its end, or winds it in. Going back undoes either. */
void clew_thread_follow (GArray *thread, ClewCell cell);

/* Calls @arrive as a step ends. */
void clew_classic_pass_time (ClewGame *game, guint ticks, void (*arrive) (ClewGame *game));
void clew_classic_arrive (ClewGame *game);

/* As in ClewTableKind, for a table whose variant is a ClewSize. */
char *clew_spell_preset (guint size);
char *clew_name_preset (guint size);

/* As in ClewMode. */
void clew_classic_unshare (ClewGame *copy);
void clew_classic_clear (ClewGame *game);
void clew_classic_advance (ClewGame *game, guint ticks);
gboolean clew_classic_allows (const ClewGame *game, guint seat, guint kind);
void clew_classic_act (ClewGame *game, guint seat, guint kind);
void clew_classic_score (const ClewGame *game, ClewScore *score);
const char *clew_classic_get_code (const ClewGame *game);
