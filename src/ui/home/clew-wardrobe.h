/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The things that stars unlock, and what the mouse wears. */

#pragma once

#include "clew-outfit.h"
#include "clew-profile.h"

#include <gtk/gtk.h>

/* @settings are a player's. */
ClewOutfit clew_outfit_load (GSettings *settings);

GtkWidget *clew_reward_picture_new (const ClewReward *reward, int size);

void clew_wardrobe_present (GtkWidget *window, ClewProfile *player);
