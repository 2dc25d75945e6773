/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Says what the marks and the ground in the panes stand for. */

#pragma once

#include "clew-lab.h"

#include <adwaita.h>

#define CLEW_TYPE_LEGEND (clew_legend_get_type ())
G_DECLARE_FINAL_TYPE (ClewLegend, clew_legend, CLEW, LEGEND, AdwBin)

void clew_legend_update (ClewLegend *self, const ClewLab *lab);

/* Whether the cells have room for numbers. It changes no size, so it may be called during layout.
 */
void clew_legend_show_numbers (ClewLegend *self, gboolean shown);
