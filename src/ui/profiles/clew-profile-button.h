/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shows who is playing, and offers everyone else. */

#pragma once

#include "clew-store.h"

#include <adwaita.h>

#define CLEW_TYPE_PROFILE_BUTTON (clew_profile_button_get_type ())
G_DECLARE_FINAL_TYPE (ClewProfileButton, clew_profile_button, CLEW, PROFILE_BUTTON, AdwBin)

void clew_profile_button_set_store (ClewProfileButton *self, ClewStore *store);
