/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One step of a search, as it is taught: its figures, its frontier and what it did.
 *
 * The board, the slides and the trace all read this. A snapshot never changes, and outlives the
 * recording that it was taken from. Its fields are for reading. */

#pragma once

#include "clew-recording.h"

typedef enum
{
  CLEW_QUANTITY_DEPTH,
  CLEW_QUANTITY_G,
  CLEW_QUANTITY_H, /* without the weight */
  CLEW_QUANTITY_F, /* g + weight * h */
  CLEW_N_QUANTITIES,
} ClewQuantity;

/* Bit N stands for quantity N. */
typedef guint ClewQuantities;
#define CLEW_EVERY_QUANTITY ((1U << CLEW_N_QUANTITIES) - 1)

/* A cell that the search has discovered. */
typedef struct
{
  ClewCell cell;
  ClewCell parent;                   /* or CLEW_NO_CELL */
  ClewEnd end;                       /* where the search that reached it began */
  guint order;                       /* 1 for the first cell visited; 0 if it has not been */
  double figures[CLEW_N_QUANTITIES]; /* NAN where the solver has no use for one */
} ClewNode;

typedef struct
{
  ClewNode node;
  double old_g;
} ClewLowering;

/* How much a snapshot holds, so that one of a huge maze is quick to take. All zero is only what the
 * step itself did. */
typedef struct
{
  int x; /* the rectangle of cells whose nodes are kept; it may overhang the maze */
  int y;
  int width;
  int height;
  guint max_waiting; /* of each frontier */
} ClewScope;

typedef struct
{
  ClewMaze *maze;
  const ClewSolver *solver;
  ClewSolverOptions options;
  ClewQuantities quantities; /* that the solver uses */
  ClewMarks *marks;          /* with the maze, and at the last step the route */
  ClewMoment moment;
  ClewSearchOutcome outcome; /* if moment.is_last */

  ClewDeed deeds; /* all that the step did */
  guint32 lines;  /* bit N is set if the step ran line N of the solver's pseudocode */
  ClewNode taken; /* its cell is CLEW_NO_CELL at the first step and the last */
  gboolean is_first_visit;
  gboolean follows_tie_rule; /* FALSE for a student's search, which breaks ties as it likes */
  GArray *tied;              /* of ClewCell: others that could as well have been taken */
  GArray *added;             /* of ClewNode */
  GArray *lowered;           /* of ClewLowering */

  GArray *frontier[CLEW_N_ENDS]; /* of ClewNode, in the order in which they would leave */

  /*< private >*/
  ClewScope scope;
  ClewNode *nodes;
} ClewSnapshot;

/* Of the present step of @recording. A NULL @scope is everything. */
ClewSnapshot *clew_snapshot_new (const ClewRecording *recording, const ClewScope *scope);

/* Winds @recording on to the next first visit to a cell, or to its end, where this returns NULL.
 * The snapshot has no marks, nodes, frontier or ties, and so is as quick in a maze of any size. */
ClewSnapshot *clew_snapshot_new_next_visit (ClewRecording *recording);

ClewSnapshot *clew_snapshot_ref (ClewSnapshot *snapshot);
void clew_snapshot_unref (ClewSnapshot *snapshot);

/* NULL if @cell has not been discovered, or lies outside the scope. */
const ClewNode *clew_snapshot_get_node (const ClewSnapshot *snapshot, ClewCell cell);

/* A new array of the cells that the step added, or else of those that it @lowered. */
GArray *clew_snapshot_list_changes (const ClewSnapshot *snapshot, gboolean lowered);

/* Makes the other figures NAN. */
void clew_node_keep (ClewNode *node, ClewQuantities quantities);

ClewQuantities clew_solver_get_quantities (const ClewSolver *solver);

/* The one that orders the frontier, or CLEW_N_QUANTITIES. */
ClewQuantity clew_solver_get_key (const ClewSolver *solver);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewSnapshot, clew_snapshot_unref)
