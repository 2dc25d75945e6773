/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The keyboard shortcuts. One table both installs and lists them. */

#pragma once

#include <gtk/gtk.h>

void clew_shortcuts_install (GtkApplication *application);
/* @settings are the player's. */
void clew_shortcuts_present (GtkWidget *window, GSettings *settings);
void clew_shortcuts_present_for_lab (GtkWidget *window);
