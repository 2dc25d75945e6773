/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Classic's words, for a mode that is built on it. */

#pragma once

#include "classic/clew-review.h"
#include "play/clew-mode-screens.h"

/* The set-up, how far the mouse has come, and the time. */
char *clew_classic_describe_progress (const ClewGame *game);

/* The hint, then @news if there is any, and the way to the cheese. */
void clew_classic_speak (const ClewGame *game, const char *news, GString *text);

GtkWidget *clew_classic_new_result (ClewSession *session, ClewReviewFunc review);

/* As in ClewModeScreens. */
char *clew_classic_name_setup (const ClewGame *game);
char *clew_classic_describe_moment (const ClewGame *game);
void clew_classic_speak_plainly (const ClewGame *game, GString *text);
