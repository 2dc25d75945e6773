/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What Chase shows while nothing runs: the cats before round 1, their efforts between rounds, and
 * the end of the run. Its buttons use play.dismiss-briefing, win.new-game, play.watch and
 * app.leaderboard, and grabbing the focus gives it to the main one. */

#pragma once

#include "play/clew-mode-screens.h"

#define CLEW_TYPE_CHASE_CARD (clew_chase_card_get_type ())
G_DECLARE_FINAL_TYPE (ClewChaseCard, clew_chase_card, CLEW, CHASE_CARD, AdwBin)

GtkWidget *clew_chase_card_new (ClewSession *session);

/* For a variant. A @summary that is not NULL takes the place of the usual one, and a @score is
 * shown after any round. */
GtkWidget *
clew_chase_card_new_worded (ClewSession *session, const char *summary, const char *score);
