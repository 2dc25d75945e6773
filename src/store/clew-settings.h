/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Clew's GSettings, wherever it is installed. */

#pragma once

#include <gio/gio.h>

/* What all players share, such as the size of the window. */
GSettings *clew_settings_new_for_app (void);

/* One player's preferences. */
GSettings *clew_settings_new_for_profile (const char *profile_id);

/* These work on every key. */
void clew_settings_copy (GSettings *from, GSettings *to);
void clew_settings_reset (GSettings *settings);
