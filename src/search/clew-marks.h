/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What an algorithm has done to each cell so far: the picture that its events add up to. */

#pragma once

#include "clew-solver.h"

typedef enum
{
  CLEW_MARK_NONE,
  CLEW_MARK_UNCARVED,
  CLEW_MARK_FRONTIER,
  CLEW_MARK_VISITED,
  CLEW_MARK_ABANDONED,
  CLEW_MARK_ROUTE,
  CLEW_MARK_UNSEEN, /* by a mouse in the dark */
  CLEW_N_MARKS,
} ClewMark;

typedef struct
{
  ClewMaze *maze;
  guint8 *cells;    /* of ClewMark */
  ClewCell current; /* or CLEW_NO_CELL */
  GArray *route;    /* empty until one is found */
  guint n_visited;
  const char *giving_up; /* translated: why a search that has ended gave up; otherwise NULL */
} ClewMarks;

ClewMarks *clew_marks_new (ClewMaze *maze, ClewMark everywhere);
void clew_marks_free (ClewMarks *marks);

/* Makes @marks the same picture as @model, which is of the same maze. */
void clew_marks_assign (ClewMarks *marks, const ClewMarks *model);

/* The picture at the end of a whole search from the maze's start. */
ClewMarks *clew_marks_new_solved (ClewMaze *maze, const ClewSolver *solver);
ClewMarks *clew_marks_new_searched (ClewMaze *maze,
                                    const ClewSolver *solver,
                                    const ClewSolverOptions *options);

/* A carving event changes the maze, which must then have no other owner. */
void clew_marks_apply (ClewMarks *marks, ClewEvent event);
void clew_marks_finish (ClewMarks *marks, const GArray *route);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewMarks, clew_marks_free)
