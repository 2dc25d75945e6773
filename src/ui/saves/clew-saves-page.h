/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The list of a player's saved games. */

#pragma once

#include "clew-shelf.h"

#include <adwaita.h>

#define CLEW_TYPE_SAVES_PAGE (clew_saves_page_get_type ())
G_DECLARE_FINAL_TYPE (ClewSavesPage, clew_saves_page, CLEW, SAVES_PAGE, AdwBin)

GtkWidget *clew_saves_page_new (ClewShelf *shelf);
