/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keeps what a view borrows to show a search with its numbers. */

#pragma once

#include "common/clew-maze-view.h"

/* Zeroed, it is ready. The caller fills in all but the snapshots. */
typedef struct
{
  ClewBoard board;
  const guint8 *heat;
  const ClewCell *selection;
  gboolean is_plain; /* without numbers, however large the cells */
  ClewSnapshot *snapshot;
} ClewSlate;

/* Only the cells in sight get numbers, so call it again when @view is resized or its camera moves.
 * @recording may be NULL. */
void clew_slate_show (ClewSlate *slate, ClewMazeView *view, const ClewRecording *recording);
void clew_slate_clear (ClewSlate *slate);
