/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A table of standings, a page at a time. "sort-changed" and "selection-changed" report the
 * player's choices.
 *
 * GtkColumnView builds hundreds of rows at once, and in GTK 4.8 its headers take no keyboard
 * focus. A page of reused rows costs the same however long the table is. */

#pragma once

#include "clew-standings.h"

#include <adwaita.h>

#define CLEW_TYPE_STANDINGS_VIEW (clew_standings_view_get_type ())
G_DECLARE_FINAL_TYPE (ClewStandingsView, clew_standings_view, CLEW, STANDINGS_VIEW, AdwBin)

/* Sets the order of @query to the one that the player chose. */
void clew_standings_view_get_sort (ClewStandingsView *self, ClewStandingsQuery *query);

/* Returns the standings, which belong to the view. With @keep_place, stays on the same page and
 * run. */
GArray *clew_standings_view_show (ClewStandingsView *self,
                                  ClewStore *store,
                                  const ClewStandingsQuery *query,
                                  gboolean keep_place);

/* NULL if the table is empty. */
const ClewStanding *clew_standings_view_get_selected (ClewStandingsView *self);
