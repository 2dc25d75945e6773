/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Days in a row on which a player solved the day's puzzle. Any win on the day counts, ranked or
 * not. */

#pragma once

#include "clew-profile.h"

/* For a @game that was won. */
void clew_streak_note_win (ClewProfile *player, const ClewGame *game, gint64 now);

gboolean clew_streak_has_day (ClewProfile *player, ClewTable table);

/* Up to @today, or the day before. */
guint clew_streak_count (ClewProfile *player, ClewTable today);
