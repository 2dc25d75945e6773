/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The front door: Continue, a card for each way to play, and today's puzzles. */

#pragma once

#include "clew-store.h"

#include <adwaita.h>

#define CLEW_TYPE_HOME_PAGE (clew_home_page_get_type ())
G_DECLARE_FINAL_TYPE (ClewHomePage, clew_home_page, CLEW, HOME_PAGE, AdwBin)

GtkWidget *clew_home_page_new (ClewStore *store);
