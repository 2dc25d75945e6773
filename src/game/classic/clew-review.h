/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A look back at a game: where the player went, beside where the algorithms did. */

#pragma once

#include "classic/clew-classic.h"
#include "clew-marks.h"

#define CLEW_REVIEW_PANELS 3

typedef struct
{
  ClewMarks *marks;  /* NULL if the panel is kept back */
  const char *title; /* NULL for the player's own */
  char *note;
} ClewPanel;

typedef struct
{
  ClewPanel panels[CLEW_REVIEW_PANELS];
  ClewGame *setting; /* to be drawn over the marks, or NULL */
} ClewReview;

typedef ClewReview *(*ClewReviewFunc) (const ClewGame *game);

/* The player, BFS and A*. */
ClewReview *clew_classic_review (const ClewGame *game);

/* The cells that the mouse has been in, and its thread. */
ClewMarks *clew_classic_mark_walk (const ClewGame *game);

void clew_review_new_async (const ClewGame *game,
                            ClewReviewFunc review,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data);

/* NULL if it was cancelled. */
ClewReview *clew_review_new_finish (GAsyncResult *result);
void clew_review_free (ClewReview *review);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewReview, clew_review_free)
