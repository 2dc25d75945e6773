/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Small pictures that stand beside a name, in a legend or on a button. */

#pragma once

#include "clew-brush.h"
#include "clew-marks.h"

#include <gtk/gtk.h>

/* CLEW_MARK_NONE stands for the current cell. */
GtkWidget *clew_swatch_new_for_mark (ClewMark mark);
GtkWidget *clew_swatch_new_for_tool (ClewTool tool);
GtkWidget *clew_swatch_new_for_heat (void);
GtkWidget *clew_swatch_new_for_series (guint series);

/* A box of @swatch, and then a label. */
GtkWidget *clew_swatch_label (GtkWidget *swatch, const char *name);
