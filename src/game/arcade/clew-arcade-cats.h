/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where the cats of Arcade go. */

#pragma once

#include "arcade/clew-arcade.h"

/* Gives a new step to each cat that is awake and has finished its last. */
void clew_arcade_steer_cats (ClewArcade *self);

/* Puts the cat to sleep in its lair. */
void clew_arcade_send_home (ClewArcade *self, ClewHunterId id);
