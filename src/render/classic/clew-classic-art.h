/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The overlays of Classic, for a mode that is built on it. */

#pragma once

#include "clew-game-scene.h"

/* All that lies under the mouse: the thread, the hint and the maze's ends. */
void
clew_scene_add_classic_ground (ClewScene *scene, const ClewGame *game, const ClewGameView *view);

/* As in ClewModeArt. */
void clew_classic_compose (ClewScene *scene, const ClewGame *game, const ClewGameView *view);
