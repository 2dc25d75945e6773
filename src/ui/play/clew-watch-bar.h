/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The legend, the count and the controls for a watched algorithm or replay.
 * "sought" carries the tick that the player dragged a replay to. */

#pragma once

#include "clew-show.h"

#include <adwaita.h>

#define CLEW_TYPE_WATCH_BAR (clew_watch_bar_get_type ())
G_DECLARE_FINAL_TYPE (ClewWatchBar, clew_watch_bar, CLEW, WATCH_BAR, AdwBin)

void clew_watch_bar_bind (ClewWatchBar *self, GSettings *settings);
void clew_watch_bar_update (ClewWatchBar *self, const ClewShow *show);
