/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The panes of a race, all of one size, in as many columns as show the maze largest. */

#pragma once

#include "lab/clew-pane.h"

#define CLEW_TYPE_PANE_GRID (clew_pane_grid_get_type ())
G_DECLARE_FINAL_TYPE (ClewPaneGrid, clew_pane_grid, CLEW, PANE_GRID, GtkWidget)

/* There are always CLEW_MAX_LANES, of which the unused are hidden. */
ClewPane *clew_pane_grid_get_pane (ClewPaneGrid *self, guint index);

/* Shows a pane for each lane. A new size of maze resets the zoom, and returns TRUE. */
gboolean clew_pane_grid_fit (ClewPaneGrid *self, const ClewRace *race);
