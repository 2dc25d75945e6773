/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the cats would think, and do, if the mouse were on some cell. */

#pragma once

#include "outwit/clew-outwit.h"

typedef struct
{
  const ClewPuzzle *puzzle;  /* borrowed */
  ClewPuzzlePosition before; /* with the mouse on that cell */
  ClewPuzzleTurn turn;
  ClewThought *thoughts[CLEW_PUZZLE_MAX_CATS]; /* NULL for a cat that does not get to think */
} ClewPreview;

/* For a cell next to the mouse, this is exactly what the step would bring. */
ClewPreview *
clew_preview_new (const ClewPuzzle *puzzle, ClewPuzzlePosition position, ClewCell cell);

/* How the mouse was caught, with the thought of that cat alone. */
ClewPreview *clew_preview_new_of_catch (const ClewOutwit *outwit);
void clew_preview_free (ClewPreview *self);

/* For the Lab: the board, from the first cat to the mouse, at the moment of the best plan that best
 * shows how a sharper cat would differ. This plans, so it suits a level with one cat. */
ClewMaze *clew_puzzle_new_example (const ClewPuzzle *puzzle);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewPreview, clew_preview_free)
