/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A search as it is drawn on a blackboard: numbers in the cells, arrows to parents, grid lines,
 * axis labels and the cost of rough ground. Where cells are too small, it is the plain picture. */

#pragma once

#include "clew-scene.h"
#include "clew-snapshot.h"

/* It borrows everything. Only the maze is required. */
typedef struct
{
  const ClewMaze *maze;
  const ClewSnapshot *snapshot;
  ClewQuantities hidden; /* in every cell */
  const GArray *blank;   /* of ClewCell: those that show a question mark in place of figures */
  const GArray *right;   /* of ClewCell: framed as right choices, at any size */
  const ClewCell *wrong; /* crossed out, at any size */
} ClewBoard;

/* The scene borrows @board. */
ClewScene clew_scene_of_board (const ClewBoard *board);

/* The cells that a snapshot must hold for @viewport, which are none if no numbers would show. */
ClewScope clew_board_scope (const ClewMaze *maze,
                            const ClewViewport *viewport,
                            double scale,
                            guint max_waiting);

/* The least height of a view that shows all of @maze with its numbers. */
int clew_board_get_least_height (const ClewMaze *maze);

/* Translated, for a legend: what the numbers in a cell are. NULL if @solver has none. */
char *clew_board_explain (const ClewSolver *solver, const ClewSolverOptions *options);

/* For a legend, like clew_draw_swatch(), but as a cell looks when it has room for numbers. */
void clew_draw_board_swatch (cairo_t *cr, ClewMark mark, double size, const ClewPalette *palette);
