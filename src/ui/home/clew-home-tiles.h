/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The tiles of the home page. Each keeps itself up to date with its player. */

#pragma once

#include "clew-profile.h"

#include <gtk/gtk.h>

/* The one thing to do next. */
GtkWidget *clew_continue_tile_new (ClewProfile *player);

GtkWidget *clew_mode_tile_new (ClewProfile *player, const ClewMode *mode);
GtkWidget *clew_lab_tile_new (void);

/* Today's puzzle of a daily @kind. */
GtkWidget *clew_day_tile_new (ClewProfile *player, const ClewTableKind *kind);
