/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rows in Chase's lobby that start a game of Arcade. */

#pragma once

#include <adwaita.h>

GtkWidget *clew_arcade_offer_new (void);
