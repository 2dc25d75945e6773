/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Classic's part of a session, for a mode that is built on it. */

#pragma once

#include "clew-session-private.h"

/* A maze of the size in the player's preferences, for the table that a preset size has. */
ClewSession *clew_classic_new_preferred (const ClewHost *host,
                                         const ClewMode *mode,
                                         ClewEnergyLevel energy,
                                         ClewTable (*table_for) (ClewSize, ClewEnergyLevel));

/* As in ClewModeSession. */
void clew_classic_hint (ClewSession *session);
