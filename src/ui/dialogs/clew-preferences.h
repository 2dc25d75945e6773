/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One player's preferences. */

#pragma once

#include <adwaita.h>

#define CLEW_TYPE_PREFERENCES (clew_preferences_get_type ())
G_DECLARE_FINAL_TYPE (ClewPreferences, clew_preferences, CLEW, PREFERENCES, AdwPreferencesPage)

void clew_preferences_present (GtkWidget *window, GSettings *settings);
