/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The page behind Classic's card. */

#pragma once

#include "clew-store.h"

#include <gtk/gtk.h>

GtkWidget *clew_classic_lobby_new (ClewStore *store);
