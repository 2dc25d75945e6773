/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A stack, queue or heap in the order in which its cells would leave, a page at a time, with the
 * figures that order it. Choosing a row selects its cell through the "lab" actions. */

#pragma once

#include "clew-snapshot.h"

#include <gtk/gtk.h>

#define CLEW_TYPE_FRONTIER_TABLE (clew_frontier_table_get_type ())
G_DECLARE_FINAL_TYPE (ClewFrontierTable, clew_frontier_table, CLEW, FRONTIER_TABLE, GtkBox)

/* How many waiting cells a snapshot must hold for the present page. */
guint clew_frontier_table_get_reach (ClewFrontierTable *self);

/* It hides if the solver keeps no cells at @end. */
void clew_frontier_table_update (ClewFrontierTable *self,
                                 const ClewSnapshot *snapshot,
                                 ClewEnd end,
                                 ClewCell selection);
