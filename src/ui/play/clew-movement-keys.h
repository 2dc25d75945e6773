/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which keys move the mouse: the arrows, four keys of the player's choice, and HJKL.
 *
 * Keys other than the arrows go by their place on the keyboard, whatever the layout calls them. */

#pragma once

#include "clew-maze.h"

#include <gtk/gtk.h>

#define CLEW_MOVEMENT_KEYS_SETTING "movement-keys"

/* As in "WASD". */
extern const ClewDirection clew_movement_key_order[CLEW_N_DIRECTIONS];

/* HJKL move only while the player has chosen none of them. */
gboolean clew_vi_keys_are_free (GSettings *settings);

/* The arrows, and those of the keypad. */
ClewDirection clew_direction_for_arrow (guint keyval);

/* @settings are the player's. */
ClewDirection clew_direction_for_key (GSettings *settings, guint keyval, guint keycode);

/* R and X, which show the mode's aid. */
gboolean clew_key_is_overlay (guint keycode);

/* The player's key for @direction, as the present layout names it. */
guint clew_movement_key_get_keyval (GSettings *settings, ClewDirection direction);

/* A key that another direction had is swapped with it. FALSE if the key has another job. */
gboolean
clew_movement_key_set (GSettings *settings, ClewDirection direction, guint keyval, guint keycode);
