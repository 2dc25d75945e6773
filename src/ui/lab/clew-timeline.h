/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The buttons, slider and speed that play a race. They work through the "lab" actions. */

#pragma once

#include "clew-lab.h"

#include <adwaita.h>

#define CLEW_TYPE_TIMELINE (clew_timeline_get_type ())
G_DECLARE_FINAL_TYPE (ClewTimeline, clew_timeline, CLEW, TIMELINE, AdwBin)

void clew_timeline_update (ClewTimeline *self, const ClewLab *lab);

/* For playing something other than the Lab's race. */
void clew_timeline_show (ClewTimeline *self,
                         guint present,
                         guint length,
                         gboolean playing,
                         double steps_a_second);
void clew_timeline_hide_breakpoints (ClewTimeline *self);
