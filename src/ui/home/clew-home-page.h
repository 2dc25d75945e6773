/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The first screen: continue a game, or start one. */

#pragma once

#include "clew-profile.h"

#include <adwaita.h>

#define CLEW_TYPE_HOME_PAGE (clew_home_page_get_type ())
G_DECLARE_FINAL_TYPE (ClewHomePage, clew_home_page, CLEW, HOME_PAGE, AdwBin)

GtkWidget *clew_home_page_new (ClewProfile *player);
