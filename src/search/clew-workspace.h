/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The memory that a solver borrows. Each part is made when it is first asked for. */

#pragma once

#include "clew-cell-queue.h"
#include "clew-heap.h"
#include "clew-jump-table.h"

#define CLEW_MAX_FOOTPRINTS 2048

/* The cells that a search has noted, for as long as they are few. */
typedef struct
{
  gsize length;
  ClewCell cells[CLEW_MAX_FOOTPRINTS];
} ClewFootprints;

static inline void
clew_footprints_add (ClewFootprints *footprints, ClewCell cell)
{
  footprints->cells[footprints->length++ % CLEW_MAX_FOOTPRINTS] = cell;
}

/* Borrows @maze, for the length of one query. */
ClewWorkspace *clew_workspace_new_unowned (const ClewMaze *maze);

const ClewMaze *clew_workspace_get_maze (const ClewWorkspace *workspace);

/* A byte for each cell, all zero. */
guint8 *clew_workspace_take_notes (ClewWorkspace *workspace);

/* Wiping every note can take longer than a search that jumps. A solver that takes this promises to
 * add each cell that it notes, and then only those are wiped. */
ClewFootprints *clew_workspace_take_footprints (ClewWorkspace *workspace);

/* A place for each cell, holding whatever the last query left there. */
ClewCost *clew_workspace_take_costs (ClewWorkspace *workspace, ClewEnd end);

/* Empty. The queue has room for each cell once. */
ClewCellQueue clew_workspace_take_queue (ClewWorkspace *workspace, ClewEnd end);
ClewHeap *clew_workspace_take_heap (ClewWorkspace *workspace, ClewEnd end);

const ClewJumpTable *clew_workspace_get_jump_table (ClewWorkspace *workspace);
