/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Clew's GSettings, wherever it is installed. For the main thread only.
 *
 * In a Flatpak each write syncs the disk, and numbers are what sliders, spin buttons and the edges
 * of windows change many times a second. So a number is written once it has come to rest, though
 * its own object gives the new value at once. Every other change is written as it is made. */

#pragma once

#include <gio/gio.h>

/* What all players share, such as the size of the window. */
GSettings *clew_settings_new_for_app (void);

/* One player's preferences. */
GSettings *clew_settings_new_for_profile (const char *profile_id);

/* Writes the numbers that are waiting. Call it before the program ends. */
void clew_settings_flush (void);

/* Use it in place of g_settings_reset(), which would not be written. */
void clew_settings_reset_key (GSettings *settings, const char *key);

/* These work on every key. */
void clew_settings_copy (GSettings *from, GSettings *to);
void clew_settings_reset (GSettings *settings);
