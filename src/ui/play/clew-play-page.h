/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shows a ClewSession, and passes the player's input on to it. */

#pragma once

#include "clew-session.h"

#include <adwaita.h>

#define CLEW_TYPE_PLAY_PAGE (clew_play_page_get_type ())
G_DECLARE_FINAL_TYPE (ClewPlayPage, clew_play_page, CLEW, PLAY_PAGE, AdwBin)

/* @session may be NULL. */
void clew_play_page_set_session (ClewPlayPage *self, ClewSession *session);

/* The "play" actions, for the window to offer. They belong to the page. */
GActionGroup *clew_play_page_get_actions (ClewPlayPage *self);
