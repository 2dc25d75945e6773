/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A mode that only the tests have: two mice must both reach the goal, and may clap on the way. */

#pragma once

#include "clew-game-scene.h"
#include "clew-mode-json.h"
#include "clew-mode-session.h"

enum
{
  TOY_CLAP = CLEW_N_DIRECTIONS,
};

enum
{
  TOY_NEWS_CLAPPED = CLEW_NEWS_OWN,
};

extern const ClewMode toy_mode;
extern const ClewModeJson toy_json;
extern const ClewModeSession toy_session;
extern const ClewModeArt toy_art;
