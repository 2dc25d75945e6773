/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A search in words. Everything here is translated, and is plain text. */

#pragma once

#include "clew-snapshot.h"

/* Whole, or with two decimals. NAN is a dash. */
char *clew_format_number (double number);

/* As in "3,4". CLEW_NO_CELL is a dash. */
char *clew_format_cell (const ClewMaze *maze, ClewCell cell);

/* As in "3,4 and 2,0". @cells is of ClewCell; a long list is cut short, and says so. */
char *clew_format_cells (const ClewMaze *maze, const GArray *cells);

/* "depth", "g", "h" or "f". */
const char *clew_quantity_get_name (ClewQuantity quantity);

/* The figure that orders @node, with its sum: "f = 3 + 2·4 = 11". NULL if @solver has none. */
char *
clew_format_key (const ClewSolver *solver, const ClewSolverOptions *options, const ClewNode *node);

/* Those of @quantities that @node has, as in "g = 3; h = 4". */
char *clew_format_figures (const ClewNode *node, ClewQuantities quantities);

/* With its heuristic and weight, unless they are the defaults. */
/* If the @shape is not known yet, give CLEW_N_SHAPES. */
char *
clew_name_entrant (const ClewSolver *solver, const ClewSolverOptions *options, ClewShapeId shape);

/* "Stack", "Queue" or "Heap", or the goal's. NULL if @solver keeps none at that end. */
const char *clew_solver_name_frontier (const ClewSolver *solver, ClewEnd end);

/* A sentence on how @solver chooses among equals, or NULL. */
char *clew_solver_tell_tie_rule (const ClewSolver *solver,
                                 const ClewSolverOptions *options,
                                 ClewShapeId shape);

/* Which cell was taken and why, the tie rule if it decided, and what was added or lowered. */
char *clew_snapshot_tell (const ClewSnapshot *snapshot);

/* For a table: every cell of clew_snapshot_list_changes(). */
char *clew_snapshot_name_changes (const ClewSnapshot *snapshot, gboolean lowered);
