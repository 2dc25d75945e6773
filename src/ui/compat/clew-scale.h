/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Device pixels to a logical one: a whole number before GTK 4.12. */
double clew_widget_get_scale (GtkWidget *widget);
