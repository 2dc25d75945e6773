/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One measure of a comparison: a bar for each solver, and a chart against size. */

#pragma once

#include "clew-comparison.h"

#include <gtk/gtk.h>

#define CLEW_TYPE_MEASURE_CARD (clew_measure_card_get_type ())
G_DECLARE_FINAL_TYPE (ClewMeasureCard, clew_measure_card, CLEW, MEASURE_CARD, GtkFlowBoxChild)

/* Keeps a reference to @comparison, which must have ended. */
GtkWidget *clew_measure_card_new (ClewComparison *comparison, ClewMeasureId measure);
