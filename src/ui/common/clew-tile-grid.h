/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Children of one size, in as many columns as fit. A last row that is not full is centred.
 *
 * Properties: "column-width", the least that a column gets, and "max-columns". */

#pragma once

#include <gtk/gtk.h>

#define CLEW_TYPE_TILE_GRID (clew_tile_grid_get_type ())
G_DECLARE_FINAL_TYPE (ClewTileGrid, clew_tile_grid, CLEW, TILE_GRID, GtkWidget)

void clew_tile_grid_append (ClewTileGrid *self, GtkWidget *child);
