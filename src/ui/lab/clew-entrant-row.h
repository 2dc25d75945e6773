/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One solver of a comparison, which opens to show its heuristic and weight.
 *
 * Signal: "remove". */

#pragma once

#include "clew-race.h"

#include <adwaita.h>

#define CLEW_TYPE_ENTRANT_ROW (clew_entrant_row_get_type ())
G_DECLARE_FINAL_TYPE (ClewEntrantRow, clew_entrant_row, CLEW, ENTRANT_ROW, AdwExpanderRow)

GtkWidget *clew_entrant_row_new (ClewSolverId solver);
ClewEntrant clew_entrant_row_get (ClewEntrantRow *self);
