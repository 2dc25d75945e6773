/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A player's initial on their colour. */

#pragma once

#include "clew-profile.h"

#include <gtk/gtk.h>

GtkWidget *clew_avatar_new (ClewProfile *profile);

/* Gives @widget one of clew_avatar_colours as its background. */
void clew_avatar_paint (GtkWidget *widget, guint colour);
