/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The game's sounds, which data/sounds/synthesize.py makes during the build.
 * Where they cannot be played, these functions do nothing and say nothing. */

#pragma once

/* Starts loading the sounds, unless it has already. Call it before a game begins. */
void clew_sound_prepare (void);

/* Silent until the sounds have loaded. */
void clew_sound_play (const char *name);

/* Closes the sounds, for when the application ends or is muted. */
void clew_sound_release (void);
