/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A look back at a game: where the player went, beside where the algorithms did. */

#pragma once

#include "clew-classic.h"
#include "clew-marks.h"

#define CLEW_REVIEW_PANELS 3

typedef struct
{
  ClewMarks *marks;
  guint steps; /* of a walk; 0 for a search */
  ClewOutcome outcome;
} ClewPanel;

/* First the player. Then BFS and A*; or in Energy, the best plan and a walk along BFS's route. */
typedef struct
{
  ClewPanel panels[CLEW_REVIEW_PANELS];
} ClewReview;

ClewReview *clew_review_new (const ClewGame *game);
void clew_review_new_async (const ClewGame *game,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data);

/* NULL if it was cancelled. */
ClewReview *clew_review_new_finish (GAsyncResult *result);
void clew_review_free (ClewReview *review);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewReview, clew_review_free)
