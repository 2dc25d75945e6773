/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The widgets of Duel. */

#pragma once

#include "play/clew-mode-screens.h"

/* Both names, with their keys and the rounds that they have won. */
GtkWidget *clew_duel_hud_new (ClewSession *session);

#define CLEW_TYPE_DUEL_CARD (clew_duel_card_get_type ())
G_DECLARE_FINAL_TYPE (ClewDuelCard, clew_duel_card, CLEW, DUEL_CARD, AdwBin)

/* Who won the round or the match, and what comes next. */
GtkWidget *clew_duel_card_new (ClewSession *session);

GtkWidget *clew_duel_lobby_new (ClewStore *store);
