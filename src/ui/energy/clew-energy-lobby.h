/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The page behind Energy's card. */

#pragma once

#include "home/clew-lobby.h"

GtkWidget *clew_energy_lobby_new (ClewStore *store);
