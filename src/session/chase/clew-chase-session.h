/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The parts of Chase's session that a variant builds on. */

#pragma once

#include "chase/clew-chase.h"
#include "clew-session-private.h"

guint64 clew_chase_draw_seed (void);

/* @tuning, with a board of the window's shape. */
ClewChaseTuning clew_chase_fit_tuning (const ClewChaseTuning *tuning, const ClewHost *host);

/* As in ClewModeSession. */
ClewShow *clew_chase_new_show (const ClewGame *game, const char *id);
