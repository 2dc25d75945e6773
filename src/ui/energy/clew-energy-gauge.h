/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The energy that is left, with a warning when it runs low. */

#pragma once

#include "play/clew-mode-screens.h"

#define CLEW_TYPE_ENERGY_GAUGE (clew_energy_gauge_get_type ())
G_DECLARE_FINAL_TYPE (ClewEnergyGauge, clew_energy_gauge, CLEW, ENERGY_GAUGE, AdwBin)

GtkWidget *clew_energy_gauge_new (ClewSession *session);
