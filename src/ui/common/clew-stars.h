/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A row of stars, of which some are earned. The style class "large" suits a result. */

#pragma once

#include <gtk/gtk.h>

#define CLEW_TYPE_STARS (clew_stars_get_type ())
G_DECLARE_FINAL_TYPE (ClewStars, clew_stars, CLEW, STARS, GtkBox)

/* "12 stars". */
char *clew_format_stars (guint stars);

void clew_stars_set (ClewStars *self, guint earned);
