/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How one player's results in one table have gone over time. */

#pragma once

#include "clew-profile.h"

#include <gtk/gtk.h>

#define CLEW_TYPE_PROGRESS_CHART (clew_progress_chart_get_type ())
G_DECLARE_FINAL_TYPE (ClewProgressChart, clew_progress_chart, CLEW, PROGRESS_CHART, GtkDrawingArea)

/* Returns a caption for it. All daily mazes count as one table here. */
char *clew_progress_chart_show (ClewProgressChart *self, ClewProfile *player, const char *table_id);
