/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shows a ClewPlay, and passes the player's input on to it. */

#pragma once

#include "play/clew-play.h"

#include <adwaita.h>

#define CLEW_TYPE_PLAY_PAGE (clew_play_page_get_type ())
G_DECLARE_FINAL_TYPE (ClewPlayPage, clew_play_page, CLEW, PLAY_PAGE, AdwBin)

/* @play may be NULL. */
void clew_play_page_set_play (ClewPlayPage *self, ClewPlay *play);

/* The "play" actions, for the window to offer. They belong to the page. */
GActionGroup *clew_play_page_get_actions (ClewPlayPage *self);
