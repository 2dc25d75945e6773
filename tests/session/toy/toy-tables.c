/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The one row in each layer's table. */

#include "toy-mode.h"

const ClewMode *const clew_modes[] = { &toy_mode, NULL };
const ClewModeJson *const clew_mode_jsons[] = { &toy_json, NULL };
const ClewModeSession *const clew_mode_sessions[] = { &toy_session, NULL };
const ClewModeArt *const clew_mode_arts[] = { &toy_art, NULL };
