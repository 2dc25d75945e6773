/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A large button with a picture, a title and a line under it. */

#pragma once

#include <gtk/gtk.h>

#define CLEW_TYPE_TILE (clew_tile_get_type ())
G_DECLARE_FINAL_TYPE (ClewTile, clew_tile, CLEW, TILE, GtkButton)

/* The picture is above the text, or in a horizontal tile before it. */
ClewTile *clew_tile_new (GtkOrientation orientation);

void clew_tile_set_picture (ClewTile *self, GtkWidget *picture);

/* Both are plain text, and @note may be NULL. @stars are shown beside the title, unless 0. */
void clew_tile_set_text (ClewTile *self, const char *title, const char *note, guint stars);

/* @target may be NULL. */
void clew_tile_set_action (ClewTile *self, const char *action, const char *target);
