/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A square picture of a sprite, which the text beside it describes. */

#pragma once

#include "clew-palette.h"

#include <gtk/gtk.h>

/* Draws around the origin, where one unit is one cell. */
typedef void (*ClewSpriteFunc) (cairo_t *cr, const ClewPalette *palette, gconstpointer subject);

/* @subject must outlive the picture. */
GtkWidget *clew_sprite_picture_new (int size, ClewSpriteFunc draw, gconstpointer subject);
