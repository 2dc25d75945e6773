/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays the frames of a generator or solver, which runs on a worker, at the viewer's pace. */

#pragma once

#include "clew-marks.h"
#include "clew-recipe.h"

typedef struct _ClewPlayback ClewPlayback;

ClewPlayback *clew_playback_new_carving (const ClewRecipe *recipe);
ClewPlayback *clew_playback_new_search (ClewMaze *maze, const ClewSolver *solver);

/* Cancels the worker and drops the frames not yet played. */
void clew_playback_free (ClewPlayback *playback);

/* Plays up to @steps steps, carrying fractions over. A step is one move of the current cell.
 * The work of one call is bounded, so INFINITY means "as fast as stays smooth". */
void clew_playback_advance (ClewPlayback *playback, double steps);

gboolean clew_playback_is_finished (const ClewPlayback *playback);
const ClewMarks *clew_playback_get_marks (const ClewPlayback *playback);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewPlayback, clew_playback_free)
