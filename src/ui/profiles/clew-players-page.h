/* SPDX-License-Identifier: GPL-3.0-or-later */

/* "Who's playing?": a large button for each player. */

#pragma once

#include "clew-store.h"

#include <adwaita.h>

#define CLEW_TYPE_PLAYERS_PAGE (clew_players_page_get_type ())
G_DECLARE_FINAL_TYPE (ClewPlayersPage, clew_players_page, CLEW, PLAYERS_PAGE, AdwBin)

GtkWidget *clew_players_page_new (ClewStore *store);
