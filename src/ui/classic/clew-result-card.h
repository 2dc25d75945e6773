/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How a finished game of Classic, or of a mode that is built on it, went, and what to do next. */

#pragma once

#include "classic/clew-review.h"
#include "play/clew-mode-screens.h"

/* What the mode makes of the game. */
typedef struct
{
  const char *headline; /* NULL for the usual praise */
  const char *steps_note;
  ClewReviewFunc review;
  GMenuModel *(*new_watch_menu) (void);
} ClewVerdict;

#define CLEW_TYPE_RESULT_CARD (clew_result_card_get_type ())
G_DECLARE_FINAL_TYPE (ClewResultCard, clew_result_card, CLEW, RESULT_CARD, AdwBin)

GtkWidget *clew_result_card_new (ClewSession *session, const ClewVerdict *verdict);
