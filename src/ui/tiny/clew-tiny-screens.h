/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the window shows of Tiny, none of which needs reading. */

#pragma once

#include <gtk/gtk.h>

/* Starts a game. */
GtkWidget *clew_tiny_tile_new (void);
