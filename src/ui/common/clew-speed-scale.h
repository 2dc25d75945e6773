/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A slider for the speed of a watched algorithm. */

#pragma once

#include <gtk/gtk.h>

#define CLEW_TYPE_SPEED_SCALE (clew_speed_scale_get_type ())
G_DECLARE_FINAL_TYPE (ClewSpeedScale, clew_speed_scale, CLEW, SPEED_SCALE, GtkScale)

void clew_speed_scale_bind (ClewSpeedScale *self, GSettings *settings);
