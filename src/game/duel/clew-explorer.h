/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A solver that has to explore on foot: it walks to each cell that it would examine, in turn,
 * through cells in which it has been. Reference counted, and never changed. */

#pragma once

#include "clew-solver.h"

typedef struct _ClewExplorer ClewExplorer;

/* Those whose next cell always adjoins one that they have examined. NULL-terminated. */
extern const ClewSolver *const clew_exploring_solvers[];

/* NULL unless one of those has this @id. */
const ClewSolver *clew_explorer_find_solver (const char *id);

ClewExplorer *clew_explorer_new (const ClewSolver *solver, const ClewMaze *maze, ClewCell start);
ClewExplorer *clew_explorer_ref (ClewExplorer *self);
void clew_explorer_unref (ClewExplorer *self);

/* The way on from @here, or CLEW_NO_DIRECTION once it is done. It keeps its place in *@n_examined,
 * which begins at 0. */
ClewDirection clew_explorer_step (const ClewExplorer *self,
                                  const ClewMaze *maze,
                                  ClewCell here,
                                  guint *n_examined);
