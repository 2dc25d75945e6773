/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One lane of a race: the solver's menu, its picture, its counts and its result. */

#pragma once

#include "clew-lab.h"
#include "common/clew-maze-view.h"

#include <adwaita.h>

#define CLEW_PANE_MIN_VIEW_HEIGHT 110

#define CLEW_TYPE_PANE (clew_pane_get_type ())
G_DECLARE_FINAL_TYPE (ClewPane, clew_pane, CLEW, PANE, AdwBin)

GtkWidget *clew_pane_new (guint index);
ClewMazeView *clew_pane_get_view (ClewPane *self);

/* Everything but the picture. */
void clew_pane_update (ClewPane *self, const ClewLab *lab);
