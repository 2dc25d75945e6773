/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The journey: the next level, and every chapter with its levels and stars. Any can be played. */

#pragma once

#include "clew-store.h"

#include <adwaita.h>

#define CLEW_TYPE_JOURNEY_MAP (clew_journey_map_get_type ())
G_DECLARE_FINAL_TYPE (ClewJourneyMap, clew_journey_map, CLEW, JOURNEY_MAP, AdwBin)

GtkWidget *clew_journey_map_new (ClewStore *store);
