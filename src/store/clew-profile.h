/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A player: their preferences and saved games. */

#pragma once

#include "clew-shelf.h"

#define CLEW_GUEST_ID "guest"

#define CLEW_TYPE_PROFILE (clew_profile_get_type ())
G_DECLARE_FINAL_TYPE (ClewProfile, clew_profile, CLEW, PROFILE, GObject)

ClewProfile *clew_profile_new (ClewDisk *disk, const char *folder);

/* These belong to the profile. */
GSettings *clew_profile_get_settings (ClewProfile *self);
ClewShelf *clew_profile_get_shelf (ClewProfile *self);
