/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tells the player before a run of theirs is unranked. */

#pragma once

#include "clew-ranking.h"

#include <gtk/gtk.h>

typedef void (*ClewGoOnFunc) (gpointer widget, gpointer subject);

/* Calls @go_on at once if no run is @at_stake, and otherwise if the player agrees. @subject is an
 * object, which is held until then. */
void clew_confirm_unranking (gpointer widget,
                             gboolean at_stake,
                             ClewRanking why,
                             ClewGoOnFunc go_on,
                             gpointer subject);
