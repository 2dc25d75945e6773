/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The page behind a mode's card: a picture, Play, any unfinished game, and the options. */

#pragma once

#include "clew-store.h"

#include <adwaita.h>

#define CLEW_TYPE_LOBBY (clew_lobby_get_type ())
G_DECLARE_FINAL_TYPE (ClewLobby, clew_lobby, CLEW, LOBBY, AdwBin)

/* In place of the mode's sample. Copies @game. */
void clew_lobby_show_game (ClewLobby *self, const ClewGame *game);

/* No game can start, and @advice stands in place of the blurb, until it is NULL again. */
void clew_lobby_set_obstacle (ClewLobby *self, const char *advice);

/* Emits "starting" just before a game is. */
GtkWidget *clew_lobby_new (const ClewMode *mode, ClewProfile *player, GtkWidget *options);
