/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The Lab's Your Turn page. It owns a ClewTurn, and keeps each result in the player's profile. */

#pragma once

#include "clew-lab.h"
#include "clew-store.h"

#include <adwaita.h>

#define CLEW_TYPE_TURN_PAGE (clew_turn_page_get_type ())
G_DECLARE_FINAL_TYPE (ClewTurnPage, clew_turn_page, CLEW, TURN_PAGE, AdwBin)

void clew_turn_page_set_store (ClewTurnPage *self, ClewStore *store);

/* Begins a turn with the Lab's inspected solver, on its maze if that is small and otherwise on a
 * fresh one. A turn goes on if the Lab has the same maze and solver as last time. */
void clew_turn_page_follow (ClewTurnPage *self, const ClewLab *lab);

void clew_turn_page_set_presenting (ClewTurnPage *self, gboolean presenting);
