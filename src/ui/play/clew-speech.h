/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A game in words, for a screen reader. */

#pragma once

#include "clew-game.h"

/* Where the mouse is, the ways open to it, any hint, and where the cheese lies. */
char *clew_describe_surroundings (const ClewGame *game);
