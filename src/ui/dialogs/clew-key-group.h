/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The part of the preferences in which a player chooses their movement keys. */

#pragma once

#include <adwaita.h>

#define CLEW_TYPE_KEY_GROUP (clew_key_group_get_type ())
G_DECLARE_FINAL_TYPE (ClewKeyGroup, clew_key_group, CLEW, KEY_GROUP, AdwPreferencesGroup)

void clew_key_group_bind (ClewKeyGroup *self, GSettings *settings);
