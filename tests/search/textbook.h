/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The five taught searches as a textbook has them: plain arrays of doubles, and no heap. */

#pragma once

#include "clew-snapshot.h"
#include "search-test.h"

#define TEXTBOOK_MAX_SIDE 8
#define TEXTBOOK_N_SOLVERS 5

typedef struct
{
  gboolean discovered;
  guint order;
  guint age;
  guint depth;
  double g;
  ClewCell parent;
} TextbookCell;

typedef struct
{
  const ClewMaze *maze;
  ClewSolverId id;
  ClewSolverOptions options;
  gboolean discovers_again; /* the second form of depth-first search */
  guint n_visited;
  guint n_discovered;
  guint64 added; /* by the last visit: a bit for each cell */
  guint64 lowered;
  TextbookCell cells[TEXTBOOK_MAX_SIDE * TEXTBOOK_MAX_SIDE];
} Textbook;

extern const ClewSolverId textbook_solvers[TEXTBOOK_N_SOLVERS];

Textbook textbook_begin (const ClewMaze *maze, ClewSolverId id, ClewSolverOptions options);
void textbook_visit (Textbook *book, ClewCell cell);
double textbook_key (const Textbook *book, ClewCell cell);
guint64 textbook_waiting (const Textbook *book);

/* The waiting cells with the lowest key. */
guint64 textbook_right (const Textbook *book);
GArray *textbook_path (const Textbook *book, ClewCell goal);

void textbook_assert_node (const Textbook *book, const ClewNode *node);

/* Every node, the frontier, and what the last visit added and lowered. */
void textbook_assert_snapshot (const Textbook *book, const ClewSnapshot *snapshot);

guint64 test_set_of (const GArray *cells);

/* One of the cells in @set. */
ClewCell test_choose (ClewRandom *random, guint64 set);
