/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The buttons, slider and speed that play a race. They work through the "lab" actions. */

#pragma once

#include "clew-lab.h"

#include <adwaita.h>

#define CLEW_TYPE_TIMELINE (clew_timeline_get_type ())
G_DECLARE_FINAL_TYPE (ClewTimeline, clew_timeline, CLEW, TIMELINE, AdwBin)

void clew_timeline_update (ClewTimeline *self, const ClewLab *lab);
